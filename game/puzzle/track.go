package puzzle

import "tictactoe3d/board3d"

// Track is a board on which puzzles are set, and the range of their lengths.
type Track struct {
	Shape             *board3d.Shape
	Shortest, Longest int
}

// Tracks returns the boards that the window offers puzzles on.
func Tracks() []Track {
	return []Track{
		{Shape: board3d.Cube(), Shortest: 2, Longest: 4},
		{Shape: board3d.Qubic(), Shortest: 2, Longest: 10},
		{Shape: board3d.Gomoku(), Shortest: 2, Longest: 6},
		{Shape: board3d.DropFour(), Shortest: 2, Longest: 5},
		{Shape: board3d.FourInARow(), Shortest: 2, Longest: 6},
	}
}

// Key names the track in saved data.
func (t Track) Key() string {
	if t.Shape.Rules().Gravity {
		return t.Shape.Size() + " gravity"
	}
	return t.Shape.Size()
}
