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
	view, board, say := s.view, s.view.Game.Board(), s.narrator()
	winner, over := view.Game.Result()
	review := boardscreen.Action{Label: lang.Text(words.If(winner == view.You.Other(), "review.why", "action.review")), Icon: icon.Search, Do: func() { s.needs.ShowReview(view.Game) }, Disabled: !over || board.Played() == 0}
	c := boardscreen.Content{
		State:   boardview.State{Board: board, Celebrate: winner == view.You},
		Players: []boardscreen.Player{s.player(board3d.X, !over && board.Turn() == board3d.X), s.player(board3d.O, !over && board.Turn() == board3d.O)},
		Status:  boardscreen.Status{Mark: board.Turn(), Headline: say.Headline(), Message: say.Message(), Note: say.Draws()},
		Moves:   boardscreen.Moves{Game: view.Game, Shown: board.Played()},
		Tools: [...]boardscreen.Action{
			{Label: lang.Text("play.new"), Icon: icon.Plus, Do: s.Nav.To(nav.NewGame)},
			{Label: lang.Text("friend.name"), Icon: icon.People, Do: s.Rename},
			{Label: lang.Text("action.resign"), Icon: icon.Flag, Do: s.resign, Disabled: over},
		},
		More: []boardscreen.Action{review, {Label: lang.Text("names.yours"), Icon: icon.People, Do: s.Rename}, {Label: lang.Text("friend.close"), Icon: icon.Cross, Do: s.end}},
	}
	if s.needs.Links != nil {
		c.Tools[1] = boardscreen.Action{Label: lang.Text("friend.link"), Icon: icon.Grid, Do: s.invite}
	}
	switch {
	case over:
		c.Mark = winner
		if c.Actions = []boardscreen.Action{{Label: lang.Text("action.play-again"), Do: s.playAgain}}; !review.Disabled {
			c.Actions = append(c.Actions, review)
		}
	case board.Turn() == view.You:
		c.State.Ghost = view.You
	}
	switch trouble := s.needs.Trouble(); {
	case view.Lost != nil:
		c.Alarm, c.Note, c.Message = true, lang.Text("friend.offline"), refusal(view.Lost, lang.Text("friend.unreachable"), lang.Text("friend.closed"))
	case trouble != nil:
		c.Alarm, c.Note, c.Message = true, lang.Text("game.not-saved"), words.Trouble(trouble)
	case view.Away && over: // how it ended is still to be read
		c.Alarm, c.Note = true, lang.Text("friend.has-left")
	case view.Away:
		c.Alarm, c.Note, c.Message = true, lang.Text("friend.is-away"), say.OfFriend("friend.away")
	}
	s.Present(c)
}

// refusal chooses the sentence for a host that gives no game.
func refusal(err error, ifUnreachable, ifNoGame string) string {
	switch {
	case errors.Is(err, remote.ErrNoGame):
		return ifNoGame
	case errors.Is(err, remote.ErrBadState):
		return lang.Text("friend.not-a-game")
	}
	return ifUnreachable
}

func (s *Screen) narrator() words.Narrator {
	return words.Narrator{In: words.In{Language: lang.Current()}, View: s.view}
}

func (s *Screen) player(mark board3d.Square, toMove bool) boardscreen.Player {
	p := boardscreen.Player{Name: s.narrator().Player(mark), Wins: s.view.Score.Wins(mark), ToMove: toMove, Edit: func() {}}
	if mark == s.view.You {
		p.Name, p.Edit = cmp.Or(s.view.Names.Of(mark), lang.Text("players.you")), s.Rename
	}
	return p
}
