package twodevices

import (
	"errors"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/words"
)

// Update draws the latest view.
func (s *Screen) Update() {
	view, board := s.view, s.view.Game.Board()
	winner, over := view.Game.Result()
	review := boardscreen.Action{Label: reviewLabel, Icon: icon.Search, Do: func() { s.needs.ShowReview(view.Game) }, Disabled: !over || board.Played() == 0}
	c := boardscreen.Content{
		State:   boardview.State{Board: board, Celebrate: winner == view.You},
		Players: []boardscreen.Player{s.player(board3d.X, !over && board.Turn() == board3d.X), s.player(board3d.O, !over && board.Turn() == board3d.O)},
		Status:  boardscreen.Status{Mark: board.Turn(), Message: s.message(&board), Note: s.note(&board)},
		Moves:   boardscreen.Moves{Game: view.Game, Shown: board.Played()},
		Tools: [...]boardscreen.Action{
			{Label: newLabel, Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)},
			{Label: nameLabel, Icon: icon.People, Do: s.Rename},
			{Label: resignLabel, Icon: icon.Flag, Do: s.resign, Disabled: over},
		},
		More: []boardscreen.Action{review, {Label: yourName, Icon: icon.People, Do: s.Rename}, {Label: endLabel, Icon: icon.Cross, Do: s.end}},
	}
	if s.needs.Links != nil {
		c.Tools[1] = boardscreen.Action{Label: inviteLabel, Icon: icon.Grid, Do: s.invite}
	}
	switch {
	case over:
		c.Mark, c.Headline = winner, s.outcome(view.Game, youWin, theyWin, drawn)
		if c.Actions = []boardscreen.Action{{Label: againLabel, Do: s.playAgain}}; !review.Disabled {
			c.Actions = append(c.Actions, review)
		}
	case board.Turn() == view.You:
		c.State.Ghost, c.Headline = view.You, yourMove
	default:
		c.Headline = fmt.Sprintf(theirMove, s.shortName(board.Turn()))
	}
	switch trouble := s.needs.Trouble(); {
	case view.Lost != nil:
		c.Alarm, c.Note, c.Message = true, offlineNote, explain(view.Lost, unreachable, noGame)
	case trouble != nil:
		c.Alarm, c.Note, c.Message = true, unsavedNote, words.Trouble(trouble)
	case view.Away && over: // how it ended is still to be read
		c.Alarm, c.Note = true, leftNote
	case view.Away:
		c.Alarm, c.Note, c.Message = true, awayNote, fmt.Sprintf(theyAreAway, s.shortName(view.You.Other()))
	}
	s.Present(c)
}

// explain chooses the sentence for a host that gives no game.
func explain(err error, unreachable, noGame string) string {
	switch {
	case errors.Is(err, remote.ErrNoGame):
		return noGame
	case errors.Is(err, remote.ErrBadState):
		return notAGame
	}
	return unreachable
}

func (s *Screen) name(mark board3d.Square) string {
	if mark == s.view.You && s.view.Names.Of(mark) == "" {
		return yourSeat
	}
	return words.Player(s.view.Game.Setup, s.view.Names, mark)
}

func (s *Screen) shortName(mark board3d.Square) string { return words.Short(s.name(mark)) }

func (s *Screen) player(mark board3d.Square, toMove bool) boardscreen.Player {
	p := boardscreen.Player{Name: s.name(mark), Wins: s.view.Score.Wins(mark), ToMove: toMove, Edit: func() {}}
	if mark == s.view.You {
		p.Edit = s.Rename
	}
	return p
}

// outcome chooses among the sentences for a win, a loss and a draw.
func (s *Screen) outcome(finished game.Record, won, lost, drawn string) string {
	switch winner, _ := finished.Result(); winner {
	case s.view.You:
		return won
	case board3d.Blank:
		return drawn
	default:
		return fmt.Sprintf(lost, s.shortName(winner))
	}
}

func (s *Screen) message(board *board3d.Board) string {
	switch loser := s.view.Game.Resigned; {
	case loser == s.view.You:
		return youResigned
	case loser != board3d.Blank:
		return fmt.Sprintf(theyResigned, s.shortName(loser))
	case board.Played() == 0 && s.view.Previous != nil:
		return s.outcome(*s.view.Previous, youWonLast, theyWonLast, drewLast)
	}
	return words.LastMove(board)
}

func (s *Screen) note(board *board3d.Board) string {
	switch {
	case board.Shape().Rules().MostLines:
		return fmt.Sprintf(lineCounts, len(board.FullLines(board3d.X)), len(board.FullLines(board3d.O)))
	case s.view.Score.Draws > 0:
		return fmt.Sprintf(drawCount, s.view.Score.Draws)
	}
	return ""
}
