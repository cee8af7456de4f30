package breaker

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

const cellCount = 11

// makerWins is minimax, with Maker to move.
func makerWins(lines Lines, maker, breaker uint64, known map[[2]uint64]bool) bool {
	for _, line := range lines {
		if lacking := line &^ maker; line&breaker == 0 && lacking&(lacking-1) == 0 {
			return true
		}
	}
	wins, found := known[[2]uint64{maker, breaker}]
	if found {
		return wins
	}
	free := lines.cells() &^ (maker | breaker)
	for moves := free; moves != 0 && !wins; moves &= moves - 1 {
		move := moves & -moves
		wins = free != move
		for replies := free &^ move; replies != 0 && wins; replies &= replies - 1 {
			wins = makerWins(lines, maker|move, breaker|replies&-replies, known)
		}
	}
	known[[2]uint64{maker, breaker}] = wins
	return wins
}

func TestBreakerHoldsEvenIfMakerIsGivenAllOutsideTheZone(t *testing.T) {
	random, searched := rand.New(rand.NewPCG(1, 1)), 0
	for range 1500 {
		lines := make(Lines, 5+random.IntN(10))
		for i := range lines {
			for _, c := range random.Perm(cellCount)[:3+random.IntN(2)] {
				lines[i] |= 1 << c
			}
		}
		thread := &search.Thread{Clock: clock.New(t.Context(), 0, 0), Table: table.New(1 << 14)}
		p := Prover{Thread: thread, Symmetries: []board3d.Symmetry{nil}}
		zone := p.holds(lines, symmetricTurns+1)
		if zone == failed {
			continue
		}
		if p.Nodes > 1 {
			searched++
		}
		if makerWins(lines, lines.cells()&^zone, 0, map[[2]uint64]bool{}) {
			t.Fatalf("Maker wins %b, given all but %b", lines, zone)
		}
	}
	if searched < 100 {
		t.Errorf("only %d proofs needed a search", searched)
	}
}
