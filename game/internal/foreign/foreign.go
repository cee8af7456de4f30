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
		return Game{}, fault.New("record-size", "the board is {Size}, and five in a row is played on {Least}x{Least} to {Most}x{Most}", fmt.Sprintf("%.20s", size), lineLength, board3d.MaxFlatSide)
	}
	return Game{Board: board3d.NewBoard(shape, board3d.X)}, nil
}

// play makes the move at p, which the record calls name.
func (g *Game) play(p board3d.Point, name string) error {
	c := g.Board.Shape().Cell(p)
	if c == board3d.NoCell {
		return fault.New("record-off-board", "move {Move}: {Text} is off the board", g.Board.Played()+1, fault.Quoted(name), board3d.ErrOffBoard)
	}
	moves, err := g.Board.PlayAll(board3d.FormatMoves([]board3d.Cell{c})) // which lets a draw be played on
	g.Moves = append(g.Moves, moves...)
	return err
}

func otherRule(name string) error {
	return fault.New("record-rule", "it has the rule {Rule}, and only plain five in a row can be read", fmt.Sprintf("%.30q", name))
}

func atLine(number int, err error) error {
	return fault.New("at-line", "line {Line}: {Cause}", number, err)
}
