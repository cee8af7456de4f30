package coach

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// Values returns what is known of each legal move. It does not search.
func (k *Knowledge) Values(b board3d.Board) []engine.MoveValue {
	if b.Over() {
		return nil
	}
	// If the position is lost then so is every move, and no later than the position is.
	bound := k.get(&b).value
	bound.Shortest = false

	var values []engine.MoveValue
	for _, c := range b.Legal() {
		if bound.Verdict == engine.Loss {
			k.learnMove(&b, engine.MoveValue{Move: c, Value: bound})
		}
		values = append(values, k.MoveValue(&b, c))
	}
	return values
}

// Value returns what is known of b, for the side to move. It does not search, but it
// does learn whatever follows from the values of the moves.
func (k *Knowledge) Value(b board3d.Board) engine.Value {
	values := k.Values(b)
	if len(values) == 0 {
		return k.storedValue(&b)
	}
	best := values[0].Value
	allKnown := true
	allExact := true
	for _, m := range values {
		if m.Better(best) {
			best = m.Value
		}
		allKnown = allKnown && m.Verdict != engine.Unknown
		allExact = allExact && m.Shortest
	}
	best.Shortest = allExact || best.Plies == 1 || best.Verdict == engine.Draw
	if allKnown || best.Verdict == engine.Win {
		k.learn(&b, best)
	}
	return k.storedValue(&b)
}

// Best returns the best move known in b, which is not over, with that move's value.
func (k *Knowledge) Best(b board3d.Board) engine.MoveValue {
	values := k.Values(b)
	choice := k.get(&b).choice
	best := values[0]
	for _, m := range values {
		if m.Move == choice {
			best = m
		}
	}
	for _, m := range values {
		// A loose bound on a loss is no reason to think that it comes later.
		if m.Better(best.Value) && (m.Verdict != engine.Loss || m.Shortest) {
			best = m
		}
	}
	// The position's own value may add that this distance is the shortest.
	position := k.Value(b)
	if position.Verdict == best.Verdict && position.Plies == best.Plies && position.Lead == best.Lead {
		best.Value = position
	}
	return best
}

// MoveValue returns what is stored of the move c, counted from before it.
func (k *Knowledge) MoveValue(b *board3d.Board, c board3d.Cell) engine.MoveValue {
	next := b.After(c)
	return engine.MoveValue{Move: c, Value: k.storedValue(&next).Before()}
}

// storedValue returns the value that is stored for b, or its result if the game is over.
func (k *Knowledge) storedValue(b *board3d.Board) engine.Value {
	if !b.Over() {
		return k.get(b).value
	}
	v := engine.Value{Shortest: true}
	switch b.Winner() {
	case board3d.Blank:
		v.Verdict = engine.Draw
	case b.Turn():
		v.Verdict = engine.Win
	default:
		v.Verdict = engine.Loss
	}
	if b.Shape().Rules().MostLines {
		v.Lead = b.Lead(b.Turn())
	}
	return v
}
