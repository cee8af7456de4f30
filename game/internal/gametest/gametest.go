// Package gametest gives tests seeded games, and plain searches that share no code with the engine.
package gametest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// Seeded returns random numbers that repeat.
func Seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Minimax is the plain truth about small positions.
type Minimax map[[28]board3d.Square]engine.Value

// Value returns the value of b for the side to move.
func (m Minimax) Value(b *board3d.Board) engine.Value {
	switch {
	case b.Winner() != board3d.Blank:
		return engine.Value{Verdict: engine.Loss, Shortest: true}
	case b.Over():
		return engine.Value{Verdict: engine.Draw, Shortest: true}
	case len(b.Threats(b.Turn())) > 0:
		return engine.Value{Verdict: engine.Win, Plies: 1, Shortest: true}
	}
	key := [28]board3d.Square{27: b.Turn()}
	for c := range b.Shape().Cells() {
		key[c] = b.At(board3d.Cell(c))
	}
	best, known := m[key]
	if known {
		return best
	}
	for i, c := range b.Free() {
		if v := m.Move(b, c); i == 0 || v.Better(best) {
			best = v
		}
		if best.Verdict == engine.Win && best.Plies == 3 {
			break // there is no faster win
		}
	}
	m[key] = best
	return best
}

// Move returns the value of the move c.
func (m Minimax) Move(b *board3d.Board, c board3d.Cell) engine.Value {
	next := b.After(c)
	return m.Value(&next).Before()
}

// Play returns a game between two CPUs, cut short at the given number of moves.
func Play(t testing.TB, shape *board3d.Shape, level player.Level, moves int, seed uint64) game.Record {
	record := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}
	cpu := player.NewCPU(board3d.X, level, engine.Limits{Nodes: 3000}, Seeded(seed))
	for b := record.Board(); !b.Over() && b.Played() < moves; b = record.Board() {
		c, err := cpu.Move(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		record.Moves = append(record.Moves, c)
	}
	return record
}

// Wins reports by brute force, on the Board alone, whether the side to move
// wins within moves against every defence.
func Wins(b *board3d.Board, moves int) bool {
	if len(b.Threats(b.Turn())) > 0 {
		return moves > 0
	}
	return moves > 1 && slices.ContainsFunc(b.Legal(), func(c board3d.Cell) bool { return WinsBy(b, c, moves) })
}

// WinsBy is [Wins] for a win that begins with c.
func WinsBy(b *board3d.Board, c board3d.Cell, moves int) bool {
	if moves == 2 && b.Shape().Rules().Plain() && len(b.ThreatsMade(c, b.Turn())) < 2 {
		return false
	}
	after := b.After(c)
	replies := slices.Concat(after.Threats(after.Turn()), after.Threats(b.Turn()), after.Legal())
	return !after.Over() && !slices.ContainsFunc(replies, func(reply board3d.Cell) bool {
		next := after.After(reply)
		return next.Over() || !Wins(&next, moves-1)
	})
}

// Shape returns the shape that spec describes, or fails the test.
func Shape(t testing.TB, spec board3d.Spec) *board3d.Shape {
	t.Helper()
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}
