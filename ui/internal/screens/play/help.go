package play

import (
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
)

// help is what the coach has been asked for in this game, and has found in this position.
type help struct {
	showValues, showThreats bool
	threatsAskedAt          int // how many moves had been played then

	wantHint bool
	hint     *coach.Hint // nil until it is found
}

func (h *help) forgetHint() {
	h.wantHint = false
	h.hint = nil
}

// confirmHelp runs action, but warns first if that would cost a game its score.
func (s *Screen) confirmHelp(verb lang.ID, action func()) {
	now := s.needs.Match.Snapshot()
	if !now.AtStake || s.needs.Settings.Settings().HelpUnasked {
		action()
		return
	}
	warning := lang.Text("play.unscored-copy")
	if now.Record.Scored() && !now.Over {
		warning = lang.Text("play.unscored-this")
	}
	stopAsking := false
	isTicked := func() bool { return stopAsking }
	check := widgets.NewCheck(lang.Text("play.do-not-ask"), isTicked, func() { stopAsking = !stopAsking })
	s.Nav.Ask(lang.Text("play.unscored"), widgets.Column(widgets.Paragraph(warning), check), lang.Text(verb), func() {
		if stopAsking {
			s.needs.Settings.ChangeSettings(func(settings *store.Settings) { settings.HelpUnasked = true })
		}
		action()
	})
}

// MakePractice makes the game practice, with the player's consent, and then runs action.
func (s *Screen) MakePractice(verb lang.ID, action func()) {
	s.confirmHelp(verb, func() {
		s.needs.Match.UseHelp()
		s.Update()
		action()
	})
}

// useHelp makes the game practice, and then has request say what help is wanted.
func (s *Screen) useHelp(verb lang.ID, request func()) {
	s.MakePractice(verb, func() {
		request()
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
	s.useHelp("play.show-threats", func() {
		s.help.showThreats = !s.help.showThreats
		s.help.threatsAskedAt = s.now.Board.Played()
	})
}

// ShowsValues reports whether move values are on.
func (s *Screen) ShowsValues() bool { return s.help.showValues }

// ShowsThreats reports whether threats are on.
func (s *Screen) ShowsThreats() bool { return s.help.showThreats }

// Review shows the game's review, which is help if the game is still going on.
func (s *Screen) Review() {
	s.useHelp("action.review", func() { s.needs.ShowReview(s.now.Record) })
}

// startHelp searches in the background for what is wanted: the hint first, then the values.
// The values may shorten the hint's win as they come in, so the hint is asked for again.
func (s *Screen) startHelp() {
	s.Work.Stop()
	board, needs, wanted := s.now.Board, s.needs, s.help
	if !s.visible || !s.now.CanPlay() || (!wanted.wantHint && !wanted.showValues) {
		return
	}
	s.Work.Start(func(job jobs.Job) {
		show := func() {
			var hint *coach.Hint
			if wanted.wantHint {
				hint = new(needs.Knowledge.Suggest(job, board, needs.HintLimits))
			}
			job.Deliver(func() {
				s.help.hint = hint
				s.draw()
			})
		}
		show()
		if wanted.showValues {
			needs.Knowledge.Study(job, board, needs.ValueLimits, show)
		}
	})
}
