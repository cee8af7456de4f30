package play

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

func (s *Screen) draw() {
	now := &s.now
	c := boardscreen.Content{
		State:   boardview.State{Board: now.Board, Threats: s.help.showThreats},
		Players: []boardscreen.Player{s.player(board3d.X, now.Tally.Wins), s.player(board3d.O, now.Tally.Losses)},
		Status: boardscreen.Status{
			Mark: now.Board.Turn(), Headline: s.headline(), Message: words.LastMove(&now.Board), Note: s.note(),
		},
		Moves: boardscreen.Moves{Game: now.Record, Shown: now.Board.Played()},
		Tools: [...]boardscreen.Action{
			{Label: lang.Text("play.new"), Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)},
			{Label: lang.Text("action.undo"), Icon: icon.Undo, Do: s.Undo, Disabled: !now.CanUndo},
			{Label: lang.Text("action.hint"), Icon: icon.Bulb, Do: s.Hint, Disabled: !now.CanPlay()},
		},
		More: []boardscreen.Action{
			{Label: lang.Text("action.redo"), Icon: icon.Redo, Do: s.Redo, Disabled: !now.CanRedo},
			{Label: lang.Text("play.values"), Icon: icon.Bars, Do: s.ToggleValues, Disabled: now.Over, On: s.help.showValues},
			{Label: lang.Text("play.threats"), Icon: icon.Warning, Do: s.ToggleThreats, Disabled: now.Over, On: s.help.showThreats},
			{Label: lang.Text("action.review"), Icon: icon.Search, Do: s.Review, Disabled: now.Board.Played() == 0},
			{Label: lang.Text("action.resign"), Icon: icon.Flag, Do: s.Resign, Disabled: !now.CanResign},
		},
	}
	if now.CanPlay() {
		c.State.Ghost = now.Board.Turn()
	}
	if loser := now.Record.Resigned; loser != board3d.Blank {
		c.Message = lang.Text(words.If(now.Record.Setup.AgainstCPU(), "play.you-resigned", "play.resigned"), lang.With{"Name": s.name(loser)})
	}
	if c.Alarm = now.Trouble != nil; c.Alarm {
		c.Note, c.Message = lang.Text(words.If(now.Scored, "game.not-saved", "play.practice-not-saved")), words.Trouble(now.Trouble)
	}
	switch {
	case now.Over:
		s.showResult(&c)
	case now.CanPlay():
		s.showHelp(&c)
	}
	s.Present(c)
}

func (s *Screen) showResult(c *boardscreen.Content) {
	now := &s.now
	lost := now.Winner != board3d.Blank && explain.Reader(now.Record) == now.Winner.Other()
	c.Mark, c.State.Celebrate = now.Winner, effectOf(now) == sound.Win
	c.Actions = []boardscreen.Action{
		{Label: lang.Text("action.play-again"), Do: s.needs.Match.PlayAgain},
		{Label: lang.Text(words.If(lost, "review.why", "action.review")), Do: s.Review},
	}
	if offer := s.offer(); offer.Do != nil && !c.Alarm {
		c.Offer, c.Note = offer, ""
	}
}

func (s *Screen) showHelp(c *boardscreen.Content) {
	board := &s.now.Board
	if s.help.showValues {
		c.State.Values = s.needs.Knowledge.Values(*board)
	}
	switch hint := s.help.hint; {
	case hint != nil:
		c.State.Hints, c.State.Trace = []board3d.Cell{hint.Move}, []board3d.Line{hint.Line}
		if c.Message, c.Detail = explain.Hint(board, hint); hint.Reason == coach.Blocks {
			c.State.Trace, c.State.Danger = nil, true
			for _, threat := range hint.Threats {
				c.State.Trace = append(c.State.Trace, board.Completes(threat, board.Turn().Other()))
			}
		}
		if hint.Verdict == search.Win && hint.Reason != coach.WinsNow {
			c.Actions = []boardscreen.Action{{Label: lang.Text("action.show-me"), Do: func() { s.needs.ShowLine(*board, hint.Move) }}}
		}
	case s.help.wantHint:
		c.Message = lang.Text("hint.looking")
	case c.Alarm:
	case s.help.showValues && !slices.ContainsFunc(c.State.Values, func(m search.MoveValue) bool { return m.Verdict != search.Unknown }):
		c.Message = lang.Text("play.values-none")
	case s.help.showValues:
		c.Message = lang.Text(words.If(board.Shape().Rules().MostLines, "play.values-key-lines", "play.values-key"))
	case s.newcomer && board.Shape().Levels() > 1:
		c.Message, c.Actions = lang.Text("play.new-to-3d"), []boardscreen.Action{{Label: lang.Text("lesson.title"), Do: s.learn}}
	}
}

func (s *Screen) learn() {
	s.newcomer = false
	s.Nav.Go(nav.Lesson)
}

func (s *Screen) name(mark board3d.Square) string {
	names := s.now.Names
	if own := s.needs.Settings.Settings().SoloName; s.now.Record.Setup.Seat(mark.Other()).CPU {
		names = game.Names{X: own, O: own}
	}
	return words.Player(s.now.Record.Setup, names, mark)
}

func (s *Screen) player(mark board3d.Square, wins int) boardscreen.Player {
	return boardscreen.Player{Name: s.name(mark), Wins: wins, ToMove: !s.now.Over && s.now.Board.Turn() == mark, Edit: func() { s.needs.EditPlayer(mark) }}
}

func (s *Screen) note() string {
	switch now, streak := &s.now, max(s.now.Tally.Streak, -s.now.Tally.Streak); {
	case !now.Scored:
		return lang.Text("play.practice")
	case effectOf(now) == sound.Win && streak > 1:
		return lang.Count("play.running", streak)
	case now.Tally.Draws > 0:
		return lang.Count("play.draws", now.Tally.Draws)
	}
	return ""
}

func (s *Screen) headline() string {
	now, setup := &s.now, s.now.Record.Setup
	switch againstCPU := setup.AgainstCPU(); {
	case now.Over && now.Winner == board3d.Blank:
		return lang.Text(words.If(setup.Shape.Levels() == 1, "play.cats-game", "game.drawn"))
	case now.Over && againstCPU:
		return lang.Text(words.If(setup.Seat(now.Winner).CPU, "play.cpu-wins", "play.you-win"))
	case now.Over:
		return lang.Text("play.wins", lang.With{"Name": words.Short(s.name(now.Winner))})
	case now.Thinking:
		return lang.Text("play.thinking")
	case againstCPU:
		return lang.Text("game.your-move")
	}
	return lang.Text("game.to-move", lang.With{"Name": words.Short(s.name(now.Board.Turn()))})
}
