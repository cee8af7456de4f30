package gomocup

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
)

var (
	errNoBoard = errors.New("there is no board until START")
	errOver    = errors.New("the game is over")
)

// The owners of stones.
const (
	ours = iota
	theirs
)

// stones is a position as the protocol has it: who owns what, in no order. It is a plain value.
type stones struct {
	shape *board3d.Shape // nil until START
	cells [2][]board3d.Cell
}

func (s stones) cleared() stones { return stones{shape: s.shape} }

func (s stones) holds(cell board3d.Cell) bool {
	return slices.Contains(s.cells[ours], cell) || slices.Contains(s.cells[theirs], cell)
}

// anyEmpty returns a cell with no stone.
func (s stones) anyEmpty() (board3d.Cell, error) {
	for cell := range board3d.Cell(s.shape.Cells()) {
		if !s.holds(cell) {
			return cell, nil
		}
	}
	return board3d.NoCell, errOver
}

// with returns the position with one more stone, on a point such as "7,7".
func (s stones) with(point string, owner int) (stones, error) {
	cell, err := s.parseCell(point)
	if err != nil {
		return s, err
	}
	if s.holds(cell) {
		return s, fmt.Errorf("%s is taken", point)
	}
	s.cells[owner] = append(slices.Clone(s.cells[owner]), cell)
	return s, nil
}

// without returns the position with the stone on a point taken off.
func (s stones) without(point string) (stones, error) {
	cell, err := s.parseCell(point)
	if err != nil {
		return s, err
	}
	for owner, cells := range s.cells {
		if i := slices.Index(cells, cell); i >= 0 {
			s.cells[owner] = slices.Concat(cells[:i], cells[i+1:])
			return s, nil
		}
	}
	return s, fmt.Errorf("%s is empty", point)
}

// board returns the position with us to move, as X. If no line can be made any more, it
// stops at that draw, and so may lack the last stones.
func (s stones) board() (board3d.Board, error) {
	if s.shape == nil {
		return board3d.Board{}, errNoBoard
	}
	first := board3d.X
	switch len(s.cells[theirs]) - len(s.cells[ours]) {
	case 0:
	case 1:
		first = board3d.O
	default:
		return board3d.Board{}, errors.New("it cannot be our turn with those numbers of stones")
	}
	b := board3d.NewBoard(s.shape, first)
	for n := range len(s.cells[ours]) + len(s.cells[theirs]) {
		owner := ours
		if b.Turn() == board3d.O {
			owner = theirs
		}
		b = b.After(s.cells[owner][n/2])
		if b.Winner() != board3d.Blank {
			return board3d.Board{}, errOver
		}
		if b.Over() {
			break
		}
	}
	return b, nil
}

// parseCell reads a column and a row, each counted from 0 at the top left.
func (s stones) parseCell(point string) (board3d.Cell, error) {
	if s.shape == nil {
		return board3d.NoCell, errNoBoard
	}
	column, row, err := parsePair(point)
	if err != nil || min(column, row) < 0 || column >= s.shape.Width() || row >= s.shape.Height() {
		return board3d.NoCell, fmt.Errorf("%.40q is not a point x,y on the board", point)
	}
	return s.shape.Cell(board3d.Point{Row: row, Column: column}), nil
}

func parsePair(text string) (first, second int, err error) {
	before, after, _ := strings.Cut(text, ",")
	first, firstErr := strconv.Atoi(strings.TrimSpace(before))
	second, secondErr := strconv.Atoi(strings.TrimSpace(after))
	return first, second, errors.Join(firstErr, secondErr)
}
