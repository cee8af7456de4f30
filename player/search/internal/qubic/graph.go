package qubic

import "context"

// node is a canonical position that the attacker, to move, does not win by threats alone.
type node struct {
	position Position
	choices  []choice
	expanded bool

	// The current search's view, valid while epoch is the graph's.
	solved   bool // the cheapest choice wins against every defence
	epoch    int
	price    int
	cheapest int

	// The node's place in the strategy.
	uses int // kept choices that lead here
	kept int
}

// choice is a plan linked into the graph.
type choice struct {
	plan
	replies []*node
	guess   int // the price expected of it while it is wide
	effort  int // what the current search has sunk into it
}

// graph holds every position that the proof has met.
type graph struct {
	ctx      context.Context
	nodes    map[Position]*node
	planner  *planner
	epoch    int
	proving  bool // any strategy will do, so what is solved costs nothing
	caution  int  // how much a position's difficulty adds to its price
	progress Progress
	report   func(Progress)
}

func newGraph(ctx context.Context, report func(Progress)) *graph {
	return &graph{ctx: ctx, nodes: map[Position]*node{}, planner: newPlanner(), report: report}
}

func (g *graph) node(p Position) *node {
	n := g.nodes[p]
	if n == nil {
		n = &node{position: p}
		g.nodes[p] = n
	}
	return n
}

func (g *graph) expand(n *node) {
	plans := g.planner.plans(n.position)
	n.expanded, n.choices = true, make([]choice, len(plans))
	for i, p := range plans {
		n.choices[i].plan = p
		g.link(n, &n.choices[i])
	}
	if g.progress.Expanded++; g.progress.Expanded%progressEvery == 0 {
		g.report(g.progress)
	}
}

// widen lists all the defences to a wide choice.
func (g *graph) widen(n *node, c *choice) {
	c.examine(&g.planner.searches[0], n.position, true)
	g.link(n, c)
}

func (g *graph) link(n *node, c *choice) {
	if c.wide {
		c.guess = guessWide(n.position, c.move)
	}
	c.replies = make([]*node, len(c.defences))
	for i, p := range c.defences {
		c.replies[i] = g.node(p)
	}
	c.defences = nil
}

// retain adds a use of the solved node n, and brings its cheapest choice into
// the strategy if it is the first.
func (g *graph) retain(n *node) {
	if n.uses++; n.uses == 1 {
		g.keep(n, n.cheapest)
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
