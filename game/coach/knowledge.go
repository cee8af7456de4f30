package coach

import (
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// generation is how many positions are learnt before those not used meanwhile are forgotten.
const generation = 20_000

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
	marks [2][(board3d.MaxCells + 63) / 64]uint64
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
	value     search.Value
	choice    board3d.Cell // the engine's, or NoCell; it settles ties
	promising []board3d.Cell
	spent     [questions]*search.Limits // on each question; nil if it has not been asked
}

func (k *Knowledge) get(b *board3d.Board) entry {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.find(keyOf(b))
}

func (k *Knowledge) find(key positionKey) entry {
	if e, ok := k.fresh[key]; ok {
		return e
	} else if e, ok := k.older[key]; ok {
		return e
	}
	return entry{choice: board3d.NoCell}
}

func (k *Knowledge) change(b *board3d.Board, change func(*entry)) {
	k.mu.Lock()
	defer k.mu.Unlock()
	key := keyOf(b)
	e := k.find(key)
	change(&e)
	if k.fresh == nil || len(k.fresh) >= generation {
		k.fresh, k.older = map[positionKey]entry{}, k.fresh
	}
	k.fresh[key] = e
}

// tighter reports whether v says more than w of the same position.
func tighter(v, w search.Value) bool {
	wider := v.Lead*v.Lead > w.Lead*w.Lead
	return v.Verdict != search.Unknown && (w.Verdict == search.Unknown || (!w.Shortest && (v.Shortest || v.Plies < w.Plies || wider)))
}

func (k *Knowledge) learn(b *board3d.Board, v search.Value) {
	if v.Verdict != search.Unknown {
		k.change(b, func(e *entry) {
			if tighter(v, e.value) {
				e.value = v
			}
		})
	}
}

// learnMove notes the value of a move, counted from before it.
func (k *Knowledge) learnMove(b *board3d.Board, m search.MoveValue) {
	next, v := b.After(m.Move), m.Before()
	v.Plies = max(0, m.Plies-1)
	k.learn(&next, v)
}

// learnBest notes a position's value with a best move.
func (k *Knowledge) learnBest(b *board3d.Board, best search.MoveValue) {
	k.learn(b, best.Value)
	k.learnMove(b, best)
}

func (k *Knowledge) stored(b *board3d.Board) search.Value {
	if !b.Over() {
		return k.get(b).value
	}
	v := search.Value{Verdict: search.Draw, Shortest: true}
	if winner := b.Winner(); winner == b.Turn() {
		v.Verdict = search.Win
	} else if winner != board3d.Blank {
		v.Verdict = search.Loss
	}
	if b.Shape().Rules().MostLines {
		v.Lead = b.Lead(b.Turn())
	}
	return v
}

// Values returns what is known of each legal move. It does not search.
func (k *Knowledge) Values(b board3d.Board) (values []search.MoveValue) {
	if b.Over() {
		return nil
	}
	bound := k.get(&b).value
	bound.Shortest = false
	for _, c := range b.Legal() {
		if bound.Verdict == search.Loss { // then so is every move, and no later
			k.learnMove(&b, search.MoveValue{Move: c, Value: bound})
		}
		values = append(values, search.MoveValue{Move: c, Value: k.valueAfter(&b, c)})
	}
	return values
}

func (k *Knowledge) valueAfter(b *board3d.Board, c board3d.Cell) search.Value {
	next := b.After(c)
	return k.stored(&next).Before()
}

// Value returns what is known of b, for the side to move. It does not search.
func (k *Knowledge) Value(b board3d.Board) search.Value {
	if values := k.Values(b); values != nil {
		best, known, exact := values[0].Value, true, true
		for _, m := range values {
			if m.Better(best) {
				best = m.Value
			}
			known, exact = known && m.Verdict != search.Unknown, exact && m.Shortest
		}
		if best.Shortest = exact || best.Plies == 1 || best.Verdict == search.Draw; known || best.Verdict == search.Win {
			k.learn(&b, best)
		}
	}
	return k.stored(&b)
}

// Best returns the best move known in b, which is not over, with that move's value.
func (k *Knowledge) Best(b board3d.Board) search.MoveValue {
	values, choice := k.Values(b), k.get(&b).choice
	best := values[max(0, slices.IndexFunc(values, func(m search.MoveValue) bool { return m.Move == choice }))]
	for _, m := range values {
		// A loose bound on a loss is no reason to think that it comes later.
		if m.Better(best.Value) && (m.Verdict != search.Loss || m.Shortest) {
			best = m
		}
	}
	if whole := k.Value(b); whole.Verdict == best.Verdict && whole.Plies == best.Plies && whole.Lead == best.Lead {
		best.Value = whole
	}
	return best
}
