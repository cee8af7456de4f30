package qubic

import "tictactoe3d/board3d"

// Prices play the part of proof numbers: they estimate the work left in a node.
const (
	movePrice   = 20  // one strategic move
	stepPrice   = 2   // a step that did not finish, so that a stubborn plan is given up
	threatPrice = 100 // a threat spends a pair, and seldom helps if it does not win
	hopeless    = 1 << 30
	fullCaution = 16
)

// appraise brings n into the current search.
func (g *graph) appraise(n *node) {
	if n.epoch == g.epoch {
		return
	}
	n.epoch = g.epoch
	switch {
	case n.uses > 0:
		n.price, n.solved, n.cheapest = 0, true, n.kept
	case !n.expanded:
		n.price, n.solved = estimate(n.position, 0, g.caution), false
	default:
		for i := range n.choices {
			n.choices[i].effort = 0
		}
		g.reprice(n)
	}
}

func (g *graph) reprice(n *node) {
	n.price, n.solved = hopeless, false
	for i := range n.choices {
		if price, solved := g.priceOf(&n.choices[i], len(n.choices) == 1); price < n.price {
			n.price, n.solved, n.cheapest = price, solved, i
		}
	}
}

func (g *graph) priceOf(c *choice, forced bool) (price int, solved bool) {
	if c.refuted {
		return hopeless, false
	}
	if c.wide {
		return c.guess, false
	}
	solved = true
	for _, reply := range c.replies {
		g.appraise(reply)
		price, solved = min(hopeless-1, price)+reply.price, solved && reply.solved
	}
	switch {
	case solved && g.proving:
		return 0, true
	case c.strategic && !g.proving:
		price += movePrice
	case !c.strategic && !forced && !solved:
		price += threatPrice * g.caution / fullCaution
	}
	if !solved {
		price += c.effort
	}
	return price + 1, solved
}

// estimate prices an unexpanded position from its open lines. The weights are a
// least-squares fit to the logarithm of the work that sample positions took: a
// pair of the defender's costs about twice what one of the attacker's saves.
func estimate(p Position, handicap, caution int) int {
	attacker, defender := armyOf(p.Mover), armyOf(p.Waiter)
	singles := func(a, enemy *army) int { return a.one.without(a.two).without(enemy.one).size() }
	pairs := func(a, enemy *army) int { return a.two.without(enemy.one).size() }
	difficulty := max(0, 21+handicap-
		singles(&attacker, &defender)-5*pairs(&attacker, &defender)+
		singles(&defender, &attacker)/2+9*pairs(&defender, &attacker))
	price := movePrice + difficulty*difficulty*caution/(2*fullCaution)
	switch p.Mover.size() { // the opening has whole trees below it
	case 1:
		return 1000 * price
	case 2:
		return 3 * price
	}
	return price
}

// guessWide prices a move whose defences are too many to have been listed.
func guessWide(p Position, move board3d.Cell) int {
	const typicalDefences, replyHandicap = 20, 4
	after, defences := p.play(move), typicalDefences
	if p.Mover.size() < 2 {
		defences = after.distinctMoves().size()
	}
	return defences * estimate(after.pass(), replyHandicap, fullCaution)
}
