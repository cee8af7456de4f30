package explain

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Remark is what is said of one move. Any but the first two may be empty.
type Remark struct {
	Title    string
	Happened string
	Star     string // what the better move would have done
	Opening  string // that the game was lost from its first move
}

// titles holds each kind's title, said to whoever moved and said of them.
var titles = map[coach.Kind][2]lang.ID{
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
	switch setup := record.Setup; {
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
	r, before := &report.Remarks[move], &report.Steps[move-1].Board
	mover, shape := before.Turn(), before.Shape()
	with := lang.With{"Move": lang.Number(move), "Mark": mover.String(), "Other": mover.Other().String()}
	said := Remark{Title: lang.Text(words.If(mover == reader, titles[r.Kind][0], titles[r.Kind][1]), with)}
	switch r.Kind {
	case coach.WinMissed:
		said.Happened = lang.Text("remark.own-line")
	case coach.BlockMissed:
		said.Happened = lang.Text("remark.their-line", with)
	case coach.PlayedBeneath:
		said.Happened = lang.Text("remark.on-top", with)
	case coach.ForkAllowed:
		said.Happened = lang.Text("remark.two-threats", with)
	case coach.ForcedWinAllowed:
		said.Happened = forced(shape, r.Played, "remark.forced", "remark.forced-within", "remark.forced-lines", with)
	case coach.ForcedWinMissed:
		said.Happened = forced(shape, r.Better.Value, "remark.had", "remark.had-within", "remark.had-lines")
	case coach.LinesGiven:
		said.Happened = lang.Text(words.If(before.Check(r.Reply) != nil, "remark.free-line-on-top", "remark.free-line"), with)
	case coach.LostAlready:
		said.Happened = lang.Text(words.If(move > 1, "remark.opening", "remark.every-opening"), with)
	case coach.ResignedEarly:
		said.Happened = lang.Text("remark.not-lost")
	}
	opening := move == report.Opening && mover == reader
	if r.Better.Move != board3d.NoCell {
		said.Star = lang.Text(star(r, opening))
	}
	if opening {
		said.Title = lang.Text("remark.lost-already")
	} else if report.Opening > 0 && move == report.Decisive && r.Kind != coach.LostAlready {
		said.Opening = lang.Text("remark.from-the-start")
	}
	return said
}

func star(r *coach.Remark, opening bool) lang.ID {
	switch better := r.Better; {
	case r.Kind == coach.LostAlready:
		return "remark.star-opens-first"
	case r.Kind == coach.BlockMissed:
		return "remark.star-blocks"
	case r.Kind == coach.LinesGiven:
		return "remark.star-avoids"
	case better.Verdict == search.Unknown:
		return "remark.star-may-hold"
	case better.Verdict == search.Loss:
		return words.If(better.Shortest, "remark.star-lasts", "remark.star-may-last")
	case opening:
		return "remark.star-opens"
	case better.Verdict == search.Draw:
		return "remark.star-draws"
	}
	return "remark.star-wins"
}

// Flag returns the word for a flag, or nothing for none.
func Flag(flag coach.Flag) string {
	if flag == coach.NoFlag {
		return ""
	}
	return lang.Text(map[coach.Flag]lang.ID{
		coach.FlagMissedWin: "flag.missed-win", coach.FlagMissedBlock: "flag.missed-block", coach.FlagMistake: "flag.mistake", coach.FlagDoubtful: "flag.doubtful",
	}[flag])
}
