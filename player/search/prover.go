package search

import (
	"context"

	"tictactoe3d/board3d"
)

// WinsWithin reports whether the side to move can force a win in at most moves
// of its own. The answer means nothing unless finished is true.
func WinsWithin(ctx context.Context, b board3d.Board, moves int, limits Limits) (wins, finished bool) {
	e := newEngine(ctx, &b, limits)
	wins = e.wins(moves)
	return wins, !e.budget.spent
}

// bounds is what is proved of a position whose side to move is the attacker.
type bounds struct {
	winsIn  int16 // it wins within this many moves; 0 if no win is known
	failsIn int16 // it cannot win within this many
}

// Halving with each missing mark, as in the Erdős–Selfridge bound, makes the
// defender's first choice the one that the bound relies on.
var (
	attacking = weights{0, 512, 256, 128, 64, 32, 16}
	guarding  = weights{0, 32, 24, 6, 2, 1, 1}
)

// wins is the prover's question: does the side to move force a win in at most
// moves of its own? It and loses are minimax with a null alpha-beta window: one
// good move ends the attacker's turn, one good reply the defender's.
// A true from either is a proof even if the budget has run out.
func (e *engine) wins(moves int) bool {
	p := e.pos
	if moves = min(moves, p.movesLeft(p.mover)); moves < 1 || !e.budget.enter() {
		return false
	}
	if p.canWinNow(p.mover) {
		return true
	}
	block, threats := p.threats(p.mover.other())
	switch {
	case moves == 1 || threats > 1 || p.hopeless(moves):
		return false
	case moves == 2 && threats == 1:
		return p.forks(p.mover, block)
	case threats == 1:
		return e.winsBy(block, moves)
	case p.fork(p.mover) != board3d.NoCell:
		return true
	case moves == 2:
		return false
	}
	key := p.canonicalKey()
	known := e.proofs.get(key)
	if known.winsIn > 0 && int(known.winsIn) <= moves {
		return true
	}
	if int(known.failsIn) >= moves {
		return false
	}
	if p.paired() {
		return false
	}
	won := e.winsByBook(moves) || e.winsByThreats(moves) || e.winsByAnyMove(moves)
	if won {
		known.winsIn = int16(moves)
	} else if !e.budget.spent {
		known.failsIn = int16(moves)
	}
	e.proofs.put(key, known)
	return won
}

// winsByBook applies only with no limit on moves, as the book gives no distances.
func (e *engine) winsByBook(moves int) bool {
	return moves == e.pos.movesLeft(e.pos.mover) && len(e.bookMoves()) > 0
}

// winsByThreats is a short cut that small boards do not need.
func (e *engine) winsByThreats(moves int) bool {
	return !Exact(e.pos.shape) && e.threats(moves) != nil
}

// winsByAnyMove skips only the cells on no line that either side could use in
// time. Such a move is a pass, and an extra mark never hurts its owner.
func (e *engine) winsByAnyMove(moves int) bool {
	candidates := e.pushMoves(focus{&attacking, &guarding, moves, moves - 1}, board3d.NoCell)
	defer e.pop(candidates)
	for _, m := range candidates {
		if won := e.winsBy(m.cell, moves); won || e.budget.spent {
			return won
		}
	}
	return false
}

// winsBy reports whether playing c wins in at most moves, c included.
func (e *engine) winsBy(c board3d.Cell, moves int) bool {
	p, attacker := e.pos, e.pos.mover
	p.play(c)
	won := p.hasLine(attacker) || e.loses(moves-1)
	p.undo()
	return won
}

// loses reports whether, whatever the side to move plays, the other side wins
// in at most moves of its own.
func (e *engine) loses(moves int) bool {
	p, attacker := e.pos, e.pos.mover.other()
	if moves = min(moves, p.movesLeft(attacker)); moves < 1 || p.canWinNow(p.mover) {
		return false
	}
	if block, threats := p.threats(attacker); threats > 0 {
		return threats > 1 || e.losesAfter(block, moves)
	}
	if moves == 1 || !e.budget.enter() || e.safeWithoutMoving(moves) {
		return false
	}
	replies := e.pushMoves(focus{&guarding, &attacking, moves, moves}, board3d.NoCell)
	defer e.pop(replies)
	for _, m := range replies {
		if !e.losesAfter(m.cell, moves) {
			return false
		}
	}
	return len(replies) > 0
}

func (e *engine) losesAfter(c board3d.Cell, moves int) bool {
	p, defender := e.pos, e.pos.mover
	p.play(c)
	lost := !p.hasLine(defender) && e.wins(moves)
	p.undo()
	return lost
}

// nearHorizon is how few moves the attacker must have for a pass to be worth trying.
const nearHorizon = 2

// safeWithoutMoving reports that even a pass would hold, in which case any move does.
func (e *engine) safeWithoutMoving(moves int) bool {
	if moves > nearHorizon {
		return false
	}
	e.pos.pass()
	safe := !e.wins(moves)
	e.pos.pass()
	return safe
}
