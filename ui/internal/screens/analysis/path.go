package analysis

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// path is a line of play that may have left a game's own, and a place on it.
type path struct {
	game  game.Record
	moves []board3d.Cell
	shown int
}

func pathOf(record game.Record, shown int) path {
	return path{game.Record{Setup: record.Setup, Moves: record.Moves}, record.Moves, shown}
}

// record returns the first so many moves as a game.
func (p *path) record(moves int) game.Record {
	return game.Record{Setup: p.game.Setup, Moves: slices.Clone(p.moves[:moves])}
}

func (p *path) board() board3d.Board { return p.record(p.shown).Board() }

// play makes a legal move. What followed is kept only if it is the same move.
func (p *path) play(c board3d.Cell) {
	if p.shown == len(p.moves) || p.moves[p.shown] != c {
		p.moves = append(p.moves[:p.shown:p.shown], c)
	}
	if p.shown++; p.shared() == len(p.moves) {
		p.moves = p.game.Moves
	}
}

// shared returns how many moves are the game's.
func (p *path) shared() (moves int) {
	for moves < min(len(p.moves), len(p.game.Moves)) && p.moves[moves] == p.game.Moves[moves] {
		moves++
	}
	return moves
}

// strayed reports whether there is a game to return to.
func (p *path) strayed() bool { return len(p.game.Moves) > 0 && p.shared() < len(p.moves) }

// rejoin returns to where the game's line was left.
func (p *path) rejoin() { p.moves, p.shown = p.game.Moves, min(p.shown, p.shared()) }
