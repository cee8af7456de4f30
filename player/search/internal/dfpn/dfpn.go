// Package dfpn is depth-first proof-number search. It asks one question of a
// game: can the attacker force a win? It knows nothing of boards.
package dfpn

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
)

// Number is a proof or disproof number: an estimate of the work that is left.
type Number uint32

const infinity Number = 1 << 30

// Answer is what is known of the question in one position.
type Answer uint8

// The answers.
const (
	Open Answer = iota
	Won
	Failed
)

// Finding is what a game sees in a position without searching on.
type Finding[Moves comparable] struct {
	Answer Answer
	// Length is the most moves that the attacker needs: if Won, from here, and if
	// Open with the defender to move, after any reply that Moves leaves out.
	Length int
	Moves  Moves // those to search, if Open
}

// Child is a move, with a first estimate of the position that it leads to.
type Child struct {
	Move            board3d.Cell
	Key             uint64
	Proof, Disproof Number // at least 1
	length          int
}

// Game is a position that can be played on. Moves is any compact set of moves.
type Game[Moves comparable] interface {
	// Key is equal for positions with the same answer, such as mirror images.
	// Plain tells such positions apart, as their moves differ.
	Key() (key uint64, plain uint32)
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
type Search[Moves comparable] struct {
	Game   Game[Moves]
	Table  *Table[Moves]
	Budget *budget.Budget
	stack  []Child
	steps  uint32
}

// Solve works until it has the answer or the budget is spent. Another call carries on.
func (s *Search[Moves]) Solve() Result {
	node, move := s.search(infinity, infinity)
	switch {
	case node.proof == 0:
		return Result{Answer: Won, Length: int(node.length), Move: move}
	case node.disproof == 0:
		return Result{Answer: Failed, Move: move}
	}
	return Result{Proof: node.proof, Move: move}
}

// search goes on below the position until one of its numbers reaches its limit.
// It returns the position's entry, and its most promising move.
func (s *Search[Moves]) search(proofLimit, disproofLimit Number) (node entry[Moves], move board3d.Cell) {
	key, plain := s.Game.Key()
	node, known := s.Table.get(key)
	if !known {
		node = entry[Moves]{key: key, proof: 1, disproof: 1}
	}
	if !s.Budget.Enter() || ((!known || node.plain != plain || node.leaf) && !s.examine(&node, plain)) {
		return node, board3d.NoCell
	}
	if node.leaf {
		s.Table.put(node)
		return node, board3d.NoCell
	}
	start, began, attacking := len(s.stack), s.steps, s.Game.Attacking()
	s.stack = s.Game.Children(node.moves, s.stack)
	end := len(s.stack)
	for i := start; i < end; i++ {
		if old, ok := s.Table.get(s.stack[i].Key); ok {
			s.stack[i].take(old.proof, old.disproof, old.length)
		}
	}
	for s.steps++; ; {
		best, second := node.update(s.stack[start:end], attacking)
		if move = board3d.NoCell; best >= 0 {
			move = s.stack[start+best].Move
		}
		if node.proof >= proofLimit || node.disproof >= disproofLimit || node.proof == 0 || node.disproof == 0 || s.Budget.Spent {
			break
		}
		// The child keeps its turn until it is clearly worse than the next, which saves coming back.
		child, turn := s.stack[start+best], min(infinity, second+second/4+1)
		childProof, childDisproof := min(proofLimit, turn), disproofLimit-node.disproof+child.Disproof
		if !attacking {
			childProof, childDisproof = proofLimit-node.proof+child.Proof, min(disproofLimit, turn)
		}
		s.Game.Play(child.Move)
		below, _ := s.search(childProof, childDisproof)
		s.Game.Undo()
		s.stack[start+best].take(below.proof, below.disproof, below.length)
	}
	s.stack = s.stack[:start]
	node.work += min(s.steps-began, 1<<31-node.work)
	s.Table.put(node)
	return node, move
}

// examine fills in a node, unless the budget ran out, which makes a finding worthless.
func (s *Search[Moves]) examine(node *entry[Moves], plain uint32) bool {
	found := s.Game.Examine()
	if s.Budget.Spent {
		return false
	}
	node.plain, node.moves, node.floor, node.leaf = plain, found.Moves, uint8(found.Length), found.Answer != Open
	switch found.Answer {
	case Won:
		node.proof, node.disproof, node.length = 0, infinity, node.floor
	case Failed:
		node.proof, node.disproof = infinity, 0
	}
	return true
}

func (c *Child) take(proof, disproof Number, length uint8) {
	c.Proof, c.Disproof, c.length = proof, disproof, int(length)
}

// update sets a node's numbers from its children's. It returns the child that is
// best for the side to move, and the second best one's number.
func (n *entry[Moves]) update(children []Child, attacking bool) (best int, second Number) {
	least, sum := infinity, Number(0)
	best, second = -1, infinity
	for i := range children {
		own, other := children[i].Proof, children[i].Disproof
		if !attacking {
			own, other = other, own
		}
		if sum = min(sum+other, infinity-1); own < least {
			best, least, second = i, own, least
		} else {
			second = min(second, own)
		}
	}
	if least == 0 {
		sum = infinity
	}
	if n.proof, n.disproof = least, sum; !attacking {
		n.proof, n.disproof = sum, least
	}
	if n.proof == 0 {
		best = n.measure(children, attacking)
	}
	return best, second
}

// measure sets the length of a win, and returns the quickest move or the most stubborn reply.
func (n *entry[Moves]) measure(children []Child, attacking bool) (best int) {
	best = slices.IndexFunc(children, func(c Child) bool { return c.Proof == 0 })
	for i, c := range children {
		if c.Proof == 0 && c.length != children[best].length && (c.length < children[best].length) == attacking {
			best = i
		}
	}
	switch n.length = n.floor; {
	case attacking:
		n.length = uint8(children[best].length + 1)
	case best >= 0:
		n.length = max(n.floor, uint8(children[best].length))
	}
	return best
}
