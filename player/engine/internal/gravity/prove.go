package gravity

import "tictactoe3d/player/engine/internal/search"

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
	key uint64
}

// boundMoves looks at every move before it searches any, as one of them may need no search.
func (s *Searcher) boundMoves(p position, key uint64, last set, target int) int {
	var children [mostColumns]child
	var room [mostColumns]search.Move
	moves, best := room[:0], -search.Infinity // a move's place here is its index in children
	for safe := s.safeMoves(p); safe != 0; safe = safe.rest() {
		next := s.play(p, safe.first())
		o := s.outlookOf(next)
		switch {
		case -o.High >= target:
			return -o.High
		case -o.Low < target:
			best = max(best, -o.Low)
		default:
			children[len(moves)].position = next
			moves = search.Insert(moves, search.NewMove(len(moves), s.promise(p, next, last, o.hopes)))
		}
	}
	if s.free(p) >= leastRemembered {
		if score := s.lookUp(children[:len(moves)]); score >= target {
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

// lookUp gives each child its key, and returns the best score that the table has proved for a move to one.
func (s *Searcher) lookUp(children []child) int {
	for i := range children {
		children[i].key = s.proofKey(children[i].position)
	}
	for i := range children {
		s.PrefetchRange(children[i].key)
	}
	best := -search.Infinity
	for i := range children {
		best = max(best, -s.ProvedRange(children[i].key).High)
	}
	return best
}

// promise ranks the move that leads from p to next by how short a proof it is likely to have.
// The weights were tuned for the fewest positions, on 7×6 and Drop four.
func (g *geometry) promise(p, next position, last set, enemyHopes int) int64 {
	played, waiting := next.marks()^p.marks(), next.enemyThreats&^next.marks()
	// When the board is filled in turn, the first player gets the odd places and the second the even ones.
	ownParity := g.evenFromTop
	if g.free(p)%2 == 0 {
		ownParity = ^ownParity
	}
	rank := 32*waiting.size() + 32*(waiting&ownParity).size() - 8*enemyHopes
	if waiting&g.legal(next) != 0 { // the reply is forced
		rank += 16
	}
	if played == g.above(last) { // following up leads to few different positions
		rank += 10
	}
	if p.threats&g.above(played) != 0 { // it throws a threat away
		rank -= 200
	}
	for _, line := range g.through[played.first()&63] {
		rank++
		if line&p.own == 0 || line&p.enemy == 0 {
			rank += 2 + (line & p.marks()).size()
		}
	}
	return int64(rank)
}
