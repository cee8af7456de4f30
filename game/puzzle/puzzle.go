// Package puzzle makes puzzles, judges the moves that are tried in them, and finds more in a player's own games.
package puzzle

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/engine"
)

// Puzzle is a position in which X is to move and win, or to find the only defence.
type Puzzle struct {
	Game  game.Record // the plausible game that leads to it
	Moves int         // X's moves, the winning one included
	// ByThreats makes the task to win by threats alone, which takes at least
	// Moves. Otherwise Moves is the true shortest win, by any means.
	ByThreats bool
	// Defend makes the task to find the one move after which O has no win in Moves of its own.
	Defend bool
}

// exactCubeMoves is the longest win on a large cube that is quick to prove shortest.
const exactCubeMoves = 4

// byThreats reports whether a puzzle is to be won by threats alone, which is so where
// proving the shortest win by any means would take too long.
func byThreats(shape *board3d.Shape, moves int) bool {
	return shape.Rules().Plain() && !engine.Exact(shape) && (shape.Levels() == 1 || moves > exactCubeMoves)
}

// withXToMove returns a game of moves, begun by whichever side leaves X to move.
func withXToMove(shape *board3d.Shape, moves []board3d.Cell) game.Record {
	first := board3d.X
	if len(moves)%2 == 1 {
		first = board3d.O
	}
	return game.Record{Setup: game.Setup{Shape: shape, First: first}, Moves: moves}
}
