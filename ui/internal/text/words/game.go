package words

import (
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/text/lang"
)

// Mark fills the place of that name.
func Mark(mark board3d.Square) lang.With { return lang.With{"Mark": mark.String()} }

// LastMove says what was last played, or at the end how the game was won.
func LastMove(b *board3d.Board) string { return In{lang.Current()}.LastMove(b) }

// LastMove is the function of that name.
func (l In) LastMove(b *board3d.Board) string {
	switch shape := b.Shape(); {
	case b.Played() == 0 && shape.Rules().MostLines:
		return l.Text("game.goal-most-lines", lang.With{"Length": strconv.Itoa(shape.Win())})
	case b.Played() == 0:
		return l.Text("game.goal", Mark(b.Turn()), lang.With{"Goal": l.Goal(shape)})
	case b.Over() && shape.Rules().MostLines:
		return l.Text("game.lines", lang.With{"X": lines(b, board3d.X), "O": lines(b, board3d.O)})
	case b.Winner() != board3d.Blank:
		return Sentence(l.Line(shape, b.WinningLines()[0]))
	}
	return l.Text("game.played", Mark(b.At(b.Last())), lang.With{"Square": l.Square(b.Shape(), b.Last())})
}

func lines(b *board3d.Board, mark board3d.Square) string { return strconv.Itoa(len(b.FullLines(mark))) }

// Ending says how a game stands or has ended.
func Ending(record game.Record) string {
	b := record.Board()
	switch winner, over := record.Result(); {
	case !over:
		return lang.Text("game.unfinished", Mark(b.Turn()))
	case winner == board3d.Blank:
		return lang.Text("game.drawn")
	case record.Resigned != board3d.Blank:
		return lang.Text("game.resigned", Mark(winner), lang.With{"Loser": winner.Other().String()})
	case b.Shape().Rules().MostLines:
		return lang.Text("game.won-on-lines", Mark(winner), lang.With{"Winner": lines(&b, winner), "Loser": lines(&b, winner.Other())})
	}
	return lang.Text("game.won", Mark(b.Winner()), lang.With{"Line": Line(b.Shape(), b.WinningLines()[0])})
}

// Daily says how the daily puzzle stands. With no streak to tell of, it says fresh.
func Daily(progress coach.Progress, fresh lang.ID) string {
	switch days := progress.DaysRunning(Today()); {
	case days > 1 && progress.Daily == Today():
		return lang.Count("puzzle.streak", days)
	case progress.Daily == Today():
		return lang.Text("puzzle.solved-today")
	case days > 0:
		return lang.Text("puzzle.keep-streak", lang.With{"Day": lang.Number(days + 1)})
	}
	return lang.Text(fresh)
}
