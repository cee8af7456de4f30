// Package foreign reads other programs' records of five in a row: Piskvork and SGF.
package foreign

import (
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
)

const lineLength = 5

// Game is a record that has been replayed through the rules. The first player is X.
type Game struct {
	Board    board3d.Board
	Moves    []board3d.Cell
	Resigned board3d.Square // Blank unless somebody gave up before the end
}

// Parser reads one kind of record. An error gives the line and the cause.
type Parser func(text string) (Game, error)

// ParserFor returns the parser of the kind of record that text looks like, or nil.
func ParserFor(text string) Parser {
	switch {
	case piskvorkHeading.MatchString(text):
		return parsePiskvork
	case sgfStart.MatchString(text):
		return parseSGF
	}
	return nil
}

// newGame returns an empty game of five in a row on a board such as "15x15".
func newGame(size string) (Game, error) {
	badSize := fault.New("record-size", fault.Facts{
		"Size":  fault.Clipped(size),
		"Least": lineLength,
		"Most":  board3d.MaxFlatSide,
	})
	spec, err := board3d.ParseSize(size)
	if err != nil || spec.Cube {
		return Game{}, badSize
	}
	spec.Win = lineLength
	shape, err := board3d.NewShape(spec)
	if err != nil {
		return Game{}, badSize
	}
	return Game{Board: board3d.NewBoard(shape, board3d.X)}, nil
}

// play makes the move at p, which the record calls name.
func (g *Game) play(p board3d.Point, name string) error {
	c := g.Board.Shape().Cell(p)
	if c == board3d.NoCell {
		return fault.Wrap("record-off-board", board3d.ErrOffBoard, fault.Facts{
			"Move": g.Board.Played() + 1,
			"Text": fault.Quoted(name),
		})
	}
	// Unlike Play, PlayAll accepts the moves that a record may have after a draw.
	moves, err := g.Board.PlayAll(board3d.FormatMoves([]board3d.Cell{c}))
	g.Moves = append(g.Moves, moves...)
	return err
}

// otherRule refuses a record of a variant such as Renju.
func otherRule(name string) error {
	return fault.New("record-rule", fault.Facts{"Rule": fmt.Sprintf("%.30q", name)})
}

func atLine(number int, err error) error {
	return fault.Wrap("at-line", err, fault.Facts{"Line": number})
}
