package coach

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/search"
)

// Puzzle is a position in which X is to move and win.
type Puzzle struct {
	Game  game.Record // the plausible game that leads to it
	Moves int         // X's moves, the winning one included
	// ByThreats makes the task to win by threats alone, which takes at least
	// Moves. Otherwise Moves is the true shortest win, by any means.
	ByThreats bool
}

// exactCubeMoves is the longest win on a large cube that is quick to prove shortest.
const exactCubeMoves = 4

func byThreats(shape *board3d.Shape, moves int) bool {
	return !search.Exact(shape) && (shape.Levels() == 1 || moves > exactCubeMoves)
}

// Track is a board on which puzzles are set, and the range of their lengths.
type Track struct {
	Shape             *board3d.Shape
	Shortest, Longest int
}

// Tracks returns the boards that the window offers puzzles on.
func Tracks() []Track {
	gomoku, err := board3d.NewShape(board3d.Spec{Side: 15})
	if err != nil {
		panic("coach: " + err.Error())
	}
	return []Track{{board3d.Cube(), 2, 4}, {board3d.Qubic(), 2, 10}, {gomoku, 2, 6}}
}
