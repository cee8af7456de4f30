// Package foreign reads other programs' records of five in a row: Piskvork, SGF and lists of squares.
// An error gives the line and the cause.
package foreign

import (
	"fmt"
	"regexp"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
)

const lineLength = 5

// usualSize is the board of a record that does not give one.
const usualSize = "15x15"

var (
	// freestyle matches the whole name of the rule by which five or more in a row win.
	freestyle = regexp.MustCompile(`(?i)^(0|(free|style|gomoku|five in a row|[ _-])*)$`)
	// otherRules finds the name of a rule that wins in another way, in text that may be about anything.
	otherRules = regexp.MustCompile(`(?i)renju|連珠|连珠|рэндзю|standard|exact(ly)?[ _-]*(five|5)|\b(caro|pente)\b`)
)

// Game is a record that has been replayed through the rules. The first player is X.
type Game struct {
	Board    board3d.Board
	Moves    []board3d.Cell
	Resigned board3d.Square // Blank unless somebody gave up before the end
	// XName and OName are the players' names as the record has them, or empty.
	XName, OName string
	// Black is the side with the black stones, or Blank if the record knows no colours.
	Black board3d.Square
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
	if err != nil || min(shape.Width(), shape.Height()) < lineLength {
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
	if hasOverline(&g.Board) { // play goes on only under a rule by which six do not win
		return otherRule("exactly five")
	}
	// Unlike Play, PlayAll accepts the moves that a record may have after a draw.
	moves, err := g.Board.PlayAll(board3d.FormatMoves([]board3d.Cell{c}))
	g.Moves = append(g.Moves, moves...)
	return err
}

// hasOverline reports whether the game was won by more than five in a row.
func hasOverline(b *board3d.Board) bool {
	lines := b.WinningLines()
	for _, line := range lines {
		continuesLine := func(other board3d.Line) bool { return slices.Equal(line[1:], other[:lineLength-1]) }
		if slices.ContainsFunc(lines, continuesLine) {
			return true
		}
	}
	return false
}

// otherRule refuses a record of a variant such as Renju.
func otherRule(name string) error {
	return fault.New("record-rule", fault.Facts{"Rule": fmt.Sprintf("%.30q", name)})
}

var escaped = regexp.MustCompile(`\\\n|\\(.)`)

// unescape drops the backslashes that protect a value's characters, and a line end that follows one.
func unescape(value string) string { return escaped.ReplaceAllString(value, "$1") }

func atLine(number int, err error) error {
	return fault.Wrap("at-line", err, fault.Facts{"Line": number})
}
