package play

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
)

func (s *Screen) draw() {
	now, can := &s.now, s.Actions()
	content := boardscreen.Content{
		State:   boardview.State{Board: now.Board, Threats: s.help.showThreats},
		Players: []boardscreen.Player{s.player(board3d.X), s.player(board3d.O)},
		Status:  s.status(),
		Moves:   boardscreen.Moves{Game: now.Record, Shown: now.Board.Played(), OnRequest: s.hidesMoves()},
		Tools:   s.tools(can),
		More:    boardscreen.ActionsOf(can.Threats, can.Values, can.Review, can.Redo, can.Resign),
	}
	switch {
	case now.Over:
		s.addResult(&content)
	case now.CanPlay():
		content.State.Ghost = now.Board.Turn()
		s.addHelp(&content)
	}
	s.Present(content)
}

// hidesMoves reports whether the card has the room of the list of moves: a small board's games are too short to
// need one, and a result is more worth seeing.
func (s *Screen) hidesMoves() bool {
	return s.now.Over || s.now.Board.Shape().Cells() <= board3d.Cube().Cells()
}

func (s *Screen) player(mark board3d.Square) boardscreen.Player {
	return boardscreen.Player{
		Name:   words.Narrate(&s.now).Player(mark),
		Wins:   s.now.Wins(mark),
		ToMove: !s.now.Over && s.now.Board.Turn() == mark,
		Edit:   func() { s.needs.EditPlayer(mark) },
		Face:   s.face(mark),
		Avatar: s.avatar(mark),
	}
}

func (s *Screen) status() boardscreen.Status {
	say := words.Narrate(&s.now)
	status := boardscreen.Status{
		Mark: s.now.Board.Turn(), Opponent: s.opponent(), Headline: say.Headline(), Message: say.Message(),
	}
	practice := s.now.Record.Scoring == game.Practice
	if s.now.Trouble != nil {
		status.Alarm = true
		status.Message = words.Trouble(s.now.Trouble)
	}
	switch {
	case status.Alarm && practice:
		status.Note = lang.Text("play.practice-not-saved")
	case status.Alarm:
		status.Note = lang.Text("game.not-saved")
	case practice:
		status.Note = lang.Text("play.practice")
	default:
		status.Note = say.Draws()
	}
	return status
}

func (s *Screen) tools(can Actions) [3]boardscreen.Action {
	newGame := menu.Item{Label: lang.Text("play.new"), Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)}
	hint := can.Hint
	hint.Enabled = s.now.CanPlay // the menu bar's stays enabled, or the bar would be rebuilt at every move
	return [3]boardscreen.Action(boardscreen.ActionsOf(newGame, can.Undo, hint))
}

func (s *Screen) addResult(content *boardscreen.Content) {
	now := &s.now
	content.Mark = now.Winner
	content.State.Celebrate = personHasWon(now)
	review := lang.Text("action.review")
	if now.Winner != board3d.Blank && !personHasWon(now) { // between two people, "I" could be either
		review = lang.Text("review.why")
	}
	content.Actions = []boardscreen.Action{
		{Label: lang.Text("action.play-again"), Do: s.needs.Match.PlayAgain},
		{Label: review, Do: s.Review},
	}
	if content.Alarm { // nothing may hide why the game is not being saved
		return
	}
	s.addReward(&content.Status)
}

// addHelp shows what the coach has been asked for, on a person's turn.
func (s *Screen) addHelp(content *boardscreen.Content) {
	board := &s.now.Board
	if s.help.showValues {
		content.State.Values = s.needs.Knowledge.Values(*board)
	}
	switch {
	case s.help.hint != nil:
		s.addHint(content, s.help.hint)
	case s.help.wantHint:
		content.Message = lang.Text("hint.looking")
	case content.Alarm: // the message says why the game is not being saved
	case s.help.showValues:
		content.Message = valuesKey(board, content.State.Values)
	case s.help.showThreats && s.help.threatsAskedAt == board.Played():
		content.Message = lang.Text("play.threats-key")
	case s.offerLesson && board.Shape().Levels() > 1:
		content.Message = lang.Text("play.new-to-3d")
		content.Actions = []boardscreen.Action{{Label: lang.Text("lesson.title"), Do: s.startLesson}}
	}
}

func (s *Screen) addHint(content *boardscreen.Content, hint *coach.Hint) {
	board := s.now.Board
	content.Message, content.Detail = explain.Hint(&board, hint)
	content.State.Hints = []board3d.Cell{hint.Move}
	content.State.Trace, content.State.Danger = hint.Shown(&board)
	if hint.Verdict == engine.Win && hint.Reason != coach.WinsNow {
		showMe := func() { s.needs.ShowLine(board, hint.Move) }
		content.Actions = []boardscreen.Action{{Label: lang.Text("action.show-me"), Do: showMe}}
	}
}

// valuesKey explains the arrows on the squares, or why there are none.
func valuesKey(board *board3d.Board, values []engine.MoveValue) string {
	isProved := func(value engine.MoveValue) bool { return value.Verdict != engine.Unknown }
	switch {
	case !slices.ContainsFunc(values, isProved):
		return lang.Text("play.values-none")
	case board.Shape().Rules().MostLines:
		return lang.Text("play.values-key-lines")
	}
	return lang.Text("play.values-key")
}

func (s *Screen) startLesson() {
	s.offerLesson = false
	s.Nav.Go(nav.Lesson)
}
