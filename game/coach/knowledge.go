package coach

import (
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// generationSize bounds the memory of a Knowledge. Positions are kept in two
// generations, and when the fresh one is full the older one is forgotten.
const generationSize = 20_000

// Knowledge is all that the coach has found out. Hints, move values, reviews and
// analysis read it, so they agree, and add to it, so no search is made twice. The
// zero value knows nothing. It is safe for concurrent use.
type Knowledge struct {
	mu           sync.Mutex
	fresh, older map[positionKey]entry
}

// positionKey is the same for every order of the same moves.
type positionKey struct {
	shape *board3d.Shape
	turn  board3d.Square
	marks [2][(board3d.MaxCells + 63) / 64]uint64 // a bit for each cell, for X and for O
}

func keyOf(b *board3d.Board) positionKey {
	key := positionKey{shape: b.Shape(), turn: b.Turn()}
	for c := range board3d.Cell(b.Shape().Cells()) {
		if mark := b.At(c); mark != board3d.Blank {
			key.marks[mark-board3d.X][c/64] |= 1 << (c % 64)
		}
	}
	return key
}

// entry is what is known of a position. What is proved of a move is in the
// entry of the position that it leads to.
type entry struct {
	value     engine.Value
	choice    board3d.Cell   // the engine's move, or NoCell; it settles ties
	promising []board3d.Cell // the engine's estimates of the best moves
	// spent holds the limits of the last search for each question, or nil if there has been none.
	spent [questionCount]*engine.Limits
}

func (k *Knowledge) get(b *board3d.Board) entry {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.find(keyOf(b))
}

// find returns a position's entry. The caller must hold the lock.
func (k *Knowledge) find(key positionKey) entry {
	if e, ok := k.fresh[key]; ok {
		return e
	}
	if e, ok := k.older[key]; ok {
		return e
	}
	return entry{choice: board3d.NoCell}
}

// update changes a position's entry under the lock, and stores it in the fresh generation.
func (k *Knowledge) update(b *board3d.Board, change func(*entry)) {
	k.mu.Lock()
	defer k.mu.Unlock()
	key := keyOf(b)
	e := k.find(key)
	change(&e)
	if k.fresh == nil || len(k.fresh) >= generationSize {
		k.older = k.fresh
		k.fresh = map[positionKey]entry{}
	}
	k.fresh[key] = e
}

// tighter reports whether v says more than old does of the same position.
func tighter(v, old engine.Value) bool {
	switch {
	case v.Verdict == engine.Unknown:
		return false
	case old.Verdict == engine.Unknown:
		return true
	case old.Shortest:
		return false
	}
	widerLead := v.Lead*v.Lead > old.Lead*old.Lead
	return v.Shortest || v.Plies < old.Plies || widerLead
}

// learn notes a position's value, unless as much is known already.
func (k *Knowledge) learn(b *board3d.Board, v engine.Value) {
	if v.Verdict == engine.Unknown {
		return
	}
	k.update(b, func(e *entry) {
		if tighter(v, e.value) {
			e.value = v
		}
	})
}

// learnMove notes the value of a move, counted from before it.
func (k *Knowledge) learnMove(b *board3d.Board, m engine.MoveValue) {
	next := b.After(m.Move)
	// Before turns the value round to the other side, but the end is one ply nearer, not further.
	v := m.Before()
	v.Plies = max(0, m.Plies-1)
	k.learn(&next, v)
}

// learnBest notes a position's value with a best move.
func (k *Knowledge) learnBest(b *board3d.Board, best engine.MoveValue) {
	k.learn(b, best.Value)
	k.learnMove(b, best)
}
