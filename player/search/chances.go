package search

import (
	"cmp"
	"math"
	"slices"

	"tictactoe3d/board3d"
)

// The second player on 4×4×4 is lost against best play, so minimax has nothing to
// prefer, and the deeper it looks the more timidly it plays. What counts is the
// chance that a good but fallible opponent goes wrong. A Monte Carlo tree search
// measures that: our moves are chosen, and the opponent's are drawn from natural play.

// Natural play builds pairs, blocks the enemy's, and is in no hurry to threaten.
var (
	naturalOwn   = weights{0, 0, 10, 20, 7}
	naturalEnemy = weights{0, 0, 18, 8, 1}
)

const (
	whim        = 15  // the random part of a natural move's worth
	exploration = 0.5 // UCB1's constant
	mostTrials  = 1 << 16
)

// branch is a move in the tree.
type branch struct {
	move           board3d.Cell
	trials, points float64 // points are the mover's
	blunder        bool    // it allows a win by threats
	replies        []*branch
	untried        []board3d.Cell
}

// byChances returns moves in the order of their scores in trial games, the best first.
func (e *engine) byChances(moves []board3d.Cell) []board3d.Cell {
	root := branch{untried: slices.DeleteFunc(e.naturalMoves(0), func(c board3d.Cell) bool { return !slices.Contains(moves, c) })}
	for root.trials < mostTrials && e.budget.enter() {
		e.visit(&root)
	}
	votes := map[board3d.Cell]float64{}
	for _, b := range root.replies {
		votes[b.move] = b.trials + b.points
	}
	return slices.SortedStableFunc(slices.Values(moves), func(a, b board3d.Cell) int { return cmp.Compare(votes[b], votes[a]) })
}

// visit plays one trial through the position after b, whose side to move has no
// win by threats, and returns that side's points.
func (e *engine) visit(b *branch) (points float64) {
	next := e.drawReply
	if e.pos.mover == 0 {
		next = e.chooseMove
	}
	reply, fresh := next(b)
	if reply == nil {
		points = e.stuck()
	} else {
		e.pos.play(reply.move)
		if fresh {
			reply.trials, reply.points = 1, 1-e.playOut()
			points = reply.points
		} else {
			points = 1 - e.visit(reply)
		}
		e.pos.undo()
	}
	b.trials, b.points = b.trials+1, b.points+1-points
	return points
}

// chooseMove admits more of our moves as the trials mount, and picks among them by UCB1.
func (e *engine) chooseMove(b *branch) (move *branch, fresh bool) {
	if b.untried == nil {
		b.untried = e.naturalMoves(0)
	}
	for len(b.untried) > 0 && float64(len(b.replies)) < 1+math.Sqrt(b.trials) {
		c := b.untried[0]
		if b.untried = b.untried[1:]; !e.blunders(c) && !e.budget.spent {
			b.replies = append(b.replies, &branch{move: c})
			return b.replies[len(b.replies)-1], true
		}
	}
	best := math.Inf(-1)
	for _, reply := range b.replies {
		if promise := reply.points/reply.trials + exploration*math.Sqrt(math.Log(b.trials+1)/reply.trials); promise > best {
			move, best = reply, promise
		}
	}
	return move, false
}

// drawReply draws the opponent's move: the most natural one that is no blunder.
func (e *engine) drawReply(b *branch) (reply *branch, fresh bool) {
	for _, c := range e.naturalMoves(whim) {
		known := slices.IndexFunc(b.replies, func(r *branch) bool { return r.move == c })
		if known < 0 {
			b.replies = append(b.replies, &branch{move: c, blunder: e.blunders(c)})
			known = len(b.replies) - 1
		}
		if reply = b.replies[known]; !reply.blunder {
			return reply, reply.trials == 0
		}
	}
	return nil, false
}

// playOut plays naturally for both sides, and returns the points of the side to move.
func (e *engine) playOut() float64 {
	if !e.budget.enter() {
		return 0.5
	}
	for _, c := range e.naturalMoves(whim) {
		if !e.blunders(c) {
			e.pos.play(c)
			defer e.pos.undo()
			return 1 - e.playOut()
		}
	}
	return e.stuck()
}

// stuck returns the points of a side with no safe move: a loss, or a draw if no line is left.
func (e *engine) stuck() float64 {
	if len(e.naturalMoves(0)) == 0 {
		return 0.5
	}
	return 0
}

func (e *engine) blunders(c board3d.Cell) bool {
	e.pos.play(c)
	defer e.pos.undo()
	return e.threats(board3d.MaxCells) != nil
}

// naturalMoves returns a forced block, or else the cells on open lines in order
// of their worth plus a random amount up to noise.
func (e *engine) naturalMoves(noise int32) []board3d.Cell {
	p := e.pos
	if block, threats := p.threats(p.mover.other()); threats > 0 {
		return []board3d.Cell{block}
	}
	start := len(e.stack)
	e.listMoves(focus{&naturalOwn, &naturalEnemy, p.shape.Win(), p.shape.Win()}, board3d.NoCell)
	ranked := e.stack[start:]
	defer e.pop(ranked)
	// The cell rides in the rank's low bits, so that plain integers are sorted.
	cells := make([]board3d.Cell, len(ranked))
	for i, m := range ranked {
		cells[i] = -(board3d.Cell(m.rank/tieRange*tieRange+p.random.Int32N(noise*tieRange+1))<<6 | m.cell)
	}
	slices.Sort(cells)
	for i := range cells {
		cells[i] = -cells[i] & 63
	}
	return cells
}
