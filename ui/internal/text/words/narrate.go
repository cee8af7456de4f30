package words

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
)

// Narrator speaks to the player whose view it is.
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
	return n.OfFriend(map[board3d.Square]lang.ID{n.You: won, n.You.Other(): lost, board3d.Blank: drawn}[winner])
}

// Headline gives the result, or whose turn it is.
func (n Narrator) Headline() string {
	if _, over := n.Game.Result(); over {
		return n.outcome(n.Game, "play.you-win", "friend.wins", "game.drawn")
	}
	board := n.Game.Board()
	return n.OfFriend(If(board.Turn() == n.You, "game.your-move", "game.to-move"))
}

// Message says what happened last.
func (n Narrator) Message() string {
	switch board := n.Game.Board(); {
	case n.Game.Resigned != board3d.Blank:
		return n.OfFriend(If(n.Game.Resigned == n.You, "play.you-resigned", "play.resigned"))
	case board.Played() == 0 && n.Previous != nil:
		return n.outcome(*n.Previous, "friend.you-won-last", "friend.won-last", "friend.drew-last")
	default:
		return n.LastMove(&board)
	}
}

// Draws counts the drawn games, and is empty if there are none.
func (n Narrator) Draws() string {
	return If(n.Score.Draws > 0, n.Count("play.draws", n.Score.Draws), "")
}
