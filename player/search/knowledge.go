package search

import "tictactoe3d/board3d"

// knowledge is what has been proved of one position so far, from the side to move.
type knowledge struct {
	win, loss    distance
	threatsTried bool // the threat search has run to its end
	// moves, if set, are the moves to choose from. The prover then names the
	// one that wins soonest and the one that holds longest.
	moves            []board3d.Cell
	winning, holding board3d.Cell
}

// distance brackets the number of moves in which one side can force a win.
type distance struct {
	beyond int  // it cannot within this many
	within int  // it can within this many; 0 if no win is known
	never  bool // it cannot at all
}

func (d *distance) proved() bool { return d.within > 0 }

func (d *distance) settled() bool { return d.never || d.within == d.beyond+1 }

// probe asks whether there is a win within moves, and narrows the bracket.
func (d *distance) probe(b *budget, wins func(moves int) bool, moves, movesLeft int) {
	if wins(moves) {
		d.within = moves
	} else if !b.spent {
		d.beyond, d.never = moves, moves >= movesLeft
	}
}

func (k *knowledge) settled() bool { return k.win.settled() && k.loss.settled() }

func (k *knowledge) value() Value {
	switch {
	case k.win.proved():
		return Value{Win, 2*k.win.within - 1, k.win.settled()}
	case k.loss.proved():
		return Value{Loss, 2 * k.loss.within, k.loss.settled()}
	case k.settled():
		return Value{Verdict: Draw, Shortest: true}
	}
	return Value{}
}

// firstEffort is the number of positions that each question gets at first.
const firstEffort = 1 << 10

// learn works on k until it is settled or the budget is spent.
func (e *engine) learn(k *knowledge) {
	for effort := int64(firstEffort); !k.settled() && !e.budget.spent; effort *= 2 {
		e.learnStep(k, effort)
	}
}

// learnStep gives each open question a limited effort, so that a hard one
// cannot starve an easy one. The tables carry the work over to the next step.
func (e *engine) learnStep(k *knowledge, effort int64) {
	p := e.pos
	if !k.threatsTried && !k.win.settled() && !Exact(p.shape) {
		k.threatsTried = e.budget.upTo(2*effort, func() { e.learnForcedWin(k) })
	}
	e.narrow(&k.win, e.winsFor(k), p.movesLeft(p.mover), effort)
	k.loss.never = k.loss.never || k.win.proved()
	e.narrow(&k.loss, e.losesFor(k), p.movesLeft(p.mover.other()), effort)
	k.win.never = k.win.never || k.loss.proved()
}

// learnForcedWin looks for a win in the book or by threats alone.
func (e *engine) learnForcedWin(k *knowledge) {
	p := e.pos
	if moves := e.bookMoves(); len(moves) > 0 && !k.win.proved() {
		k.win.within, k.winning = p.movesLeft(p.mover), moves[0]
		if p.random != nil {
			k.winning = moves[p.random.IntN(len(moves))]
		}
	} else if line := e.shortestThreatWin(board3d.MaxCells); line != nil && (!k.win.proved() || len(line) < 2*k.win.within) {
		k.win.within, k.winning = (len(line)+1)/2, line[0]
	}
}

// winsFor is wins, noting the move in k if k asks for one.
func (e *engine) winsFor(k *knowledge) func(moves int) bool {
	if k.moves == nil {
		return e.wins
	}
	return func(moves int) bool {
		if e.pos.hopeless(moves) || e.pos.paired() {
			return false
		}
		for _, c := range k.moves {
			if e.winsBy(c, moves) {
				k.winning = c
				return true
			}
		}
		return false
	}
}

// losesFor is loses, noting the move in k if k asks for one.
func (e *engine) losesFor(k *knowledge) func(moves int) bool {
	if k.moves == nil {
		return e.loses
	}
	return func(moves int) bool {
		for _, c := range k.moves {
			if e.losesAfter(c, moves) {
				continue
			}
			if !e.budget.spent {
				k.holding = c
			}
			return false
		}
		return true
	}
}

// narrow deepens one move at a time, which finds the shortest win, and then
// asks with no limit on moves, which is the way to a draw.
func (e *engine) narrow(d *distance, wins func(moves int) bool, movesLeft int, effort int64) {
	e.budget.upTo(effort, func() {
		for !d.settled() && !e.budget.spent {
			d.probe(&e.budget, wins, d.beyond+1, movesLeft)
		}
	})
	if !d.settled() && !d.proved() {
		e.budget.upTo(effort, func() { d.probe(&e.budget, wins, movesLeft, movesLeft) })
	}
}
