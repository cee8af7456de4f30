package shrink

import (
	"context"

	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// node is a canonical position that the attacker, to move, does not win by threats alone.
type node struct {
	position bitboard.Position
	choices  []choice
	expanded bool

	// The current search's view, valid while epoch is the graph's.
	solved bool // the best choice wins against every defence
	epoch  int
	proof  int // the proof number
	best   int // the choice with the least

	// The node's place in the strategy.
	uses int // kept choices that lead here
	kept int
}

// choice is a candidate linked into the graph.
type choice struct {
	candidate
	replies  []*node
	estimate int // its proof number while it is deferred
	penalty  int // for the current search's steps that did not finish it
}

// graph holds every position that the proof has met.
type graph struct {
	ctx      context.Context
	nodes    map[bitboard.Position]*node
	searches []bitboard.ThreatSearch // one for each core
	epoch    int
	anySize  bool // any strategy will do, so what is solved costs nothing
	weight   int  // how much a position's difficulty adds to its proof number
	progress Progress
	report   func(Progress)
}

func newGraph(ctx context.Context, threads int, report func(Progress)) *graph {
	return &graph{
		ctx:      ctx,
		nodes:    map[bitboard.Position]*node{},
		searches: make([]bitboard.ThreatSearch, threads),
		report:   report,
	}
}

func (g *graph) node(p bitboard.Position) *node {
	n := g.nodes[p]
	if n == nil {
		n = &node{position: p}
		g.nodes[p] = n
	}
	return n
}

func (g *graph) expand(n *node) {
	all := candidates(n.position, g.searches)
	n.expanded, n.choices = true, make([]choice, len(all))
	for i, c := range all {
		n.choices[i].candidate = c
		g.link(n, &n.choices[i])
	}
	if g.progress.Expanded++; g.progress.Expanded%progressEvery == 0 {
		g.report(g.progress)
	}
}

// listDefences lists all the defences to a deferred choice.
func (g *graph) listDefences(n *node, c *choice) {
	c.examine(&g.searches[0], n.position, true)
	g.link(n, c)
}

func (g *graph) link(n *node, c *choice) {
	if c.deferred {
		c.estimate = estimateDeferred(n.position, c.move)
	}
	c.replies = make([]*node, len(c.defences))
	for i, p := range c.defences {
		c.replies[i] = g.node(p)
	}
	c.defences = nil
}

// retain adds a use of the solved node n, and brings its best choice into
// the strategy if it is the first.
func (g *graph) retain(n *node) {
	if n.uses++; n.uses == 1 {
		g.keep(n, n.best)
	}
}

func (g *graph) keep(n *node, choice int) {
	n.kept = choice
	if n.choices[choice].strategic {
		g.progress.Strategic++
	}
	for _, reply := range n.choices[choice].replies {
		g.retain(reply)
	}
}

// drop takes n's kept choice out of the strategy, with all that only it needed.
func (g *graph) drop(n *node) {
	if n.choices[n.kept].strategic {
		g.progress.Strategic--
	}
	for _, reply := range n.choices[n.kept].replies {
		g.release(reply)
	}
}

func (g *graph) release(n *node) {
	if n.uses--; n.uses == 0 {
		g.drop(n)
	}
}

// strategy lists the nodes that kept choices lead to from root, the nearest first.
func strategy(root *node) []*node {
	nodes, seen := []*node{root}, map[*node]bool{root: true}
	for i := 0; i < len(nodes); i++ {
		for _, reply := range nodes[i].choices[nodes[i].kept].replies {
			if !seen[reply] {
				nodes, seen[reply] = append(nodes, reply), true
			}
		}
	}
	return nodes
}
