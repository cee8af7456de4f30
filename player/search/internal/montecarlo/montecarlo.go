// Package montecarlo ranks moves by how often a good but fallible opponent goes
// wrong after them. It is a Monte Carlo tree search in which side 0's moves are
// chosen, and the opponent's are drawn from a model of natural play.
package montecarlo

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
)

// Search needs a position of at most 64 cells, and leaves it as it was.
type Search struct {
	Pos     *position.Position
	Budget  *budget.Budget
	Threats threats.Search
	Random  *rand.Rand
}

// Natural play builds pairs, blocks the enemy's, and is in no hurry to threaten.
var natural = position.Ordering{Own: position.Weights{0, 0, 10, 20, 7}, Enemy: position.Weights{0, 0, 18, 8, 1}}

const (
	playoutNoise = 15  // the random part of a natural move's worth
	exploration  = 0.5 // UCB1's constant
	maxPlayouts  = 1 << 16
)

// node is a move in the tree.
type node struct {
	move           board3d.Cell
	visits, points float64 // points are the mover's
	blunder        bool    // it allows a win by threats
	replies        []*node
	untried        []board3d.Cell
}

// Rank returns moves in the order of their results in playouts, the best first.
func (mc *Search) Rank(moves []board3d.Cell) []board3d.Cell {
	root := node{untried: slices.DeleteFunc(mc.naturalMoves(0), func(c board3d.Cell) bool { return !slices.Contains(moves, c) })}
	for root.visits < maxPlayouts && mc.Budget.Enter() {
		mc.visit(&root)
	}
	results := map[board3d.Cell]float64{}
	for _, n := range root.replies {
		results[n.move] = n.visits + n.points
	}
	return slices.SortedStableFunc(slices.Values(moves), func(a, b board3d.Cell) int { return cmp.Compare(results[b], results[a]) })
}

// visit makes one playout through the position after n, whose side to move has no
// win by threats, and returns that side's points.
func (mc *Search) visit(n *node) (points float64) {
	next := mc.drawReply
	if mc.Pos.Mover == 0 {
		next = mc.chooseMove
	}
	reply, fresh := next(n)
	if reply == nil {
		points = mc.noSafeMove()
	} else {
		mc.Pos.Play(reply.move)
		if fresh {
			reply.visits, reply.points = 1, 1-mc.playOut()
			points = reply.points
		} else {
			points = 1 - mc.visit(reply)
		}
		mc.Pos.Undo()
	}
	n.visits, n.points = n.visits+1, n.points+1-points
	return points
}

// chooseMove admits more of our moves as the visits mount (progressive widening),
// and picks among them by UCB1.
func (mc *Search) chooseMove(n *node) (move *node, fresh bool) {
	if n.untried == nil {
		n.untried = mc.naturalMoves(0)
	}
	for len(n.untried) > 0 && float64(len(n.replies)) < 1+math.Sqrt(n.visits) {
		c := n.untried[0]
		if n.untried = n.untried[1:]; !mc.blunders(c) && !mc.Budget.Spent {
			n.replies = append(n.replies, &node{move: c})
			return n.replies[len(n.replies)-1], true
		}
	}
	best := math.Inf(-1)
	for _, reply := range n.replies {
		if bound := reply.points/reply.visits + exploration*math.Sqrt(math.Log(n.visits+1)/reply.visits); bound > best {
			move, best = reply, bound
		}
	}
	return move, false
}

// drawReply draws the opponent's move: the most natural one that is no blunder.
func (mc *Search) drawReply(n *node) (reply *node, fresh bool) {
	for _, c := range mc.naturalMoves(playoutNoise) {
		known := slices.IndexFunc(n.replies, func(r *node) bool { return r.move == c })
		if known < 0 {
			n.replies = append(n.replies, &node{move: c, blunder: mc.blunders(c)})
			known = len(n.replies) - 1
		}
		if reply = n.replies[known]; !reply.blunder {
			return reply, reply.visits == 0
		}
	}
	return nil, false
}

// playOut plays naturally for both sides, and returns the points of the side to move.
func (mc *Search) playOut() float64 {
	if !mc.Budget.Enter() {
		return 0.5
	}
	for _, c := range mc.naturalMoves(playoutNoise) {
		if !mc.blunders(c) {
			mc.Pos.Play(c)
			defer mc.Pos.Undo()
			return 1 - mc.playOut()
		}
	}
	return mc.noSafeMove()
}

// noSafeMove returns the points of a side with no safe move: a loss, or a draw if no line is left.
func (mc *Search) noSafeMove() float64 {
	if len(mc.naturalMoves(0)) == 0 {
		return 0.5
	}
	return 0
}

func (mc *Search) blunders(c board3d.Cell) bool {
	mc.Pos.Play(c)
	defer mc.Pos.Undo()
	return mc.Threats(board3d.MaxCells) != nil
}

// naturalMoves returns a forced block, or else the cells on open lines in order
// of their worth plus a random amount up to noise.
func (mc *Search) naturalMoves(noise int32) []board3d.Cell {
	p := mc.Pos
	if block, threats := p.Threats(p.Mover.Other()); threats > 0 {
		return []board3d.Cell{block}
	}
	ranked := p.PushUnsorted(&natural, p.Shape.Win(), p.Shape.Win(), board3d.NoCell)
	defer p.PopMoves(ranked)
	// The cell rides in the rank's low bits, so that plain integers are sorted.
	cells := make([]board3d.Cell, len(ranked))
	for i, m := range ranked {
		cells[i] = -(board3d.Cell(m.Rank/position.TieRange*position.TieRange+mc.Random.Int32N(noise*position.TieRange+1))<<6 | m.Cell)
	}
	slices.Sort(cells)
	for i := range cells {
		cells[i] = -cells[i] & 63
	}
	return cells
}
