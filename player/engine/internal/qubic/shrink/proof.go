// Package shrink finds a small winning strategy on 4×4×4. It uses a best-first proof-number search,
// with its whole graph in memory, and then looks for a smaller replacement for each move.
package shrink

import (
	"context"
	"errors"

	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/qubic/book"
)

// Progress says how far a proof has come.
type Progress struct {
	Expanded  int // positions whose moves have been examined
	Strategic int // strategic moves in the strategy; 0 until there is one
}

// progressEvery is the number of expansions between reports.
const progressEvery = 500

// ProveSmall finds a small winning strategy for the first player from nothing. It
// arrives at exactly the built-in book, as no clock is consulted.
func ProveSmall(ctx context.Context, threads int, report func(Progress)) (book.Book, error) {
	g := newGraph(ctx, threads, report)
	root := g.node(bitboard.Position{})
	if err := g.prove(root); err != nil {
		return nil, err
	}
	g.shrink(root)
	return g.book(root), ctx.Err()
}

// prove finds a strategy from root and keeps it.
func (g *graph) prove(root *node) error {
	if !g.solveAnySize(root, infinity) {
		return errors.Join(errors.New("no proof was found"), g.ctx.Err())
	}
	g.retain(root)
	g.report(g.progress)
	return nil
}

// solveAnySize is solve with no regard for the strategy's size.
func (g *graph) solveAnySize(n *node, steps int) bool {
	weight := g.weight
	g.anySize, g.weight = true, fullWeight
	defer func() { g.anySize, g.weight = false, weight }()
	return g.solve(n, steps)
}

// solve searches from n in at most steps, and reports whether it found a whole strategy.
func (g *graph) solve(n *node, steps int) bool {
	g.epoch++
	for g.refresh(n); !n.solved && n.proof < infinity && steps > 0 && g.ctx.Err() == nil; steps-- {
		g.step(n)
	}
	return n.solved
}

// step is one round of proof-number search: descend to the most-proving node,
// expand it, and update the proof numbers on the way back.
func (g *graph) step(n *node) {
	if !n.expanded {
		g.expand(n)
		g.update(n)
		return
	}
	// A transposition may have changed the numbers below since n was last here.
	if g.update(n); n.solved || n.proof >= infinity {
		return
	}
	defer g.update(n)
	c := &n.choices[n.best]
	if c.deferred {
		g.listDefences(n, c)
		return
	}
	var hardest *node
	for _, d := range c.replies {
		if !d.solved && (hardest == nil || d.proof > hardest.proof) {
			hardest = d
		}
	}
	c.penalty += stepCost
	g.step(hardest)
}

// book lists the kept moves, less the forced blocks, which need no book.
func (g *graph) book(root *node) book.Book {
	moves := book.Book{}
	for _, n := range strategy(root) {
		attacker, defender := bitboard.SideOf(n.position.Mover), bitboard.SideOf(n.position.Opponent)
		if defender.Threats(&attacker) == 0 {
			moves[n.position] = n.choices[n.kept].move
		}
	}
	return moves
}
