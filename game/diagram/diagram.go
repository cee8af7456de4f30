// Package diagram turns marks that were set out freely into a game that reaches
// them, or finds why there is none. It holds no rule: it asks a Board.
package diagram

import (
	"slices"

	"tictactoe3d/board3d"
)

// Diagram is marks on a board, in no order.
type Diagram struct {
	Shape *board3d.Shape
	Marks []board3d.Square
	// Turn is the side to move if both have as many marks.
	Turn board3d.Square
}

// Of returns the diagram of a position.
func Of(b *board3d.Board) Diagram {
	d := Diagram{b.Shape(), make([]board3d.Square, b.Shape().Cells()), b.Turn()}
	for c := range d.Marks {
		d.Marks[c] = b.At(board3d.Cell(c))
	}
	return d
}

// With returns the diagram with mark, which may be Blank, on c.
func (d Diagram) With(c board3d.Cell, mark board3d.Square) Diagram {
	d.Marks = slices.Clone(d.Marks)
	d.Marks[c] = mark
	return d
}

// Count returns how many marks a side has.
func (d Diagram) Count(mark board3d.Square) (count int) {
	for _, m := range d.Marks {
		if m == mark {
			count++
		}
	}
	return count
}

// Obstacle is why a diagram cannot arise.
type Obstacle uint8

// The obstacles.
const (
	None         Obstacle = iota
	Uneven                // one side has two marks more
	Unsupported           // under gravity, a mark has none beneath it
	EndedEarlier          // in any order, the game ends before the last mark
	NoOrder               // under gravity, no order was found in which the sides take turns
)

// Outcome is a game that reaches a diagram, or else the obstacle.
type Outcome struct {
	First board3d.Square
	Moves []board3d.Cell

	Obstacle Obstacle
	Cell     board3d.Cell   // the unsupported mark
	Winner   board3d.Square // of the game that ended earlier
}

// mostSteps bounds the search for an order, which only gravity can make long.
const mostSteps = 100_000

// Arrange finds an order of moves.
func (d Diagram) Arrange() Outcome {
	x, o, first := d.Count(board3d.X), d.Count(board3d.O), d.Turn
	switch x - o {
	case 0:
	case 1:
		first = board3d.X
	case -1:
		first = board3d.O
	default:
		return Outcome{Obstacle: Uneven}
	}
	empty := board3d.NewBoard(d.Shape, first)
	for c, mark := range d.Marks {
		if above := empty.Uncovers(board3d.Cell(c)); mark == board3d.Blank && above != board3d.NoCell && d.Marks[above] != board3d.Blank {
			return Outcome{Obstacle: Unsupported, Cell: above}
		}
	}
	if x+o == 0 {
		return Outcome{First: first}
	}
	// Whether the game ends too soon depends only on which mark comes last.
	s, failure := search{Diagram: d, total: x + o}, Outcome{Obstacle: NoOrder}
	for c, mark := range d.Marks {
		above := empty.Uncovers(board3d.Cell(c))
		if mark == board3d.Blank || (mark == first) == (x == o) || (above != board3d.NoCell && d.Marks[above] != board3d.Blank) {
			continue
		}
		s.last, s.ended, s.dead = board3d.Cell(c), nil, map[[board3d.MaxCells]board3d.Square]bool{}
		if moves := s.from(&empty); moves != nil {
			slices.Reverse(moves)
			return Outcome{First: first, Moves: moves}
		} else if s.ended != nil {
			failure = Outcome{Obstacle: EndedEarlier, Winner: s.ended.Winner()}
		}
	}
	return failure
}

type search struct {
	Diagram
	total, steps int
	last         board3d.Cell
	ended        *board3d.Board // too soon
	placed       [board3d.MaxCells]board3d.Square
	dead         map[[board3d.MaxCells]board3d.Square]bool
}

// from returns the rest of the moves, the last first, or nil.
func (s *search) from(b *board3d.Board) []board3d.Cell {
	switch s.steps++; {
	case b.Over():
		s.ended = b
		return nil
	case b.Played() == s.total-1:
		return []board3d.Cell{s.last}
	case s.dead[s.placed] || s.steps > mostSteps:
		return nil
	}
	// The lowest marks first, as they uncover the most.
	for _, c := range slices.Backward(b.Legal()) {
		if s.Marks[c] != b.Turn() || c == s.last {
			continue
		}
		next := b.After(c)
		s.placed[c] = b.Turn()
		moves := s.from(&next)
		if s.placed[c] = board3d.Blank; moves != nil {
			return append(moves, c)
		} else if s.ended != nil {
			return nil
		}
	}
	s.dead[s.placed] = true
	return nil
}
