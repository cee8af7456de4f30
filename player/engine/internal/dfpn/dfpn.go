// Package dfpn is depth-first proof-number search. It asks one question of a
// game: can the attacker force a win? It knows nothing of boards.
package dfpn

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Number is a proof or disproof number: an estimate of the work that is left. At 0 the work is done.
type Number uint32

const infinity Number = 1<<numberBits - 1

// Answer is what is known of the question in one position.
type Answer uint8

// The answers.
const (
	Open Answer = iota
	Won
	Failed
)

// Finding is what a game sees in a position without searching on.
type Finding[Moves any] struct {
	Answer Answer
	// Length is the most moves that the attacker needs: if Won, from here, and if
	// Open with the defender to move, after any reply that Moves leaves out.
	Length int
	Moves  Moves // those to search, if Open
}

// Child is a move, with what is known of the position that it leads to.
type Child struct {
	Move board3d.Cell
	Key  uint64
	node
}

// NewChild returns a child with a first guess at its numbers, each of which must be at least 1.
func NewChild(move board3d.Cell, key uint64, proof, disproof Number) Child {
	return Child{move, key, node{proof: proof, disproof: disproof}}
}

// Game is a position that can be played on. Moves is any compact set of moves.
type Game[Moves any] interface {
	// Key is equal for positions with the same answer, such as mirror images.
	// Plain tells such positions apart, as their moves differ.
	Key() (key, plain uint64)
	// Attacking reports whether the attacker is to move.
	Attacking() bool
	// Examine may be slow, as its finding is remembered.
	Examine() Finding[Moves]
	// Children appends a child for each move. With none, the side to move has lost the question.
	Children(moves Moves, list []Child) []Child
	Play(board3d.Cell)
	Undo()
}

// Result is an answer and, for the side that has its way, a move that keeps it.
type Result struct {
	Answer Answer
	Length int          // if Won, the attacker wins within this many moves of its own
	Proof  Number       // if Open, how far off a win seems
	Move   board3d.Cell // NoCell where Examine alone answered; in a lost cause, the longest resistance
}

// Search searches Game as it stands at each call, and leaves it so.
type Search[Moves any] struct {
	*search.Thread
	Game     Game[Moves]
	stack    []Child // the children of the positions being searched
	findings map[uint64]Finding[Moves]
}

// Solve works until it has the answer or the clock is spent. Another call carries on from the table.
func (s *Search[Moves]) Solve() Result {
	n, move := s.search(node{proof: 1, disproof: 1}, infinity, infinity)
	switch {
	case n.proof == 0:
		return Result{Answer: Won, Length: n.length, Move: move}
	case n.disproof == 0:
		return Result{Answer: Failed, Move: move}
	}
	return Result{Proof: n.proof, Move: move}
}

// search goes on below the position, whose numbers are n so far, until one of them reaches its limit.
// It returns the new numbers, and the most promising move.
func (s *Search[Moves]) search(n node, proofLimit, disproofLimit Number) (node, board3d.Cell) {
	began := s.Nodes
	if !s.Enter() {
		return n, board3d.NoCell
	}
	key, plainKey := s.Game.Key()
	found, finished := s.examine(plainKey)
	move := board3d.NoCell
	switch {
	case !finished:
		return n, move
	case found.Answer == Won:
		n = node{disproof: infinity, length: found.Length}
	case found.Answer == Failed:
		n = node{proof: infinity}
	default:
		claim := s.ClaimPosition(key)
		n, move = s.searchChildren(found, proofLimit, disproofLimit)
		s.Release(claim)
	}
	s.remember(key, n, began)
	return n, move
}

func (s *Search[Moves]) searchChildren(found Finding[Moves], proofLimit, disproofLimit Number) (node, board3d.Cell) {
	start, attacking := len(s.stack), s.Game.Attacking()
	s.stack = s.Game.Children(found.Moves, s.stack)
	children := s.stack[start:]
	defer func() { s.stack = s.stack[:start] }()

	s.refresh(children)
	for {
		n := combine(children, attacking)
		if n.proof == 0 {
			return measure(children, attacking, found.Length)
		}
		child, rival := s.choose(children, attacking)
		if child == nil {
			return n, board3d.NoCell
		}
		if n.proof >= proofLimit || n.disproof >= disproofLimit || n.solved() || s.Spent {
			return n, child.Move
		}
		// The child keeps its turn until it is clearly worse than its rival, which saves coming back.
		turn := min(infinity, rival+rival/4+1)
		childProof, childDisproof := min(proofLimit, turn), disproofLimit-n.disproof+child.disproof
		if attacking {
			childProof = max(childProof, child.proof+1)
		} else {
			childProof, childDisproof = proofLimit-n.proof+child.proof, max(min(disproofLimit, turn), child.disproof+1)
		}
		s.Game.Play(child.Move)
		child.node, _ = s.search(child.node, childProof, childDisproof)
		s.Game.Undo()
		if s.Claims != nil {
			s.refresh(children)
		}
	}
}

// combine works out a position's numbers from its children's. The side to move needs only
// its easiest child, and the other side needs them all.
func combine(children []Child, attacking bool) node {
	least, sum := infinity, Number(0)
	for i := range children {
		own, other := children[i].proof, children[i].disproof
		if !attacking {
			own, other = other, own
		}
		least, sum = min(least, own), min(sum+other, infinity-1)
	}
	if least == 0 {
		sum = infinity
	}
	if attacking {
		return node{proof: least, disproof: sum}
	}
	return node{proof: sum, disproof: least}
}

// choose returns the easiest child for the side to move, or nil, and the number of the next easiest.
// All the defences must be beaten, so one that another thread is searching counts as harder than it is, and
// the threads spread out. Of the attacks only one is needed, so there they keep together.
func (s *Search[Moves]) choose(children []Child, attacking bool) (best *Child, rival Number) {
	least := infinity
	rival = infinity
	for i := range children {
		child := &children[i]
		number := child.disproof
		if attacking {
			number = child.proof
		}
		if !attacking && number < infinity && s.Claimed(child.Key) {
			number = min(infinity-1, number*claimedFactor)
		}
		if number < least {
			best, least, rival = child, number, least
		} else {
			rival = min(rival, number)
		}
	}
	return best, rival
}

const claimedFactor = 16

// measure returns a won position's node, with the quickest move or the most stubborn reply.
func measure(children []Child, attacking bool, floor int) (node, board3d.Cell) {
	var best *Child
	for i := range children {
		child := &children[i]
		if child.proof != 0 {
			continue
		}
		if best == nil || (attacking && child.length < best.length) || (!attacking && child.length > best.length) {
			best = child
		}
	}
	switch {
	case best == nil:
		return node{disproof: infinity, length: floor}, board3d.NoCell
	case attacking:
		return node{disproof: infinity, length: best.length + 1}, best.Move
	}
	return node{disproof: infinity, length: max(floor, best.length)}, best.Move
}
