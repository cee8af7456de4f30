package words

import (
	"cmp"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/ui/internal/text/lang"
)

// Mark fills a message's place Mark.
func Mark(mark board3d.Square) lang.With { return lang.With{"Mark": mark.String()} }

// LastMove is [In.LastMove] in the window's language.
func LastMove(b *board3d.Board) string { return inWindowLanguage().LastMove(b) }

// LastMove says what was last played. Before the first move it gives the goal, and
// after the last how the game was won.
func (l In) LastMove(b *board3d.Board) string {
	shape := b.Shape()
	switch {
	case b.Played() == 0 && shape.Rules().MostLines:
		return l.Text("game.goal-most-lines", lang.With{"Length": strconv.Itoa(shape.Win())})
	case b.Played() == 0:
		return l.Text("game.goal", Mark(b.Turn()), lang.With{"Goal": l.Goal(shape)})
	case b.Over() && shape.Rules().MostLines:
		return l.Text("game.lines", lang.With{"X": lineCount(b, board3d.X), "O": lineCount(b, board3d.O)})
	case b.Winner() != board3d.Blank:
		return Sentence(l.Line(shape, b.WinningLines()[0]))
	}
	return l.Text("game.played", Mark(b.At(b.Last())), lang.With{"Square": l.Move(shape, b.Last())})
}

func lineCount(b *board3d.Board, mark board3d.Square) string {
	return strconv.Itoa(len(b.FullLines(mark)))
}

// Ending says who has won a finished game, and how.
func Ending(record game.Record) string {
	board := record.Board()
	winner, _ := record.Result()
	loser := winner.Other()
	isYou := func(mark board3d.Square) bool {
		return record.Setup.AgainstCPU() && !record.Setup.Seat(mark).CPU && record.People.Of(mark).Name == ""
	}
	switch {
	case winner == board3d.Blank:
		return lang.Text("game.drawn")
	case isYou(winner):
		return lang.Text("game.you-won")
	case isYou(loser) && record.Resigned == loser:
		return lang.Text("game.you-resigned")
	}
	with := lang.With{"Name": nameOrMark(record, winner)}
	switch {
	case record.Resigned == loser:
		return lang.Text("game.resigned", with, lang.With{"Loser": nameOrMark(record, loser)})
	case board.Shape().Rules().MostLines:
		counts := lang.With{"Winner": lineCount(&board, winner), "Loser": lineCount(&board, loser)}
		return lang.Text("game.won-on-lines", with, counts)
	}
	return lang.Text("game.won", with, lang.With{"Line": Line(board.Shape(), board.WinningLines()[0])})
}

func nameOrMark(record game.Record, mark board3d.Square) string {
	if seat := record.Setup.Seat(mark); seat.CPU {
		return Opponent(seat.Level)
	}
	return cmp.Or(ShortName(record.People.Of(mark).Name), mark.String())
}

// Daily says how the daily puzzle stands. With no streak to tell of, it gives the message noStreak.
func Daily(progress puzzle.Progress, noStreak lang.ID) string {
	today := Today()
	days := progress.DaysRunning(today)
	switch {
	case days > 1 && progress.SolvedDaily(today):
		return lang.Count("puzzle.streak", days)
	case progress.SolvedDaily(today):
		return lang.Text("puzzle.solved-today")
	case days > 0:
		return lang.Text("puzzle.keep-streak", lang.With{"Day": lang.Number(days + 1)})
	}
	return lang.Text(noStreak)
}
