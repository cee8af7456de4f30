package shrink

import (
	"cmp"
	"slices"
)

// shrink makes the strategy smaller. It takes out one move at a time, with all
// that only that move needed, and searches for a replacement while the rest of
// the strategy is free to use. Each round weighs difficulty less.
func (g *graph) shrink(root *node) {
	for round := range 4 {
		g.weight = fullWeight / (4 + 2*round)
		g.reproveAll(root)
		for _, opening := range root.choices[root.kept].replies {
			g.trySecondMove(root, opening, round)
		}
		g.reproveAll(root)
		g.report(g.progress)
	}
}

// reproveAll reproves every node below the second move, the deepest first.
func (g *graph) reproveAll(top *node) {
	for _, n := range slices.Backward(strategy(top)) {
		if n.uses > 0 && n.position.Mover.Size() >= 2 && g.ctx.Err() == nil {
			g.reprove(n)
		}
	}
}

// stepsPerMove is the search allowed for each strategic move that it might save.
const stepsPerMove = 8

// reprove replaces n's kept choice unless the replacement is larger.
func (g *graph) reprove(n *node) {
	before, uses, saved := g.progress.Strategic, n.uses, snapshotOf(n)
	g.drop(n)
	n.uses = 0
	solved := g.solve(n, stepsPerMove*(before-g.progress.Strategic))
	n.uses = uses
	if solved {
		if g.keep(n, n.best); g.progress.Strategic <= before {
			return
		}
		g.drop(n)
	}
	g.restore(n, saved)
}

// trySecondMove answers the defender's first move in another way, the next in
// promise, and keeps the smaller of the two strategies.
func (g *graph) trySecondMove(root, opening *node, round int) {
	var others []int
	for i := range opening.choices {
		if i != opening.kept {
			others = append(others, i)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int {
		return cmp.Compare(opening.choices[a].estimate, opening.choices[b].estimate)
	})
	before, saved := g.progress.Strategic, snapshotOf(root)
	g.drop(opening)
	if !g.adopt(opening, others[round%len(others)]) {
		g.restore(opening, saved)
		return
	}
	if g.reproveAll(opening); g.progress.Strategic > before {
		g.drop(root)
		g.restore(root, saved)
	}
}

// adopt tries to keep one of n's choices. Each defence joins the strategy as it
// is solved, for the next ones to share.
func (g *graph) adopt(n *node, choice int) bool {
	const stepsPerDefence = 500
	c := &n.choices[choice]
	if c.deferred {
		g.listDefences(n, c)
	}
	for _, reply := range c.replies {
		if !g.solve(reply, stepsPerDefence/4) && !g.solveAnySize(reply, stepsPerDefence) {
			return false
		}
		g.retain(reply)
		defer g.release(reply)
	}
	g.keep(n, choice)
	return true
}

// snapshotOf returns the kept choice of each node of a strategy.
func snapshotOf(top *node) map[*node]int {
	saved := map[*node]int{}
	for _, n := range strategy(top) {
		saved[n] = n.kept
	}
	return saved
}

// restore gives n, whose choice has been dropped, the strategy that it had.
func (g *graph) restore(n *node, saved map[*node]int) {
	for below, kept := range saved {
		below.best = kept
	}
	g.keep(n, saved[n])
}
