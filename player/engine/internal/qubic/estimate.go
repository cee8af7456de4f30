package qubic

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// hardest is the greatest difficulty, which is in tenths of a single line's worth.
const hardest = 600

// firstNumbers holds the proof and disproof numbers for each difficulty. The one
// rises steeply and the other falls gently, in whole numbers so that every machine agrees.
var firstNumbers = func() (numbers [hardest + 1][2]dfpn.Number) {
	const one = 1 << 20
	proof, disproof := uint64(10*one), uint64(10*one)
	for i := range numbers {
		numbers[i] = [2]dfpn.Number{dfpn.Number(proof/one + 1), dfpn.Number(disproof/one + 1)}
		proof, disproof = proof*1012/1000, disproof*997/1000
	}
	return numbers
}()

// estimate returns the first numbers of the position after the mover plays c. The
// weights were tuned for the fewest positions, on the openings of natural games.
func estimate(mover, other bitboard.Side, c board3d.Cell, attacking bool) (proof, disproof dfpn.Number) {
	difficulty := 270
	mover.Add(c)
	if block := mover.Threats(&other); block != 0 {
		other.Add(block.First())
		if !attacking { // a defender's threat mostly just puts the end off
			difficulty -= 100
		}
	}
	attacker, defender := &mover, &other
	if !attacking {
		attacker, defender = defender, attacker
	}
	singles := func(a, enemy *bitboard.Side) int { return a.One.Without(a.Two).Without(enemy.One).Size() }
	pairs := func(a, enemy *bitboard.Side) int { return a.Two.Without(enemy.One).Size() }
	difficulty += 5*singles(defender, attacker) + 90*pairs(defender, attacker)
	difficulty -= 12*singles(attacker, defender) + 36*pairs(attacker, defender)
	first := firstNumbers[max(0, min(difficulty, hardest))]
	if attacking { // every defence is still to be met
		return 10 * first[0], first[1]
	}
	return first[0], 3 * first[1]
}
