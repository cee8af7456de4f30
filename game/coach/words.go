package coach

import (
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/search"
)

// The English here is what the commands print and the first release returned. The
// window words the same facts in the player's language.

func (h *Hint) sentence(b *board3d.Board) string {
	shape, other := b.Shape(), b.Turn().Other()
	var reason string
	switch h.Reason {
	case WinsNow:
		reason = "wins, " + shape.LineName(h.Line)
	case Scores:
		reason = "completes a line " + shape.LineName(h.Line)
	case Blocks:
		reason = fmt.Sprintf("blocks %v's line %s", other, shape.LineName(h.Line))
	case DoubleThreat:
		reason = "makes two threats at once, and only one can be blocked"
	case ForcedWin:
		reason = "starts a forced win in " + distance(h.Value)
	case OnlyMove:
		reason = "is the only move that holds: every other one loses"
		if h.Verdict == search.Unknown {
			reason = "is the only move that may hold: every other one loses"
		}
	case HoldsDraw:
		reason = "keeps the draw"
	case Resists:
		reason = fmt.Sprintf("resists as well as any move found, but %v can force a win in %s", other, distance(h.Value))
		if h.Shortest {
			reason = fmt.Sprintf("resists longest, but %v can force a win in %s", other, distance(h.Value))
		}
	default:
		reason = "is the engine's best guess, not a proof"
	}
	return fmt.Sprintf("The marked square (%s) %s.", shape.CellName(h.Move), reason)
}

// Finding describes the fault, naming squares with name, or is empty.
func (s *Step) Finding(name func(board3d.Cell) string) string {
	if s.Fault == Sound {
		return ""
	}
	return fmt.Sprintf(map[Fault]string{
		ThrewWin:   "throws away a win; better is %s",
		ThrewDraw:  "throws away a draw; better is %s",
		MissedWin:  "passes up a forced win that starts at %s",
		AllowedWin: "allows a forced win; none is known after %s",
	}[s.Fault], name(s.Better))
}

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
	case b.Shape().Rules().MostLines && leader(b, v) != board3d.Blank:
		return leader(b, v).String() + " wins"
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
	switch winner := b.Winner(); {
	case winner != board3d.Blank && b.Shape().Rules().MostLines:
		return fmt.Sprintf("%v won on lines, %d to %d", winner, len(b.FullLines(winner)), len(b.FullLines(winner.Other())))
	case winner != board3d.Blank:
		return fmt.Sprintf("%v won, %s", b.Winner(), b.Shape().LineName(b.WinningLines()[0]))
	case b.Over():
		return "a draw"
	}
	return fmt.Sprintf("unfinished, %v to move", b.Turn())
}
