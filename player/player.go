// Package player holds the two kinds of player: a person, whose input it
// collects, and the CPU at nine levels.
package player

import "tictactoe3d/board3d"

// Player is one of a game's two sides: a *HumanPlayer or a *CPUPlayer.
type Player interface {
	// Mark returns the mark that the player places.
	Mark() board3d.Square
}
