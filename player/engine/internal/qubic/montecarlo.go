package qubic

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/search"
)

// playouts ranks moves by how often a good but fallible opponent goes wrong after them. It is a Monte
// Carlo tree search in which our moves are chosen, and the opponent's are drawn from a model of natural play.
type playouts struct {
	*general.Searcher
	us     general.Side
	random *rand.Rand
}

// Natural play builds pairs, blocks the enemy's, and is in no hurry to threaten.
var natural = general.Ordering{Own: general.Weights{0, 0, 10, 20, 7}, Enemy: general.Weights{0, 0, 18, 8, 1}}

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

// RankByPlayouts returns moves in the order of their results in playouts, the best first. It serves the
// side that has no win. That side loses against best play, so minimax has nothing to prefer.
func (s *Searcher) RankByPlayouts(moves []board3d.Cell, random *rand.Rand) []board3d.Cell {
	mc := playouts{Searcher: s.Searcher, us: s.Mover, random: random}
	unwanted := func(c board3d.Cell) bool { return !slices.Contains(moves, c) }
	root := node{untried: slices.DeleteFunc(mc.naturalMoves(0), unwanted)}
	for root.visits < maxPlayouts && mc.Enter() {
		mc.visit(&root)
	}
	results := map[board3d.Cell]float64{}
	for _, n := range root.replies {
		results[n.move] = n.visits + n.points
	}
	byResult := func(a, b board3d.Cell) int { return cmp.Compare(results[b], results[a]) }
	return slices.SortedStableFunc(slices.Values(moves), byResult)
}

// visit makes one playout through the position after n, whose side to move has no
// win by threats, and returns that side's points.
func (mc *playouts) visit(n *node) (points float64) {
	next := mc.drawReply
	if mc.Mover == mc.us {
		next = mc.chooseMove
	}
	reply, fresh := next(n)
	if reply == nil {
		points = mc.noSafeMove()
	} else {
		mc.Play(reply.move)
		if fresh {
			reply.visits, reply.points = 1, 1-mc.playOut()
			points = reply.points
		} else {
			points = 1 - mc.visit(reply)
		}
		mc.Undo()
	}
	n.visits, n.points = n.visits+1, n.points+1-points
	return points
}

// chooseMove admits more of our moves as the visits mount (progressive widening),
// and picks among them by UCB1.
func (mc *playouts) chooseMove(n *node) (move *node, fresh bool) {
	if n.untried == nil {
		n.untried = mc.naturalMoves(0)
	}
	for len(n.untried) > 0 && float64(len(n.replies)) < 1+math.Sqrt(n.visits) {
		c := n.untried[0]
		n.untried = n.untried[1:]
		if !mc.blunders(c) && !mc.Spent {
			n.replies = append(n.replies, &node{move: c})
			return n.replies[len(n.replies)-1], true
		}
	}
	best := math.Inf(-1)
	for _, reply := range n.replies {
		bound := reply.points/reply.visits + exploration*math.Sqrt(math.Log(n.visits+1)/reply.visits)
		if bound > best {
			move, best = reply, bound
		}
	}
	return move, false
}

// drawReply draws the opponent's move: the most natural one that is no blunder.
func (mc *playouts) drawReply(n *node) (reply *node, fresh bool) {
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
func (mc *playouts) playOut() float64 {
	if !mc.Enter() {
		return 0.5
	}
	for _, c := range mc.naturalMoves(playoutNoise) {
		if !mc.blunders(c) {
			mc.Play(c)
			defer mc.Undo()
			return 1 - mc.playOut()
		}
	}
	return mc.noSafeMove()
}

// noSafeMove returns the points of a side with no safe move: a loss, or a draw if no line is left.
func (mc *playouts) noSafeMove() float64 {
	if len(mc.naturalMoves(0)) == 0 {
		return 0.5
	}
	return 0
}

func (mc *playouts) blunders(c board3d.Cell) bool {
	mc.Play(c)
	defer mc.Undo()
	return mc.ThreatWin(board3d.MaxCells) != nil
}

// naturalMoves returns a forced block, or else the cells on open lines in order
// of their worth plus a random amount up to noise.
func (mc *playouts) naturalMoves(noise int64) []board3d.Cell {
	if block, threats := mc.Threats(mc.Mover.Other()); threats > 0 {
		return []board3d.Cell{block}
	}
	const fractions = 64 // of a unit of worth, which break ties
	ranked := make([]search.Move, 0, mc.Free)
	for c, worth := range mc.Worths(&natural, mc.Shape.Win(), mc.Shape.Win()) {
		if worth > 0 {
			ranked = append(ranked, search.NewMove(c, int64(worth)*fractions+mc.random.Int64N(noise*fractions+1)))
		}
	}
	slices.Sort(ranked)
	cells := make([]board3d.Cell, len(ranked))
	for i, m := range ranked {
		cells[len(cells)-1-i] = board3d.Cell(m.Place())
	}
	return cells
}
