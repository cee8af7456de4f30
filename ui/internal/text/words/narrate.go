package words

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
)

// Narrator words a game between two devices for the player whose view it holds.
type Narrator struct {
	In
	remote.View
}

// Player names whoever plays mark.
func (n Narrator) Player(mark board3d.Square) string {
	return cmp.Or(n.Names.Of(mark), n.Text("players.unnamed", Mark(mark)))
}

// OfFriend returns a message that has the other player's name in it.
func (n Narrator) OfFriend(id lang.ID) string {
	return n.Text(id, lang.With{"Name": Short(n.Player(n.You.Other()))})
}

// outcome chooses among the sentences for a win, a loss and a draw.
func (n Narrator) outcome(finished game.Record, won, lost, drawn lang.ID) string {
	winner, _ := finished.Result()
	switch winner {
	case board3d.Blank:
		return n.OfFriend(drawn)
	case n.You:
		return n.OfFriend(won)
	}
	return n.OfFriend(lost)
}

// Headline gives the result, or whose turn it is.
func (n Narrator) Headline() string {
	if _, over := n.Game.Result(); over {
		return n.outcome(n.Game, "play.you-win", "friend.wins", "game.drawn")
	}
	board := n.Game.Board()
	if board.Turn() == n.You {
		return n.Text("game.your-move")
	}
	return n.OfFriend("game.to-move")
}

// Message says what happened last.
func (n Narrator) Message() string {
	board := n.Game.Board()
	switch {
	case n.Game.Resigned != board3d.Blank:
		if n.Game.Resigned == n.You {
			return n.Text("play.you-resigned")
		}
		return n.OfFriend("play.resigned")
	case board.Played() == 0 && n.Previous != nil:
		return n.outcome(*n.Previous, "friend.you-won-last", "friend.won-last", "friend.drew-last")
	default:
		return n.LastMove(&board)
	}
}

// Draws counts the drawn games, and is empty if there are none.
func (n Narrator) Draws() string {
	if n.Score.Draws <= 0 {
		return ""
	}
	return n.Count("play.draws", n.Score.Draws)
}
