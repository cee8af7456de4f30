package explain

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/text/lang"
)

// Remark is what is said of one move. Star and Opening may be empty.
type Remark struct {
	Title    string
	Happened string
	Star     string // what the better move would have done
	Opening  string // that the game was lost from its first move
}

// titles holds each kind's title, as said to whoever moved and as said to anybody else.
var titles = map[coach.Kind]struct{ toMover, toOthers lang.ID }{
	coach.WinMissed:        {"remark.win-missed-you", "remark.win-missed"},
	coach.BlockMissed:      {"remark.block-missed-you", "remark.block-missed"},
	coach.PlayedBeneath:    {"remark.beneath-you", "remark.beneath"},
	coach.ForkAllowed:      {"remark.fork-you", "remark.fork"},
	coach.ForcedWinAllowed: {"remark.allowed-you", "remark.allowed"},
	coach.ForcedWinMissed:  {"remark.slipped-you", "remark.slipped"},
	coach.LinesGiven:       {"remark.lines-you", "remark.lines"},
	coach.LostAlready:      {"remark.lost-already", "remark.lost-already"},
	coach.ResignedEarly:    {"remark.resigned-you", "remark.resigned"},
}

// Reader returns the side that a review calls "you": the person who plays the CPU, or
// of two people the loser. It is Blank if there is none.
func Reader(record game.Record) board3d.Square {
	winner, _ := record.Result()
	setup := record.Setup
	switch {
	case setup.TwoPeople():
		return winner.Other()
	case !setup.X.CPU:
		return board3d.X
	case !setup.O.CPU:
		return board3d.O
	}
	return board3d.Blank
}

// Move words the remark on a move, which must not be Unremarkable.
func Move(report *coach.Report, move int, reader board3d.Square) Remark {
	r := &report.Remarks[move]
	before := &report.Steps[move-1].Board
	mover := before.Turn()
	with := lang.With{"Move": lang.Number(move), "Mark": mover.String(), "Other": mover.Other().String()}
	readersLostOpening := move == report.Opening && mover == reader

	said := Remark{Happened: happened(r, before, with)}
	switch {
	case readersLostOpening:
		said.Title = lang.Text("remark.lost-already")
	case mover == reader:
		said.Title = lang.Text(titles[r.Kind].toMover, with)
	default:
		said.Title = lang.Text(titles[r.Kind].toOthers, with)
	}
	if r.Better.Move != board3d.NoCell {
		said.Star = lang.Text(starMessage(r, readersLostOpening))
	}
	titleSaysLost := readersLostOpening || r.Kind == coach.LostAlready
	if report.Opening > 0 && move == report.Decisive && !titleSaysLost {
		said.Opening = lang.Text("remark.from-the-start")
	}
	return said
}

// happened says what was wrong with the move that was played in before.
func happened(r *coach.Remark, before *board3d.Board, with lang.With) string {
	shape := before.Shape()
	switch r.Kind {
	case coach.WinMissed:
		return lang.Text("remark.own-line")
	case coach.BlockMissed:
		return lang.Text("remark.their-line", with)
	case coach.PlayedBeneath:
		return lang.Text("remark.on-top", with)
	case coach.ForkAllowed:
		return lang.Text("remark.two-threats", with)
	case coach.ForcedWinAllowed:
		return forcedWin(shape, r.Played, "remark.forced", "remark.forced-within", "remark.forced-lines", with)
	case coach.ForcedWinMissed:
		return forcedWin(shape, r.Better.Value, "remark.had", "remark.had-within", "remark.had-lines")
	case coach.LinesGiven:
		uncoveredByTheMove := before.Check(r.Reply) != nil
		if uncoveredByTheMove {
			return lang.Text("remark.free-line-on-top", with)
		}
		return lang.Text("remark.free-line", with)
	case coach.LostAlready:
		if before.Played() == 0 {
			return lang.Text("remark.every-opening", with)
		}
		return lang.Text("remark.opening", with)
	case coach.ResignedEarly:
		return lang.Text("remark.not-lost")
	}
	return ""
}

// starMessage picks the sentence about the better move, which the board marks with a star.
func starMessage(r *coach.Remark, opening bool) lang.ID {
	better := r.Better
	switch {
	case r.Kind == coach.LostAlready:
		return "remark.star-opens-first"
	case r.Kind == coach.BlockMissed:
		return "remark.star-blocks"
	case r.Kind == coach.LinesGiven:
		return "remark.star-avoids"
	case better.Verdict == engine.Unknown:
		return "remark.star-may-hold"
	case better.Verdict == engine.Loss && better.Shortest:
		return "remark.star-lasts"
	case better.Verdict == engine.Loss:
		return "remark.star-may-last"
	case opening:
		return "remark.star-opens"
	case better.Verdict == engine.Draw:
		return "remark.star-draws"
	}
	return "remark.star-wins"
}

// Flag returns the word for a flag, or nothing for none.
func Flag(flag coach.Flag) string {
	switch flag {
	case coach.FlagMissedWin:
		return lang.Text("flag.missed-win")
	case coach.FlagMissedBlock:
		return lang.Text("flag.missed-block")
	case coach.FlagMistake:
		return lang.Text("flag.mistake")
	case coach.FlagDoubtful:
		return lang.Text("flag.doubtful")
	}
	return ""
}
