package coach

import (
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/search"
)

// distance writes how far off a win is in the winner's own moves: "3", or
// "at most 9".
func distance(v search.Value) string {
	if v.Shortest {
		return fmt.Sprint(v.Moves())
	}
	return fmt.Sprint("at most ", v.Moves())
}

// Outlook says who is winning b, given its value: "X wins in 3", "drawn", "not known".
func Outlook(b *board3d.Board, v search.Value) string {
	switch {
	case b.Winner() != board3d.Blank:
		return b.Winner().String() + " has won"
	case v.Verdict == search.Win:
		return fmt.Sprintf("%v wins in %s", b.Turn(), distance(v))
	case v.Verdict == search.Loss:
		return fmt.Sprintf("%v wins in %s", b.Turn().Other(), distance(v))
	case v.Verdict == search.Draw:
		return "drawn"
	}
	return "not known"
}

// Ending is [Result] for a whole game, which may have been resigned.
func Ending(record game.Record) string {
	if loser := record.Resigned; loser != board3d.Blank {
		return fmt.Sprintf("%v won, as %v resigned", loser.Other(), loser)
	}
	board := record.Board()
	return Result(&board)
}

// Result says how the game on b stands: who won and along which line, a draw,
// or who is to move.
func Result(b *board3d.Board) string {
	switch {
	case b.Winner() != board3d.Blank:
		return fmt.Sprintf("%v won, %s", b.Winner(), b.Shape().LineName(b.WinningLines()[0]))
	case b.Over():
		return "a draw"
	}
	return fmt.Sprintf("unfinished, %v to move", b.Turn())
}
