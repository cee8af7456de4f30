package play

import (
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// help is what the coach has been asked for in this game, and has found in this position.
type help struct {
	showValues, showThreats bool

	wantHint bool
	hint     *coach.Hint
	values   []search.MoveValue
}

func (h *help) forgetPosition() { h.wantHint, h.hint, h.values = false, nil, nil }

// askFirst warns before something that would cost a game its score.
func (s *Screen) askFirst(verb string, action func()) {
	now, unasked := s.needs.Match.Snapshot(), false
	if !now.AtStake || s.needs.Settings.Settings().HelpUnasked {
		action()
		return
	}
	text := words.If(now.Scored && !now.Over, "With help this", "This is a copy of a game in My games. With help that") +
		" becomes a practice game, which the score leaves out."
	check := kit.NewCheck("Don't ask again", func() bool { return unasked }, func() { unasked = !unasked })
	s.Nav.Ask("Play on without scoring?", kit.Column(kit.Paragraph(text), check), verb, func() {
		if unasked {
			s.needs.Settings.ChangeSettings(func(settings *store.Settings) { settings.HelpUnasked = true })
		}
		action()
	})
}

func (s *Screen) useHelp(verb string, ask func()) {
	s.askFirst(verb, func() {
		s.needs.Match.UseHelp()
		s.Update()
		ask()
		s.startHelp()
		s.Update()
	})
}

// Hint stars a best square.
func (s *Screen) Hint() {
	if s.now.CanPlay() {
		s.useHelp("Hint", func() { s.help.wantHint = true })
	}
}

// ToggleValues shows or hides the value of every move.
func (s *Screen) ToggleValues() {
	s.useHelp("Show values", func() { s.help.showValues, s.help.values = !s.help.showValues, nil })
}

// ToggleThreats shows or hides the squares that would complete a line.
func (s *Screen) ToggleThreats() {
	s.useHelp("Show threats", func() { s.help.showThreats = !s.help.showThreats })
}

// ShowsValues reports whether move values are on.
func (s *Screen) ShowsValues() bool { return s.help.showValues }

// ShowsThreats reports whether threats are on.
func (s *Screen) ShowsThreats() bool { return s.help.showThreats }

// Review is help like any other if the game is still going on.
func (s *Screen) Review() {
	s.useHelp("Review", func() { s.needs.ShowReview(s.now.Record) })
}

// startHelp looks for what is wanted and not yet found: the hint first, then the values.
func (s *Screen) startHelp() {
	board, needs := s.now.Board, s.needs
	needHint, needValues := s.help.wantHint && s.help.hint == nil, s.help.showValues
	s.Work.Stop()
	if !s.inSight || !s.now.CanPlay() || (!needHint && !needValues) {
		return
	}
	s.Work.Start(func(j work.Job) {
		if needHint {
			hint := coach.Suggest(j, board, needs.HintLimits)
			j.Deliver(func() {
				s.help.hint = &hint
				s.draw()
			})
		}
		show := func(values []search.MoveValue) {
			j.Deliver(func() {
				s.help.values = values
				s.draw()
			})
		}
		if needValues {
			show(search.SolveAll(j, board, needs.ValueLimits, show).All)
		}
	})
}
