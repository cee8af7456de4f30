package qubic

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general/breaker"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

const (
	// heaviestBlocked is the most that the attacker's lines may weigh, in sixteenths, for blocking to be worth a try.
	heaviestBlocked = 48
	blockingNodes   = 100 // a proof by blocking is seldom found later than this
)

// blocked reports that the defender holds by blocking alone. Weigh each of the attacker's open lines by
// 2^-missing: Erdős and Selfridge showed that a defender who takes the heaviest cell keeps a sum of under 1 there.
// Where the lines weigh a little more, a short search often finds a way.
func (g *game) blocked(attacker, defender *bitboard.Side) (holds bool) {
	open := bitboard.AllLines.Without(defender.One)
	sixteenths := open.Size() + attacker.One.And(open).Size()
	sixteenths += 2*attacker.Two.And(open).Size() + 4*attacker.Three.And(open).Size()
	switch {
	case !g.attacking:
		return sixteenths < 16
	case sixteenths > heaviestBlocked:
		return false
	}
	lines := make(breaker.Lines, 0, heaviestBlocked)
	for line := range open.All() {
		lines = append(lines, uint64(line&^attacker.Marks))
	}
	prover := breaker.Prover{Thread: g.thread, Symmetries: board3d.Qubic().Symmetries()[:1]}
	finished := g.thread.UpTo(blockingNodes, func() { holds = prover.Holds(lines) })
	return finished && holds
}
