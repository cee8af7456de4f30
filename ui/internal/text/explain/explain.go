// Package explain makes the coach's sentences from its facts, for the window and
// the commands alike. Only what is proved is said as a fact.
package explain

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/review"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Value says who wins b with best play: "X wins in 3".
func Value(b *board3d.Board, v engine.Value) string {
	step := review.Step{Board: *b, Value: v}
	leader := words.Mark(step.Leader())
	moves := lang.With{"Moves": lang.Number(v.Moves())}
	mostLines := b.Shape().Rules().MostLines
	switch {
	case b.Winner() != board3d.Blank:
		return lang.Text("value.has-won", leader)
	case v.Verdict == engine.Unknown:
		return lang.Text("value.unknown")
	case v.Verdict == engine.Draw:
		return lang.Text("value.drawn")
	case mostLines && v.Shortest:
		return lang.Count("value.wins-by", max(v.Lead, -v.Lead), leader)
	case mostLines:
		return lang.Text("value.wins", leader)
	case v.Shortest:
		return lang.Text("value.wins-in", leader, moves)
	}
	return lang.Text("value.wins-within", leader, moves)
}

// forcedWin words a forced win with one of three messages: exact gives its length,
// bound gives a limit on its length, and onLines, for most lines, gives neither.
func forcedWin(shape *board3d.Shape, v engine.Value, exact, bound, onLines lang.ID, with ...lang.With) string {
	switch {
	case shape.Rules().MostLines:
		return lang.Text(onLines, with...)
	case v.Shortest:
		return lang.Count(exact, v.Moves(), with...)
	}
	return lang.Count(bound, v.Moves(), with...)
}

// Hint gives the reason for the starred square in b. It also gives a second sentence,
// which may be empty, for a screen that has room for it.
func Hint(b *board3d.Board, h *coach.Hint) (reason, more string) {
	reason = hintReason(b, h)
	// A warning is for a quiet move. A win, a block or a lost game is all that needs saying.
	quiet := h.Reason == coach.OnlyMove || h.Reason == coach.HoldsDraw || h.Reason == coach.BestGuess
	if quiet && len(h.Pitfalls) > 0 {
		pitfall := lang.With{"Square": words.ShortMove(b.Shape(), h.Pitfalls[0])}
		warning := lang.Text("hint.pitfall", words.Mark(b.Turn().Other()), pitfall)
		return words.Sentences(reason, warning), ""
	}
	return reason, Star(b.Shape(), h.Move)
}

// Star says which move the board marks with a star.
func Star(shape *board3d.Shape, move board3d.Cell) string {
	return lang.Text("hint.where", lang.With{"Square": words.Move(shape, move)})
}

func hintReason(b *board3d.Board, h *coach.Hint) string {
	shape := b.Shape()
	with := words.Mark(b.Turn().Other())
	if h.Line != nil {
		with["Line"] = words.Line(shape, h.Line)
	}
	switch h.Reason {
	case coach.WinsNow:
		if len(h.Threats) > 0 {
			return lang.Text("hint.wins-first", with)
		}
		return lang.Text("hint.wins", with)
	case coach.Scores:
		return lang.Text("hint.scores", with)
	case coach.Blocks:
		if len(h.Threats) > 1 && !shape.Rules().MostLines {
			return lang.Text("hint.two-threats", with)
		}
		return lang.Text("hint.blocks", with)
	case coach.DoubleThreat:
		return lang.Text("hint.double-threat")
	case coach.ForcedWin:
		return forcedWin(shape, h.Value, "hint.forced-win", "hint.forced-win-within", "hint.leads")
	case coach.Resists:
		outlook := lang.Text("hint.outlook", lang.With{"Value": Value(b, h.Value)})
		return words.Sentences(lang.Text("hint.resists"), outlook)
	case coach.OnlyMove:
		if h.Verdict == engine.Unknown {
			return words.Sentences(Motif(h.Motif, b.Turn()), lang.Text("hint.only-hope"))
		}
		return lang.Text("hint.only-move")
	case coach.HoldsDraw:
		return lang.Text("hint.holds-draw")
	}
	return words.Sentences(Motif(h.Motif, b.Turn()), lang.Text("hint.guess"))
}
