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

// Size returns the shape's size as it is typed: "3x3" or "4x4x4".
func (s *Shape) Size() string {
	side := strconv.Itoa(s.Side())
	if s.spec.Cube {
		return side + "x" + side + "x" + side
	}
	return side + "x" + side
}

var timesSigns = strings.NewReplacer("×", "x", "X", "x", "*", "x")

// ParseSize reads a size such as "15x15" or "3 × 3 × 3" into a spec, whose
// range [NewShape] checks.
func ParseSize(text string) (Spec, error) {
	quoted := fault.Quoted(text)
	notASize := fault.New("size", fault.Facts{"Text": quoted, "Flat": MaxFlatSide, "Cube": MaxCubeSide})

	parts := strings.Split(timesSigns.Replace(text), "x")
	if len(parts) < 2 || len(parts) > 3 {
		return Spec{}, notASize
	}
	var sides []int
	for _, part := range parts {
		side, ok := parseNumber(strings.TrimSpace(part))
		if !ok {
			return Spec{}, notASize
		}
		sides = append(sides, side)
		if side != sides[0] {
			return Spec{}, fault.New("unequal", fault.Facts{"Text": quoted, "Flat": MaxFlatSide, "Cube": MaxCubeSide})
		}
	}
	return Spec{Side: sides[0], Cube: len(sides) == 3}, nil
}

// parseNumber reads a whole number. One that is too large for an int is clamped, so
// that the caller refuses it as out of range rather than as not a number.
func parseNumber(text string) (number int, ok bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil || errors.Is(err, strconv.ErrRange)
}

// Fields splits a list of squares at white space, commas and semicolons.
// A lone "-" is the empty list.
func Fields(text string) []string {
	fields := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == ';' || r == '\uFEFF'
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
	fromBottom, err := parseIndex(text[1:], "row", s.Side())
	c := s.Cell(Point{Row: s.Side() - 1 - fromBottom, Column: column})
	if err != nil || c == NoCell {
		last := fmt.Sprintf("%c%d", 'a'+s.Side()-1, s.Side())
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

// ParseMove reads a move as a person types it: a square as for [Shape.ParseCell], or
// "row column" on a flat board, or "level row column" on a cube, in brackets or not.
// Only the terminal takes coordinates, so an error in them is plain English, not a fault.
func (s *Shape) ParseMove(text string) (Cell, error) {
	axes := []string{"level", "row", "column"}
	if !s.spec.Cube {
		axes = axes[1:]
	}
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		text = text[1 : len(text)-1]
	}
	fields := s.splitSquares(text)
	if len(fields) == 1 {
		return s.ParseCell(fields[0])
	}
	if len(fields) != len(axes) {
		return NoCell, fmt.Errorf("type a square from 1 to %d, or its %s", s.Cells(), strings.Join(axes, " "))
	}
	cell := 0
	for i, axis := range axes {
		index, err := parseIndex(fields[i], axis, s.Side())
		if err != nil {
			return NoCell, err
		}
		cell = cell*s.Side() + index
	}
	return Cell(cell), nil
}

// parseIndex turns a number from 1 to limit into an index from 0.
func parseIndex(text, noun string, limit int) (int, error) {
	number, ok := parseNumber(text)
	if !ok {
		return -1, fmt.Errorf("%.20q is not a %s number (1 to %d)", text, noun, limit)
	}
	if number < 1 || number > limit {
		return -1, fmt.Errorf("%s %.20s is off the board (1 to %d)", noun, text, limit)
	}
	return number - 1, nil
}

// PlayAll plays the squares listed in text and returns them. An error names
// the move at fault, counted from the start of the game, and changes nothing.
//
// A draw may be played on, as people do who have not seen that no line is open.
// Those marks are placed, but they are not among the moves returned.
func (b *Board) PlayAll(text string) ([]Cell, error) {
	next := *b
	var moves []Cell
	for _, field := range b.shape.splitSquares(text) {
		playedOn := next.over && next.winner == Blank && next.played < b.shape.Cells()
		if playedOn {
			next.over = false
		}
		c, err := b.shape.ParseCell(field)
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
func FormatMoves(moves []Cell) string {
	if len(moves) == 0 {
		return "-"
	}
	numbers := make([]string, len(moves))
	for i, c := range moves {
		numbers[i] = strconv.Itoa(c.Number())
	}
	return strings.Join(numbers, " ")
}
