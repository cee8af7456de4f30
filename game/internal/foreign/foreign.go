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

func newGame(size string) (Game, error) {
	spec, err := board3d.ParseSize(size)
	spec.Win = lineLength
	shape, refused := board3d.NewShape(spec)
	if err != nil || refused != nil || spec.Cube {
		return Game{}, fault.New("record-size", fault.Facts{
			"Size":  fault.Clipped(size),
			"Least": lineLength,
			"Most":  board3d.MaxFlatSide,
		})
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
	moves, err := g.Board.PlayAll(board3d.FormatMoves([]board3d.Cell{c})) // which lets a draw be played on
	g.Moves = append(g.Moves, moves...)
	return err
}

func otherRule(name string) error {
	return fault.New("record-rule", fault.Facts{"Rule": fmt.Sprintf("%.30q", name)})
}

func atLine(number int, err error) error {
	return fault.Wrap("at-line", err, fault.Facts{"Line": number})
}
