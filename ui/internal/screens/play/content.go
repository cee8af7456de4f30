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
	"tictactoe3d/ui/internal/widgets/nav"
)

func (s *Screen) draw() {
	now := &s.now
	content := boardscreen.Content{
		State:   boardview.State{Board: now.Board, Threats: s.help.showThreats},
		Players: []boardscreen.Player{s.player(board3d.X), s.player(board3d.O)},
		Status:  s.status(),
		Moves:   boardscreen.Moves{Game: now.Record, Shown: now.Board.Played()},
		Tools:   s.tools(),
		More:    s.moreActions(),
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

func (s *Screen) player(mark board3d.Square) boardscreen.Player {
	return boardscreen.Player{
		Name:   words.Narrate(&s.now).Player(mark),
		Wins:   s.now.Wins(mark),
		ToMove: !s.now.Over && s.now.Board.Turn() == mark,
		Edit:   func() { s.needs.EditPlayer(mark) },
	}
}

func (s *Screen) status() boardscreen.Status {
	say := words.Narrate(&s.now)
	status := boardscreen.Status{Mark: s.now.Board.Turn(), Headline: say.Headline(), Message: say.Message()}
	practice := s.now.Record.Scoring == game.Practice
	streak := max(s.now.Score.Streak, -s.now.Score.Streak)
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
	case personHasWon(&s.now) && streak > 1:
		status.Note = lang.Count("play.running", streak)
	default:
		status.Note = say.Draws()
	}
	return status
}

func (s *Screen) tools() [3]boardscreen.Action {
	return [...]boardscreen.Action{
		{Label: lang.Text("play.new"), Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)},
		{Label: lang.Text("action.undo"), Icon: icon.Undo, Do: s.Undo, Disabled: !s.now.Record.CanUndo()},
		{Label: lang.Text("action.hint"), Icon: icon.Bulb, Do: s.Hint, Disabled: !s.now.CanPlay()},
	}
}

func (s *Screen) moreActions() []boardscreen.Action {
	now, help := &s.now, &s.help
	return []boardscreen.Action{
		{Label: lang.Text("action.redo"), Icon: icon.Redo, Do: s.Redo, Disabled: !now.Record.CanRedo()},
		{Label: lang.Text("play.values"), Icon: icon.Bars, Do: s.ToggleValues, Disabled: now.Over, On: help.showValues},
		{
			Label: lang.Text("play.threats"), Icon: icon.Warning, Do: s.ToggleThreats,
			Disabled: now.Over, On: help.showThreats,
		},
		{Label: lang.Text("action.review"), Icon: icon.Search, Do: s.Review, Disabled: now.Board.Played() == 0},
		{Label: lang.Text("action.resign"), Icon: icon.Flag, Do: s.Resign, Disabled: !now.CanResign()},
	}
}

func (s *Screen) addResult(content *boardscreen.Content) {
	now := &s.now
	content.Mark = now.Winner
	content.State.Celebrate = personHasWon(now)
	review := lang.Text("action.review")
	if now.Winner != board3d.Blank && explain.Reader(now.Record) == now.Winner.Other() {
		review = lang.Text("review.why")
	}
	content.Actions = []boardscreen.Action{
		{Label: lang.Text("action.play-again"), Do: s.needs.Match.PlayAgain},
		{Label: review, Do: s.Review},
	}
	if offer, earned := s.offer(); earned && !content.Alarm {
		content.Offer = offer
		content.Note = ""
	}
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
	case s.offerLesson && board.Shape().Levels() > 1:
		content.Message = lang.Text("play.new-to-3d")
		content.Actions = []boardscreen.Action{{Label: lang.Text("lesson.title"), Do: s.startLesson}}
	}
}

func (s *Screen) addHint(content *boardscreen.Content, hint *coach.Hint) {
	board := s.now.Board
	content.Message, content.Detail = explain.Hint(&board, hint)
	content.State.Hints = []board3d.Cell{hint.Move}
	if hint.Reason == coach.Blocks {
		content.State.Danger = true
		for _, threat := range hint.Threats {
			content.State.Trace = append(content.State.Trace, board.Completes(threat, board.Turn().Other()))
		}
	} else {
		content.State.Trace = []board3d.Line{hint.Line}
	}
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
