package ui

import (
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
	"tictactoe3d/player/search"
)

// help is what the coach has been asked for in this game, and has found in this position.
type help struct {
	showValues, showThreats bool

	wantHint bool
	hint     *coach.Hint
	values   []search.MoveValue
}

// forget drops what belongs to one position.
func (h *help) forget() { h.wantHint, h.hint, h.values = false, nil, nil }

// makePractice is the price of any help. It leaves the position, and so the help
// already given, as it is.
func (s *gameScreen) makePractice() {
	s.game.MakePractice()
	s.app.store.SaveGame(s.game.Record())
}

// takeHelp asks for help, unless the game is over.
func (s *gameScreen) takeHelp(ask func()) {
	if s.game.ToMove() != nil {
		ask()
		s.makePractice()
		s.enter()
	}
}

// review is help like any other if the game is still going on.
func (s *gameScreen) review() {
	board := s.game.Board()
	if board.Played() == 0 {
		s.app.tell("Nothing to review yet", "A review goes through a game's moves, and this one has none.")
		return
	}
	if board.UnderWay() {
		s.makePractice()
	}
	s.app.showReview(s.game.Record(), func() { s.app.show(s) })
}

func (s *gameScreen) askHint() {
	if _, personToMove := s.game.ToMove().(*player.HumanPlayer); personToMove {
		s.takeHelp(func() { s.help.wantHint = true })
	}
}

func (s *gameScreen) toggleValues() {
	s.takeHelp(func() { s.help.showValues, s.help.values = !s.help.showValues, nil })
}

func (s *gameScreen) toggleThreats() {
	s.takeHelp(func() { s.help.showThreats = !s.help.showThreats })
}

// startHelp looks for what is wanted and not yet found: the hint first, then the values.
func (s *gameScreen) startHelp() {
	board, env := s.game.Board(), &s.app.environment
	needHint, needValues := s.help.wantHint && s.help.hint == nil, s.help.showValues
	if s.work.stop(); board.Over() || (!needHint && !needValues) {
		return
	}
	s.work.start(func(j job) {
		if needHint {
			hint := coach.Suggest(j, board, env.coachLimits)
			j.deliver(func() {
				s.help.hint = &hint
				s.redraw()
			})
		}
		if !needValues {
			return
		}
		show := func(values []search.MoveValue) {
			j.deliver(func() {
				s.help.values = values
				s.redraw()
			})
		}
		show(search.SolveAll(j, board, env.valueLimits, show).All)
	})
}

func (s *gameScreen) showWin() {
	s.app.show(newDemoScreen(s.app, s.game.Board(), s.help.hint.Move))
}
