package play

import (
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/words"
)

func (s *Screen) draw() {
	now := &s.now
	c := boardscreen.Content{
		State:   boardview.State{Board: now.Board, Values: s.help.values, Threats: s.help.showThreats},
		Players: []boardscreen.Player{s.player(board3d.X, now.Tally.Wins), s.player(board3d.O, now.Tally.Losses)},
		Status: boardscreen.Status{
			Mark: now.Board.Turn(), Headline: s.headline(), Message: words.LastMove(&now.Board), Note: s.note(),
		},
		Moves: boardscreen.Moves{Game: now.Record, Shown: now.Board.Played()},
		Tools: [...]boardscreen.Action{
			{Label: "New", Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)},
			{Label: "Undo", Icon: icon.Undo, Do: s.Undo, Disabled: !now.CanUndo},
			{Label: "Hint", Icon: icon.Bulb, Do: s.Hint, Disabled: !now.CanPlay()},
		},
		More: []boardscreen.Action{
			{Label: "Redo", Icon: icon.Redo, Do: s.Redo, Disabled: !now.CanRedo},
			{Label: "Move values", Icon: icon.Bars, Do: s.ToggleValues, Disabled: now.Over, On: s.help.showValues},
			{Label: "Threats", Icon: icon.Warning, Do: s.ToggleThreats, Disabled: now.Over, On: s.help.showThreats},
			{Label: "Review", Icon: icon.Search, Do: s.Review, Disabled: now.Board.Played() == 0},
			{Label: "Resign", Icon: icon.Flag, Do: s.Resign, Disabled: !now.CanResign},
		},
	}
	if now.CanPlay() {
		c.State.Ghost = now.Board.Turn()
	}
	if loser := now.Record.Resigned; loser != board3d.Blank {
		c.Message = words.Player(now.Record.Setup, now.Names, loser) + " resigned."
	}
	if c.Alarm = now.Trouble != nil; c.Alarm {
		c.Note, c.Message = words.If(now.Scored, "Not saved", "Practice, not saved"), words.Trouble(now.Trouble)
	}
	switch hint := s.help.hint; {
	case now.Over:
		c.Mark, c.State.Celebrate = now.Winner, effectOf(now) == sound.Win
		c.Actions = []boardscreen.Action{{Label: "Play again", Do: s.needs.Match.PlayAgain}, {Label: "Review", Do: s.Review}}
		if offer := s.offer(); offer.Do != nil && !c.Alarm {
			c.Offer, c.Note = offer, ""
		}
	case hint != nil:
		c.State.Hints, c.State.Trace, c.Message = []board3d.Cell{hint.Move}, hint.Line, words.AsLabelled(hint.Text, now.Board.Shape())
		if hint.Verdict == search.Win && hint.Reason != coach.WinsNow {
			c.Actions = []boardscreen.Action{{Label: "Show me", Do: func() { s.needs.ShowWin(now.Board, hint.Move) }}}
		}
	case s.help.wantHint:
		c.Message = "Looking for a hint…"
	case s.help.showValues && !c.Alarm:
		c.Message = "An arrow up wins and one down loses, in that many moves."
	}
	s.Present(c)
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
		return "Practice"
	case effectOf(now) == sound.Win && streak > 1:
		return fmt.Sprint(streak, " wins running")
	case now.Tally.Draws > 0:
		return words.Count(now.Tally.Draws, "draw")
	}
	return ""
}

func (s *Screen) headline() string {
	now, setup := &s.now, s.now.Record.Setup
	switch againstCPU := setup.AgainstCPU(); {
	case now.Over && now.Winner == board3d.Blank:
		return words.If(setup.Shape.Levels() == 1, "Cat's game: a draw", "A draw")
	case now.Over && againstCPU:
		return words.If(setup.Seat(now.Winner).CPU, "The CPU wins", "You win!")
	case now.Over:
		return words.Short(s.name(now.Winner)) + " wins!"
	case now.Thinking:
		return "The CPU is thinking…"
	case againstCPU:
		return "Your move"
	}
	return words.Short(s.name(now.Board.Turn())) + " to move"
}
