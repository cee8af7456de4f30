package board3d

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tictactoe3d/board3d/fault"
)

// parseNumber reads a whole number. One that is too large for an int is clamped, so
// that the caller refuses it as out of range rather than as not a number.
func parseNumber(text string) (number int, ok bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil || errors.Is(err, strconv.ErrRange)
}

// Fields splits a list of squares at white space, commas, semicolons and the quotes that a
// spreadsheet adds. A lone "-" is the empty list.
func Fields(text string) []string {
	fields := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == ';' || r == '"' || r == '\uFEFF'
	})
	if len(fields) == 1 && fields[0] == "-" {
		return nil
	}
	return fields
}

var (
	letteredSquare = regexp.MustCompile(`[A-Za-z][0-9]+`)
	letteredRun    = regexp.MustCompile(`^(` + letteredSquare.String() + `)+$`)
)

// splitSquares is like [Fields], but on a flat board it also splits a run such as "h8h7".
func (s *Shape) splitSquares(text string) []string {
	var squares []string
	for _, field := range Fields(text) {
		if !s.spec.Cube && letteredRun.MatchString(field) {
			squares = append(squares, letteredSquare.FindAllString(field, -1)...)
		} else {
			squares = append(squares, field)
		}
	}
	return squares
}

// parseLettered reads a square such as "h8".
func (s *Shape) parseLettered(text string) (Cell, error) {
	column := int(unicode.ToLower(rune(text[0])) - 'a')
	row, _ := parseNumber(text[1:])
	c := s.Cell(Point{Row: s.Height() - row, Column: column})
	if c == NoCell {
		last := fmt.Sprintf("%c%d", 'a'+s.Width()-1, s.Height())
		return NoCell, offBoard(text, "a1", last)
	}
	return c, nil
}

// ParseCell reads a square's number, which counts from 1. On a flat board it also
// reads "h8": columns from a at the left, and rows from 1 at the bottom.
func (s *Shape) ParseCell(text string) (Cell, error) {
	if !s.spec.Cube && text != "" && letteredSquare.FindString(text) == text {
		return s.parseLettered(text)
	}
	number, ok := parseNumber(text)
	if !ok {
		return NoCell, fault.New("square", fault.Facts{"Text": fault.Quoted(text), "Last": s.Cells()})
	}
	if number < 1 || number > s.Cells() {
		return NoCell, offBoard(text, "1", strconv.Itoa(s.Cells()))
	}
	return Cell(number - 1), nil
}

// PlayAll plays the squares listed in text and returns them. An error names
// the move at fault, counted from the start of the game, and changes nothing.
//
// A draw may be played on, as people do who have not seen that no line is open.
// Those marks are placed, but they are not among the moves returned.
func (b *Board) PlayAll(text string) ([]Cell, error) {
	parse := func(b *Board, field string) (Cell, error) { return b.shape.ParseCell(field) }
	return b.playFields(b.shape.splitSquares(text), parse)
}

// playFields is [Board.PlayAll] for moves that parse reads, each in the position before it.
func (b *Board) playFields(fields []string, parse func(*Board, string) (Cell, error)) ([]Cell, error) {
	next := *b
	var moves []Cell
	for _, field := range fields {
		playedOn := next.over && next.winner == Blank && next.played < b.shape.Cells()
		if playedOn {
			next.over = false
		}
		c, err := parse(&next, field)
		if err == nil {
			err = next.Play(c)
		}
		if err != nil {
			return nil, fault.Wrap("at-move", err, fault.Facts{"Move": next.played + 1})
		}
		if !playedOn {
			moves = append(moves, c)
		}
	}
	*b = next
	return moves, nil
}

// ParsePosition returns the board after the squares listed in text, X first.
func ParsePosition(shape *Shape, text string) (Board, error) {
	b := NewBoard(shape, X)
	_, err := b.PlayAll(text)
	return b, err
}

// FormatMoves writes moves as [ParsePosition] reads them.
func FormatMoves(moves []Cell) string { return formatNumbers(moves, Cell.Number) }

func formatNumbers(moves []Cell, numberOf func(Cell) int) string {
	if len(moves) == 0 {
		return "-"
	}
	numbers := make([]string, len(moves))
	for i, c := range moves {
		numbers[i] = strconv.Itoa(numberOf(c))
	}
	return strings.Join(numbers, " ")
}
