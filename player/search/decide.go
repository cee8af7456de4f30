package search

import (
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
)

func (e *engine) rootKnowledge() *knowledge {
	moves := e.rootMoves()
	k := &knowledge{moves: moves, winning: moves[0], holding: moves[0]}
	if e.pos.canWinNow(e.pos.mover) {
		k.win.within, k.loss.never = 1, true
	}
	return k
}

// solve spends most of the budget on proof, and guesses only if that leaves the move open.
func (e *engine) solve() MoveValue {
	k := e.rootKnowledge()
	e.budget.share(85, func() { e.learn(k) })
	return e.bestMove(k)
}

// With a win in hand, choose looks for a faster one only this far and this hard.
// What is left of such a win is always found again on the next move.
const (
	quickWinMoves  = 4
	quickWinEffort = 200_000
)

// provableCells is the most free cells at which a longer proof is within reach.
const provableCells = 36

// choose takes a win if it finds one soon, and otherwise guesses.
func (e *engine) choose() MoveValue {
	p, k := e.pos, e.rootKnowledge()
	k.threatsTried = e.budget.share(40, func() { e.learnForcedWin(k) })
	e.budget.share(10, func() {
		e.budget.upTo(quickWinEffort, func() {
			for !k.win.settled() && k.win.beyond < quickWinMoves && !e.budget.spent {
				k.win.probe(&e.budget, e.winsFor(k), k.win.beyond+1, p.movesLeft(p.mover))
			}
		})
	})
	if !k.win.proved() && !p.canWinNow(p.mover.other()) && p.free <= provableCells {
		e.budget.share(30, func() { e.learn(k) })
	}
	return e.bestMove(k)
}

func (e *engine) bestMove(k *knowledge) MoveValue {
	switch {
	case k.win.proved():
		return MoveValue{k.winning, k.value()}
	case k.loss.settled() || e.pos.canWinNow(e.pos.mover.other()):
		return MoveValue{k.holding, k.value()}
	}
	moves := e.outOfBook(k.moves)
	if e.pos.shape != board3d.Qubic() || e.pos.random == nil {
		return MoveValue{e.guess(moves, deepest)[0], k.value()}
	}
	return MoveValue{e.gamble(moves), k.value()}
}

// gamble chooses for the side that has no win on 4×4×4: the move with the best
// chances, unless that is seen to lose and a later one is seen to hold.
func (e *engine) gamble(moves []board3d.Cell) board3d.Cell {
	const (
		attackDepth  = 2 // our quiet move, and every answer losing to threats
		defenceDepth = 3 // the same for the opponent, after our move
	)
	if e.budget.share(30, func() { moves = e.guess(moves, attackDepth) }); len(moves) == 1 {
		return moves[0]
	}
	e.budget.share(75, func() { moves = e.byChances(moves) })
	for _, c := range moves {
		holds := e.scoreMove(c, horizon{defenceDepth, freeThreats}, -decisive, 1-decisive, false) > -decisive
		if holds && !e.budget.spent {
			return c
		}
	}
	return moves[0]
}

// chooseExactly picks among all the best moves. A lost position is still
// blocked, and a drawn one leans to the moves that leave the most losing replies.
func (e *engine) chooseExactly(random *rand.Rand) MoveValue {
	p, k := e.pos, e.rootKnowledge()
	if e.learn(k); !k.settled() {
		return e.bestMove(k)
	}
	best, tickets := e.bestMove(k), []board3d.Cell{}
	_, threats := p.threats(p.mover.other())
	var equals []board3d.Cell
	for _, c := range k.moves {
		if k.win.proved() || threats == 0 || p.completes(p.mover.other(), c) {
			if e.achieves(c, k) && !e.budget.spent {
				equals = append(equals, c)
			}
		}
	}
	for _, c := range equals {
		if best.Verdict == Draw {
			traps := e.losingReplies(c)
			tickets = append(tickets, slices.Repeat([]board3d.Cell{c}, traps*traps)...)
		}
	}
	if len(tickets) == 0 {
		tickets = equals
	}
	if len(tickets) > 0 {
		best.Move = tickets[random.IntN(len(tickets))]
	}
	return best
}

// achieves reports whether c keeps the whole value that k has settled.
func (e *engine) achieves(c board3d.Cell, k *knowledge) bool {
	switch {
	case k.win.proved():
		return e.winsBy(c, k.win.within)
	case k.loss.proved():
		return !e.losesAfter(c, k.loss.within-1)
	}
	return !e.losesAfter(c, board3d.MaxCells)
}

// losingReplies counts the opponent's replies to c that lose.
func (e *engine) losingReplies(c board3d.Cell) (count int) {
	e.pos.play(c)
	defer e.pos.undo()
	for reply, owner := range e.pos.owner {
		if owner == nobody && e.losesAfter(board3d.Cell(reply), board3d.MaxCells) {
			count++
		}
	}
	return count
}
