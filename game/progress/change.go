package progress

import (
	"slices"

	"tictactoe3d/game"
	"tictactoe3d/player"
)

// Change is the difference that one game has made.
type Change struct {
	FirstWin bool // against this level, on this board
	NewStar  bool
	// Before and After are the ratings without the game and with it. Each is 0 if there is none.
	Before, After int
	// Next is the opponent to offer. It is the game's own unless the result points the same way as the
	// rating, so a win never leads to an easier one, nor a loss to a harder.
	Next player.Level
}

// ChangeBy returns the difference that one of the history's games has made.
func (h History) ChangeBy(g game.Summary) Change {
	after := h.Progress()
	h.Games = slices.DeleteFunc(slices.Clone(h.Games), func(other game.Summary) bool { return other.ID == g.ID })
	before := h.Progress()

	level := g.Setup.CPULevel()
	result, started := resultOf(g)
	was, is := before.Ladder[level], after.Ladder[level]
	change := Change{
		FirstWin: is.beaten() && !was.beaten(),
		NewStar:  is.star(started).Earned() && !was.star(started).Earned(),
		Before:   before.Rating(),
		After:    after.Rating(),
		Next:     max(level, after.Next),
	}
	if result == player.Loss {
		change.Next = min(level, after.Next)
	}
	return change
}
