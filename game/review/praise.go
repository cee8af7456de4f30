package review

import (
	"context"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
	"tictactoe3d/player/engine"
)

// Feat is a way in which a good move is hard to find.
type Feat uint8

// The feats, from the least to the greatest.
const (
	NoFeat       Feat = iota
	SlantBlocked      // it blocks a line that slants through the levels
	TrapStopped       // it stops a trap or an open three, and is not known to lose
	WinFound          // it starts a proved win that few other moves would
)

// Praise is a good move that was hard to find.
type Praise struct {
	Move  int // its number
	Feat  Feat
	Motif motif.Motif
}

// addPraise finds each side's greatest feat, and of equal ones the last.
func (r *reviewer) addPraise(ctx context.Context, report *Report) {
	report.Praise = map[board3d.Square]Praise{}
	for move := r.record.Given + 1; move < len(report.Steps); move++ {
		if report.Remarks[move].Kind != Unremarkable {
			continue
		}
		before := &r.boards[move-1]
		praise := Praise{Move: move, Motif: motif.Of(before, r.record.Moves[move-1])}
		stopsTrap := praise.Motif.Kind == motif.StopsTrap || praise.Motif.Kind == motif.StopsOpenThree
		switch {
		case praise.Motif.Kind == motif.Blocks:
			if slants(before.Shape(), praise.Motif.Lines[0]) && len(before.Threats(before.Turn().Other())) == 1 {
				praise.Feat = SlantBlocked
			}
		case r.startsRareWin(ctx, report, move):
			praise.Feat = WinFound
		case stopsTrap && report.Steps[move].Value.Verdict != engine.Win:
			praise.Feat = TrapStopped
		}
		if praise.Feat != NoFeat && praise.Feat >= report.Praise[before.Turn()].Feat {
			report.Praise[before.Turn()] = praise
		}
	}
}

// slants reports whether a line crosses the levels of a cube, and not straight down.
func slants(shape *board3d.Shape, line board3d.Line) bool {
	perLevel := board3d.Cell(shape.Width() * shape.Height())
	return motif.CrossesLevels(shape, line) && line[0]%perLevel != line[1]%perLevel
}

// startsRareWin reports whether a move begins a win that a person can follow, and that at most
// a third of the moves are known to match.
func (r *reviewer) startsRareWin(ctx context.Context, report *Report, move int) bool {
	before := r.boards[move-1]
	played := report.Steps[move].Value.Before()
	if move <= 2 || played.Verdict != engine.Win || played.Moves() < 2 || played.Moves() > showableWin {
		return false
	}
	previous := report.Steps[move-2].Value.Before() // the same player's move before
	if previous.Verdict == engine.Win && previous.Moves() == played.Moves()+1 {
		return false // this move only carries on
	}
	if engine.Exact(before.Shape()) {
		r.Study(ctx, before, engine.Limits{}, func() {})
	}
	values := r.Values(before)
	asGood := 0
	for _, m := range values {
		if !played.Better(m.Value) {
			asGood++
		}
	}
	return 3*asGood <= len(values)
}
