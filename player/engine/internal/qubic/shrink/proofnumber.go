package shrink

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// A proof number estimates the work left in a node. These are its terms.
const (
	moveCost   = 20  // one strategic move
	stepCost   = 2   // a step that did not finish, so that a move that resists is given up
	threatCost = 100 // a threat spends a pair, and seldom helps if it does not win
	infinity   = 1 << 30
	fullWeight = 16
)

// refresh brings n into the current search.
func (g *graph) refresh(n *node) {
	if n.epoch == g.epoch {
		return
	}
	n.epoch = g.epoch
	switch {
	case n.uses > 0:
		n.proof, n.solved, n.best = 0, true, n.kept
	case !n.expanded:
		n.proof, n.solved = estimate(n.position, 0, g.weight), false
	default:
		for i := range n.choices {
			n.choices[i].penalty = 0
		}
		g.update(n)
	}
}

func (g *graph) update(n *node) {
	n.proof, n.solved = infinity, false
	for i := range n.choices {
		if proof, solved := g.proofNumber(&n.choices[i], len(n.choices) == 1); proof < n.proof {
			n.proof, n.solved, n.best = proof, solved, i
		}
	}
}

func (g *graph) proofNumber(c *choice, forced bool) (proof int, solved bool) {
	if c.refuted {
		return infinity, false
	}
	if c.deferred {
		return c.estimate, false
	}
	solved = true
	for _, reply := range c.replies {
		g.refresh(reply)
		proof, solved = min(infinity-1, proof)+reply.proof, solved && reply.solved
	}
	switch {
	case solved && g.anySize:
		return 0, true
	case c.strategic && !g.anySize:
		proof += moveCost
	case !c.strategic && !forced && !solved:
		proof += threatCost * g.weight / fullWeight
	}
	if !solved {
		proof += c.penalty
	}
	return proof + 1, solved
}

// estimate is the proof number of an unexpanded position. The coefficients are a
// least-squares fit to the logarithm of the work that sample positions took: a
// pair of the defender's costs about twice what one of the attacker's saves.
func estimate(p bitboard.Position, offset, weight int) int {
	attacker, defender := bitboard.SideOf(p.Mover), bitboard.SideOf(p.Opponent)
	singles := func(a, enemy *bitboard.Side) int { return a.One.Without(a.Two).Without(enemy.One).Size() }
	pairs := func(a, enemy *bitboard.Side) int { return a.Two.Without(enemy.One).Size() }
	difficulty := max(0, 21+offset-
		singles(&attacker, &defender)-5*pairs(&attacker, &defender)+
		singles(&defender, &attacker)/2+9*pairs(&defender, &attacker))
	proof := moveCost + difficulty*difficulty*weight/(2*fullWeight)
	switch p.Mover.Size() { // the opening has whole trees below it
	case 1:
		return 1000 * proof
	case 2:
		return 3 * proof
	}
	return proof
}

// estimateDeferred is the proof number of a move whose defences are not listed yet.
func estimateDeferred(p bitboard.Position, move board3d.Cell) int {
	const typicalDefences, replyOffset = 20, 4
	after, defences := p.Play(move), typicalDefences
	if p.Mover.Size() < 2 {
		defences = after.DistinctMoves().Size()
	}
	return defences * estimate(after.Pass(), replyOffset, fullWeight)
}
