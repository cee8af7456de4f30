package explain

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/motif"
	"tictactoe3d/game/review"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/text/lang"
)

// Remark is what is said of one move. Star and More may be empty.
type Remark struct {
	Title    string
	Happened string
	Star     string // what the better move would have done
	More     string // more about that move, for where there is room
}

// titles holds each kind's title, as said to whoever moved and as said to anybody else.
var titles = map[review.Kind]struct{ toMover, toOthers lang.ID }{
	review.WinMissed:        {"remark.win-missed-you", "remark.win-missed"},
	review.BlockMissed:      {"remark.block-missed-you", "remark.block-missed"},
	review.PlayedBeneath:    {"remark.beneath-you", "remark.beneath"},
	review.ForkAllowed:      {"remark.fork-you", "remark.fork"},
	review.ForcedWinAllowed: {"remark.allowed-you", "remark.allowed"},
	review.ForcedWinMissed:  {"remark.slipped-you", "remark.slipped"},
	review.LinesGiven:       {"remark.lines-you", "remark.lines"},
	review.LostAlready:      {"remark.lost-already-you", "remark.lost-already"},
	review.OpenThreeIgnored: {"remark.three-you", "remark.three"},
	review.SeemsWeak:        {"remark.weak", "remark.weak"},
	review.ResignedEarly:    {"remark.resigned-you", "remark.resigned"},
}

// Reader returns the side that a review calls "you": the person who plays the CPU, the one at
// this device in a game between two, or else of two people the loser. It is Blank if there is none.
func Reader(record game.Record) board3d.Square {
	winner, _ := record.Result()
	setup := record.Setup
	xIsHere, oIsHere := record.People.X.PlayerID != "", record.People.O.PlayerID != ""
	switch {
	case record.Series != "" && xIsHere && !oIsHere:
		return board3d.X
	case record.Series != "" && oIsHere && !xIsHere:
		return board3d.O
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
func Move(report *review.Report, move int, reader board3d.Square) Remark {
	r := &report.Remarks[move]
	before := &report.Steps[move-1].Board
	mover := before.Turn()
	with := lang.With{"Move": lang.Number(move), "Mark": mover.String(), "Other": mover.Other().String()}
	readerGains := reader == mover.Other()

	said := Remark{Happened: happened(r, before, with)}
	switch {
	case mover == reader:
		said.Title = lang.Text(titles[r.Kind].toMover, with)
	case readerGains && r.Kind == review.LostAlready:
		said.Title = lang.Text("remark.won-already")
		return said
	case readerGains && r.Kind == review.ForcedWinAllowed:
		said.Title = lang.Text("remark.allowed-to-you", with)
	default:
		said.Title = lang.Text(titles[r.Kind].toOthers, with)
	}
	if r.Better.Move == board3d.NoCell {
		return said
	}

	said.Star = lang.Text(starMessage(r, move == 1 && mover == reader))
	if r.Lines == nil { // the mistake cannot be seen, but what the star does can
		said.More = Motif(r.Motif, mover)
		if r.Kind == review.LostAlready {
			said.More = Motif(r.Motif, mover.Other())
		} else if r.Better.Verdict != engine.Win && r.Better.Verdict != engine.Draw {
			said.Star, said.More = said.More, said.Star
		}
	}
	return said
}

// happened says what was wrong with the move that was played in before.
func happened(r *review.Remark, before *board3d.Board, with lang.With) string {
	shape := before.Shape()
	switch r.Kind {
	case review.WinMissed:
		return lang.Text("remark.own-line")
	case review.BlockMissed:
		return lang.Text("remark.their-line", with)
	case review.PlayedBeneath:
		return lang.Text("remark.on-top", with)
	case review.OpenThreeIgnored:
		return lang.Text("remark.open-three", with)
	case review.SeemsWeak:
		if r.Reply != board3d.NoCell {
			return lang.Text("remark.weak-on-top", with)
		}
		return lang.Text("remark.looks-worse", with)
	case review.ForkAllowed:
		return lang.Text("remark.two-threats", with)
	case review.ForcedWinAllowed:
		return forcedWin(shape, r.Played, "remark.forced", "remark.forced-within", "remark.forced-lines", with)
	case review.ForcedWinMissed:
		return forcedWin(shape, r.Better.Value, "remark.had", "remark.had-within", "remark.had-lines")
	case review.LinesGiven:
		uncoveredByTheMove := before.Check(r.Reply) != nil
		if uncoveredByTheMove {
			return lang.Text("remark.free-line-on-top", with)
		}
		return lang.Text("remark.free-line", with)
	case review.LostAlready:
		if before.Played() == 0 {
			return lang.Text("remark.every-opening", with)
		}
		if r.Better.Move == board3d.NoCell {
			return lang.Text("remark.set-up", with)
		}
		return lang.Text("remark.opening", with)
	case review.ResignedEarly:
		return lang.Text("remark.not-lost")
	}
	return ""
}

// starMessage picks the sentence about the better move, which the board marks with a star.
func starMessage(r *review.Remark, opening bool) lang.ID {
	better := r.Better
	switch {
	case r.Kind == review.LostAlready:
		return "remark.star-opens-first"
	case r.Kind == review.BlockMissed,
		r.Kind == review.OpenThreeIgnored && r.Motif.Kind == motif.StopsOpenThree:
		return "remark.star-blocks"
	case r.Kind == review.LinesGiven:
		return "remark.star-avoids"
	case better.Verdict == engine.Unknown && r.Kind == review.SeemsWeak:
		return "hint.guess"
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
func Flag(flag review.Flag) string {
	switch flag {
	case review.FlagMissedWin:
		return lang.Text("flag.missed-win")
	case review.FlagMissedBlock:
		return lang.Text("flag.missed-block")
	case review.FlagMistake:
		return lang.Text("flag.mistake")
	case review.FlagDoubtful:
		return lang.Text("flag.doubtful")
	}
	return ""
}
