package analysis

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// variation is a line of play that may branch off from a game, and a position on that line.
type variation struct {
	setup     game.Setup
	gameMoves []board3d.Cell // the moves of the game, which never change
	given     int            // how many of those were set up
	moves     []board3d.Cell // the line that is being explored
	shown     int            // how many of its moves are on the board
}

// newVariation returns a game's own line, at the position after shown moves.
func newVariation(record game.Record, shown int) variation {
	moves := record.Moves
	return variation{setup: record.Setup, gameMoves: moves, given: record.Given, moves: moves, shown: shown}
}

// recordOf returns the first n moves of the line as a game.
func (v *variation) recordOf(n int) game.Record {
	return game.Record{Setup: v.setup, Moves: slices.Clone(v.moves[:n]), Given: min(v.given, v.commonMoves(), n)}
}

// board returns the position shown.
func (v *variation) board() board3d.Board {
	return v.recordOf(v.shown).Board()
}

// play makes a legal move in the position shown. If it is the line's next move,
// the rest of the line is kept. Any other move replaces the rest.
func (v *variation) play(cell board3d.Cell) {
	followsLine := v.shown < len(v.moves) && v.moves[v.shown] == cell
	if !followsLine {
		// The clone keeps append from writing over gameMoves.
		v.moves = append(slices.Clone(v.moves[:v.shown]), cell)
	}
	v.shown++

	// A line that agrees with the game all the way gets the rest of the game back.
	if v.commonMoves() == len(v.moves) {
		v.moves = v.gameMoves
	}
}

// commonMoves returns how many moves the line and the game share before they differ.
func (v *variation) commonMoves() int {
	n := 0
	for n < len(v.moves) && n < len(v.gameMoves) && v.moves[n] == v.gameMoves[n] {
		n++
	}
	return n
}

// hasLeftGame reports whether there is a game, and the line has branched off from it.
func (v *variation) hasLeftGame() bool {
	return len(v.gameMoves) > 0 && v.commonMoves() < len(v.moves)
}

// returnToGame drops the line for the game's own. If the position shown lay on
// the branch, it goes back to where the branch began.
func (v *variation) returnToGame() {
	v.shown = min(v.shown, v.commonMoves())
	v.moves = v.gameMoves
}
