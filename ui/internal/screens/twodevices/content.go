package twodevices

import (
	"cmp"
	"errors"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Update draws the latest view.
func (s *Screen) Update() {
	record := s.view.Record
	board := record.Board()
	winner, over := record.Result()

	state := boardview.State{Board: board, Celebrate: winner == s.view.You}
	if s.awaitsAnswer() {
		state.Board = board.After(s.sent.Square)
	} else if !over && board.Turn() == s.view.You {
		state.Ghost = s.view.You
	}
	review := s.reviewAction()
	s.Present(boardscreen.Content{
		State: state,
		Players: []boardscreen.Player{
			s.player(board3d.X, !over && board.Turn() == board3d.X),
			s.player(board3d.O, !over && board.Turn() == board3d.O),
		},
		Status: s.status(board.Turn(), review),
		Moves:  boardscreen.Moves{Game: record, Shown: board.Played()},
		Tools:  s.tools(over),
		More: []boardscreen.Action{
			review,
			{Label: lang.Text("players.who"), Icon: icon.People, Do: s.ChoosePlayer},
			{Label: lang.Text("friend.close"), Icon: icon.Cross, Do: s.end},
		},
	})
}

func (s *Screen) narrator() words.Narrator {
	return words.Narrator{In: words.In{Language: lang.Current()}, Snapshot: &s.view.Snapshot, You: s.view.You}
}

// player describes one side. Each person can change only their own name.
func (s *Screen) player(mark board3d.Square, toMove bool) boardscreen.Player {
	p := boardscreen.Player{
		Name:   s.narrator().Player(mark),
		Wins:   s.view.Wins(mark),
		ToMove: toMove,
		Edit:   func() {},
	}
	if mark == s.view.You {
		p.Name = cmp.Or(s.view.Record.People.Of(mark).Name, lang.Text("players.you"))
		p.Edit = s.ChoosePlayer
	}
	return p
}

func (s *Screen) tools(over bool) [3]boardscreen.Action {
	middle := boardscreen.Action{Label: lang.Text("friend.name"), Icon: icon.People, Do: s.ChoosePlayer}
	if s.isHost() {
		middle = boardscreen.Action{Label: lang.Text("friend.link"), Icon: icon.Grid, Do: s.invite}
	}
	return [3]boardscreen.Action{
		{Label: lang.Text("play.new"), Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)},
		middle,
		{Label: lang.Text("action.resign"), Icon: icon.Flag, Do: s.resign, Disabled: over},
	}
}

func (s *Screen) reviewAction() boardscreen.Action {
	record := s.view.Record
	winner, over := record.Result()
	label := lang.Text("action.review")
	if winner == s.view.You.Other() {
		label = lang.Text("review.why")
	}
	return boardscreen.Action{
		Label:    label,
		Icon:     icon.Search,
		Do:       func() { s.needs.ShowReview(record) },
		Disabled: !over || len(record.Moves) == 0,
	}
}

func (s *Screen) status(turn board3d.Square, review boardscreen.Action) boardscreen.Status {
	narrator := s.narrator()
	status := boardscreen.Status{
		Mark:     turn,
		Headline: narrator.Headline(),
		Message:  narrator.Message(),
		Note:     narrator.Draws(),
	}
	winner, over := s.view.Record.Result()
	if over {
		status.Mark = winner
		status.Actions = []boardscreen.Action{{Label: lang.Text("action.play-again"), Do: s.playAgain}}
		if !review.Disabled {
			status.Actions = append(status.Actions, review)
		}
	}
	if note, message := s.warning(over); note != "" {
		status.Alarm = true
		status.Note = note
		status.Message = cmp.Or(message, status.Message)
	}
	return status
}

// warning returns a few words on the most serious trouble, and perhaps a sentence
// that explains it. Both are empty if all is well.
func (s *Screen) warning(over bool) (note, message string) {
	saveErr := s.needs.SaveError()
	switch {
	case s.view.ConnectionErr != nil:
		cause := connectionMessage(s.view.ConnectionErr, "friend.unreachable", "friend.closed")
		return lang.Text("friend.offline"), cause
	case saveErr != nil:
		return lang.Text("game.not-saved"), words.Trouble(saveErr)
	case s.view.Away && over:
		return lang.Text("friend.has-left"), "" // the message goes on saying how the game ended
	case s.view.Away:
		return lang.Text("friend.is-away"), s.narrator().AboutOpponent("friend.away")
	default:
		return "", ""
	}
}

// connectionMessage says why a host gave no game.
func connectionMessage(err error, ifUnreachable, ifNoGame lang.ID) string {
	switch {
	case errors.Is(err, remote.ErrNoGame):
		return lang.Text(ifNoGame)
	case errors.Is(err, remote.ErrBadState):
		return lang.Text("friend.not-a-game")
	default:
		return lang.Text(ifUnreachable)
	}
}
