package explain

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
	"tictactoe3d/game/review"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Motif says what mover's move on the star does.
func Motif(m motif.Motif, mover board3d.Square) string {
	with := lang.With{"Mark": mover.String(), "Other": mover.Other().String()}
	switch m.Kind {
	case motif.Completes:
		return lang.Text("motif.completes")
	case motif.Blocks:
		return lang.Text("motif.blocks", with)
	case motif.DoubleThreat:
		return lang.Text("motif.double-threat", with)
	case motif.StopsOpenThree:
		return lang.Text("motif.stops-three", with)
	case motif.StopsTrap:
		return lang.Text("motif.stops-trap", with)
	case motif.Threatens:
		return lang.Text("motif.threatens", with)
	case motif.MakesOpenThree:
		return lang.Text("motif.makes-three")
	case motif.SetsTrap:
		return lang.Text("motif.sets-trap")
	case motif.Joins:
		return lang.Count("motif.joins", len(m.Lines), with)
	case motif.Cuts:
		return lang.Count("motif.cuts", len(m.Lines), with)
	case motif.OpenLines:
		return lang.Count("motif.open-lines", len(m.Lines), with)
	}
	return lang.Text("motif.waits")
}

// Praise returns a title for a fine move, and what was fine about it.
func Praise(report *review.Report, praise review.Praise) (title, reason string) {
	title = lang.Text("praise.title", lang.With{"Move": lang.Number(praise.Move)})
	after := &report.Steps[praise.Move]
	opponent := words.Mark(after.Board.Turn())
	switch {
	case praise.Feat == review.WinFound:
		return title, lang.Text("praise.win")
	case praise.Feat == review.SlantBlocked:
		return title, lang.Text("praise.slant", opponent)
	case praise.Motif.Kind == motif.StopsOpenThree:
		return title, lang.Text("praise.three", opponent)
	}
	return title, lang.Text("praise.trap", opponent)
}
