package play

import (
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// help is what the coach has been asked for in this game, and has found in this position.
type help struct {
	showValues, showThreats bool

	wantHint bool
	hint     *coach.Hint
}

func (h *help) forgetPosition() { h.wantHint, h.hint = false, nil }

// askFirst warns before something that would cost a game its score.
func (s *Screen) askFirst(verb lang.ID, action func()) {
	now, unasked := s.needs.Match.Snapshot(), false
	if !now.AtStake || s.needs.Settings.Settings().HelpUnasked {
		action()
		return
	}
	text := lang.Text(words.If(now.Scored && !now.Over, "play.unscored-this", "play.unscored-copy"))
	check := widgets.NewCheck(lang.Text("play.do-not-ask"), func() bool { return unasked }, func() { unasked = !unasked })
	s.Nav.Ask(lang.Text("play.unscored"), widgets.Column(widgets.Paragraph(text), check), lang.Text(verb), func() {
		if unasked {
			s.needs.Settings.ChangeSettings(func(settings *store.Settings) { settings.HelpUnasked = true })
		}
		action()
	})
}

func (s *Screen) useHelp(verb lang.ID, ask func()) {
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
		s.useHelp("action.hint", func() { s.help.wantHint = true })
	}
}

// ToggleValues shows or hides the value of every move.
func (s *Screen) ToggleValues() {
	s.useHelp("play.show-values", func() { s.help.showValues = !s.help.showValues })
}

// ToggleThreats shows or hides the squares that would complete a line.
func (s *Screen) ToggleThreats() {
	s.useHelp("play.show-threats", func() { s.help.showThreats = !s.help.showThreats })
}

// ShowsValues reports whether move values are on.
func (s *Screen) ShowsValues() bool { return s.help.showValues }

// ShowsThreats reports whether threats are on.
func (s *Screen) ShowsThreats() bool { return s.help.showThreats }

// Review is help like any other if the game is still going on.
func (s *Screen) Review() {
	s.useHelp("action.review", func() { s.needs.ShowReview(s.now.Record) })
}

// startHelp looks for what is wanted: the hint first, then the values. As those
// come in they may shorten the hint's win, so it is asked for again.
func (s *Screen) startHelp() {
	board, needs, wantHint, wantValues := s.now.Board, s.needs, s.help.wantHint, s.help.showValues
	s.Work.Stop()
	if !s.inSight || !s.now.CanPlay() || (!wantHint && !wantValues) {
		return
	}
	s.Work.Start(func(j jobs.Job) {
		show := func() {
			var hint *coach.Hint
			if wantHint {
				hint = new(needs.Knowledge.Suggest(j, board, needs.HintLimits))
			}
			j.Deliver(func() {
				s.help.hint = hint
				s.draw()
			})
		}
		if show(); wantValues {
			needs.Knowledge.Study(j, board, needs.ValueLimits, show)
		}
	})
}
