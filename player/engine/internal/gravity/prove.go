package gravity

import (
	"cmp"

	"tictactoe3d/player/engine/internal/search"
)

const (
	// With fewer places free than this, a search is cheaper than a look in the table.
	leastRemembered = 10
	// With at least this many free, a search is long enough to share between threads.
	leastShared = 20
)

// Reaches reports whether the mover can force a score of at least target.
func (s *Searcher) Reaches(target int) bool {
	if r := s.Range(); r.Settles(target) {
		return target <= r.Low
	}
	return s.bound(s.now(), s.proofKey(s.now()), 0, target) >= target
}

// bound is alpha-beta with a null window, in a position where the mover has a safe move and no win at once.
// An answer of at least target is a score that the mover reaches. Any other is one that it cannot pass.
// The key is 0 for a position that is not worth remembering, and last is the place of the enemy's last move.
func (s *Searcher) bound(p position, key uint64, last set, target int) int {
	began := s.Nodes
	if !s.Enter() {
		return 0
	}
	if key == 0 {
		return s.boundMoves(p, key, last, target)
	}
	known := s.ProvedRange(key)
	if !known.Settles(target) {
		if score := s.boundMoves(p, key, last, target); score >= target {
			known.Low = score
		} else {
			known.High = score
		}
		s.RememberRange(key, known, began)
	}
	if target <= known.Low {
		return known.Low
	}
	return known.High
}

// child is a position that a move leads to.
type child struct {
	position
	hopes int
	key   uint64
}

// boundMoves looks at every move before it searches any, as one of them may need no search.
func (s *Searcher) boundMoves(p position, key uint64, last set, target int) int {
	var room [mostColumns]child
	children, best := s.openChildren(room[:0], p, last, target)
	if best >= target {
		return best
	}
	remembered := s.free(p) >= leastRemembered
	for i := 0; remembered && i < len(children); i++ {
		children[i].key = s.proofKeyAfter(p, key, (children[i].marks() ^ p.marks()).first())
		s.PrefetchRange(children[i].key)
	}
	var list [mostColumns]search.Move
	moves := list[:0] // a move's place here is its index in children
	for i := range children {
		moves = search.Insert(moves, search.NewMove(i, s.promise(p, children[i].position, last, children[i].hopes)))
	}
	for i := 0; remembered && i < len(children); i++ {
		if score := -s.ProvedRange(children[i].key).High; score >= target {
			return score
		}
	}
	for i := 0; i < len(moves) && best < target && !s.Spent; i++ {
		var claim search.Claim
		if s.free(p) >= leastShared {
			claim = s.ClaimNext(key, moves, i)
		}
		next := &children[moves[i].Place()]
		best = max(best, -s.bound(next.position, next.key, next.marks()^p.marks(), 1-target))
		s.Release(claim)
	}
	return best
}

// openChildren lists the moves that need a search, and returns the best score of the others.
// It stops at one that reaches target. That is most often the one on top of the enemy's last, so it looks there first.
func (s *Searcher) openChildren(children []child, p position, last set, target int) (_ []child, best int) {
	best = -search.Infinity
	safe := s.safeMoves(p)
	for moves := cmp.Or(safe&s.above(last), safe); moves != 0 && best < target; moves = safe {
		safe &^= only(moves.first())
		next := s.play(p, moves.first())
		switch o := s.outlookOf(next); {
		case -o.High >= target:
			best = -o.High
		case -o.Low < target:
			best = max(best, -o.Low)
		default:
			children = append(children, child{position: next, hopes: o.hopes})
		}
	}
	return children, best
}
