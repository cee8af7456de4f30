package play

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

func (s *Screen) draw() {
	now, setup := &s.now, s.now.Record.Setup
	c := boardscreen.Content{
		State: boardview.State{Board: now.Board, Values: s.help.values, Threats: s.help.showThreats},
		Title: words.Rules(setup.Shape), Headline: s.headline(), Message: words.LastMove(&now.Board), Warning: words.Trouble(now.Trouble),
		Players: []boardscreen.Player{s.player(board3d.X, now.Tally.Wins), s.player(board3d.O, now.Tally.Losses)},
		Tools: []boardscreen.Action{
			{Label: "New Game", Do: s.Nav.To(nav.NewGame)},
			{Label: "Undo", Do: s.Undo, Disabled: !now.CanUndo},
			{Label: "Hint", Do: s.Hint, Disabled: !now.CanPlay()},
		},
		More: []boardscreen.Action{
			{Label: "Redo", Do: s.Redo, Disabled: !now.CanRedo},
			{Label: "Move values", Do: s.ToggleValues, Disabled: now.Over, On: s.help.showValues},
		},
	}
	if setup.Shape.CanDraw() {
		c.Title += " · " + words.Count(now.Tally.Draws, "draw")
	}
	if !now.Scored {
		c.Note = "Practice game: not scored"
	}
	if now.CanPlay() {
		c.State.Ghost = now.Board.Turn()
	}
	if loser := now.Record.Resigned; loser != board3d.Blank {
		c.Message = s.name(loser) + " resigned."
	}
	switch hint := s.help.hint; {
	case now.Over:
		c.Actions = []boardscreen.Action{{Label: "Play again", Do: s.needs.Match.PlayAgain}, {Label: "Review", Do: s.Review}}
	case hint != nil:
		c.State.Hints, c.State.Trace, c.Message = []board3d.Cell{hint.Move}, hint.Line, hint.Text
		if hint.Verdict == search.Win && hint.Reason != coach.WinsNow {
			c.Actions = []boardscreen.Action{{Label: "Show me", Do: func() { s.needs.ShowWin(now.Board, hint.Move) }}}
		}
	case s.help.wantHint:
		c.Message = "Looking for a hint…"
	}
	s.Present(c)
}

func (s *Screen) name(mark board3d.Square) string {
	return words.Player(s.now.Record.Setup, s.now.Names, mark)
}

func (s *Screen) player(mark board3d.Square, wins int) boardscreen.Player {
	return boardscreen.Player{Name: s.name(mark), Wins: wins, ToMove: !s.now.Over && s.now.Board.Turn() == mark}
}

func (s *Screen) headline() string {
	now, setup := &s.now, s.now.Record.Setup
	switch againstCPU := setup.X.CPU != setup.O.CPU; {
	case now.Over && now.Winner == board3d.Blank:
		return words.If(setup.Shape.Levels() == 1, "Cat's game: a draw", "A draw")
	case now.Over && againstCPU:
		return words.If(setup.Seat(now.Winner).CPU, "The CPU wins", "You win!")
	case now.Over:
		return s.name(now.Winner) + " wins!"
	case now.Thinking:
		return "The CPU is thinking…"
	case againstCPU:
		return "Your move"
	}
	return s.name(now.Board.Turn()) + " to move"
}
