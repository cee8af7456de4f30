package qubic

import (
	"context"
	"errors"
)

// Progress says how far a proof has come.
type Progress struct {
	Expanded  int // positions whose moves have been examined
	Strategic int // strategic moves in the strategy; 0 until there is one
}

// ShrinkRounds is the number of rounds that gives the built-in book.
const ShrinkRounds = 4

// progressEvery is the number of expansions between reports.
const progressEvery = 500

// Prove finds a winning strategy for the first player from nothing, then spends
// the given number of rounds on making it smaller. No clock is consulted, so the
// same rounds always give the same book.
func Prove(ctx context.Context, rounds int, report func(Progress)) (Book, error) {
	g := newGraph(ctx, report)
	root := g.node(Position{})
	if err := g.prove(root); err != nil {
		return nil, err
	}
	g.shrink(root, rounds)
	return g.book(root), ctx.Err()
}

// prove finds a strategy from root and keeps it.
func (g *graph) prove(root *node) error {
	if !g.solveAnyhow(root, hopeless) {
		return errors.Join(errors.New("no proof was found"), g.ctx.Err())
	}
	g.retain(root)
	g.report(g.progress)
	return nil
}

// solveAnyhow is solve with no regard for the strategy's size.
func (g *graph) solveAnyhow(n *node, steps int) bool {
	caution := g.caution
	g.proving, g.caution = true, fullCaution
	defer func() { g.proving, g.caution = false, caution }()
	return g.solve(n, steps)
}

// solve searches from n in at most steps, and reports whether it found a whole strategy.
func (g *graph) solve(n *node, steps int) bool {
	g.epoch++
	for g.appraise(n); !n.solved && n.price < hopeless && steps > 0 && g.ctx.Err() == nil; steps-- {
		g.step(n)
	}
	return n.solved
}

// step is one round of proof-number search: follow the cheapest plan to its
// dearest defence, expand what it finds there, and reprice on the way back.
func (g *graph) step(n *node) {
	if !n.expanded {
		g.expand(n)
		g.reprice(n)
		return
	}
	// A transposition may have changed the prices below since n was last here.
	if g.reprice(n); n.solved || n.price >= hopeless {
		return
	}
	defer g.reprice(n)
	c := &n.choices[n.cheapest]
	if c.wide {
		g.widen(n, c)
		return
	}
	var dearest *node
	for _, d := range c.replies {
		if !d.solved && (dearest == nil || d.price > dearest.price) {
			dearest = d
		}
	}
	c.effort += stepPrice
	g.step(dearest)
}

// book lists the kept moves, less the forced blocks, which need no book.
func (g *graph) book(root *node) Book {
	book := Book{}
	for _, n := range strategy(root) {
		attacker, defender := armyOf(n.position.Mover), armyOf(n.position.Waiter)
		if defender.threats(&attacker) == 0 {
			book[n.position] = n.choices[n.kept].move
		}
	}
	return book
}
