package review

import (
	gamereview "tictactoe3d/game/review"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// retry returns the action that plays the game again from an earlier position.
func (s *Screen) retry() boardscreen.Action {
	again := lang.Text("action.try-again")
	switch {
	case s.report == nil && s.atGameOver(): // where to start depends on the report
		return boardscreen.Action{Label: again, Do: func() { s.retryPending = true }}
	case s.asksForLastChance() && s.report.Retry > 0:
		return s.playOnAfter(again, s.report.Retry-1)
	case s.asksForLastChance() && s.record.Given == 0 && s.record.Setup.First != s.reader:
		return boardscreen.Action{Label: lang.Text("review.start-first"), Do: s.startFirst}
	case s.asksForLastChance():
		return s.playOnAfter(again, s.record.Given)
	case s.remark() != nil: // the move shown is the one to replace
		return s.playOnAfter(again, s.shown-1)
	case s.atGameOver() && s.report.Decisive > 0:
		return s.playOnAfter(again, s.report.Decisive-1)
	case s.boards[s.shown].Over(): // there has to be a move left to play
		return s.playOnAfter(again, s.shown-1)
	}
	return s.playOnAfter(lang.Text("review.try-from-here"), s.shown)
}

// asksForLastChance reports whether the reader has lost, and is looking at the end of the game, at
// the decisive move, or at a mistake that was made when the game was lost already.
func (s *Screen) asksForLastChance() bool {
	if s.report == nil || !s.readerLost() || s.report.Decisive == 0 {
		return false
	}
	tooLate := s.remark() != nil && s.steps[s.shown-1].Leader() == s.reader.Other()
	return s.atGameOver() || s.shown == s.report.Decisive || tooLate
}

// retryNote says where Try again leads, if that is not to the move shown.
func (s *Screen) retryNote() string {
	switch {
	case !s.asksForLastChance() || s.report.Retry == s.shown:
		return ""
	case s.report.Retry > 0:
		return lang.Text("review.last-chance", lang.With{"Move": lang.Number(s.report.Retry)})
	case s.report.Remarks[s.shown].Kind == gamereview.LostAlready: // its title says so
		return ""
	}
	return words.Sentence(lang.Text("remark.lost-already-you"))
}

func (s *Screen) playOnAfter(label string, moves int) boardscreen.Action {
	return boardscreen.Action{Label: label, Do: func() { s.needs.PlayOn(s.record.UpTo(moves)) }}
}

// startFirst begins a new game between the same players, in which the reader has the first move.
func (s *Screen) startFirst() {
	setup := s.record.Setup
	setup.First = s.reader
	s.needs.Start(setup, s.record.People)
}
