// Package explain makes the coach's sentences from its facts, for the window and
// the commands alike. Only what is proved is said as a fact.
package explain

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Value says who wins b with best play: "X wins in 3".
func Value(b *board3d.Board, v search.Value) string {
	step := coach.Step{Board: *b, Value: v}
	leader := words.Mark(step.Leader())
	switch mostLines := b.Shape().Rules().MostLines; {
	case b.Winner() != board3d.Blank:
		return lang.Text("value.has-won", leader)
	case v.Verdict == search.Unknown:
		return lang.Text("value.unknown")
	case v.Verdict == search.Draw:
		return lang.Text("value.drawn")
	case mostLines && v.Shortest:
		return lang.Count("value.wins-by", max(v.Lead, -v.Lead), leader)
	case mostLines:
		return lang.Text("value.wins", leader)
	}
	return lang.Text(words.If(v.Shortest, "value.wins-in", "value.wins-within"), leader, lang.With{"Moves": lang.Number(v.Moves())})
}

// forced words a forced win: by its length, by a bound on that, or under most lines by neither.
func forced(shape *board3d.Shape, v search.Value, exact, bound, onLines lang.ID, with ...lang.With) string {
	if shape.Rules().MostLines {
		return lang.Text(onLines, with...)
	}
	return lang.Count(words.If(v.Shortest, exact, bound), v.Moves(), with...)
}

// Hint gives the reason for the starred square in b, and something more for where there is room.
func Hint(b *board3d.Board, h *coach.Hint) (reason, more string) {
	shape, with := b.Shape(), words.Mark(b.Turn().Other())
	if more = lang.Text("hint.where", lang.With{"Square": words.Square(shape, h.Move)}); h.Line != nil {
		with["Line"] = words.Line(shape, h.Line)
	}
	switch h.Reason {
	case coach.WinsNow:
		return lang.Text(words.If(len(h.Threats) > 0, "hint.wins-first", "hint.wins"), with), more
	case coach.Scores:
		return lang.Text("hint.scores", with), more
	case coach.Blocks:
		return lang.Text(words.If(len(h.Threats) > 1 && !shape.Rules().MostLines, "hint.two-threats", "hint.blocks"), with), more
	case coach.DoubleThreat:
		return lang.Text("hint.double-threat"), more
	case coach.ForcedWin:
		return forced(shape, h.Value, "hint.forced-win", "hint.forced-win-within", "hint.leads"), more
	case coach.Resists:
		return words.Sentences(lang.Text("hint.resists"), lang.Text("hint.outlook", lang.With{"Value": Value(b, h.Value)})), more
	case coach.OnlyMove:
		reason = lang.Text(words.If(h.Verdict == search.Unknown, "hint.only-hope", "hint.only-move"))
	case coach.HoldsDraw:
		reason = lang.Text("hint.holds-draw")
	default:
		reason = lang.Text("hint.guess")
	}
	if len(h.Pitfalls) > 0 {
		return words.Sentences(reason, lang.Text("hint.pitfall", with, lang.With{"Square": words.ShortSquare(shape, h.Pitfalls[0])})), ""
	}
	return reason, more
}
