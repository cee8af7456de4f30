package search

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/book"
	"tictactoe3d/player/search/internal/montecarlo"
	"tictactoe3d/player/search/internal/nullwindow"
)

const (
	// With a win in hand, choose looks for a faster one only this far and this hard.
	// What is left of such a win is always found again on the next move.
	quickWinMoves, quickWinNodes = 4, 200_000
	provableCells                = 36 // the most free cells at which a longer proof is within reach
	maxDepth                     = 100
	attackDepth                  = 2 // our quiet move, and every answer losing to threats
	defenceDepth                 = 3 // the same for the opponent, after our move
)

// solve spends most of the budget on proof, and the rest only if that leaves the move open.
func (e *engines) solve() MoveValue {
	r := e.prover.Root()
	if e.solver != nil {
		r.ThreatsTried = e.budget.Share(40, func() { e.prover.TryThreats(r) })
		e.budget.Share(92, func() { e.settleQubic(r) })
	}
	e.budget.Share(85, func() { e.prove(r) })
	return e.bestMove(r)
}

// choose takes a win if it finds one soon, and leaves most of the budget to the heuristics.
func (e *engines) choose() MoveValue {
	p, r := e.pos, e.prover.Root()
	r.ThreatsTried = e.budget.Share(40, func() { e.prover.TryThreats(r) })
	e.budget.Share(15, func() { e.tryContinuousWin(r) })
	e.budget.Share(10, func() { e.prover.TryShortWin(r, quickWinMoves, quickWinNodes) })
	if e.solver != nil && !r.Win.Proved() && !p.CanWinNow(p.Mover.Other()) {
		e.budget.Share(30, func() { e.askWins(r) })
	}
	if !r.Win.Proved() && !p.CanWinNow(p.Mover.Other()) && p.Free <= provableCells {
		e.budget.Share(30, func() { e.prover.Solve(r) })
	}
	return e.bestMove(r)
}

func (e *engines) bestMove(r *nullwindow.Result) MoveValue {
	switch {
	case r.Win.Proved():
		return MoveValue{r.Winning, valueOf(r)}
	case r.Loss.Settled() || e.pos.CanWinNow(e.pos.Mover.Other()) || (r.Loss.Proved() && e.random == nil && e.solver != nil):
		return MoveValue{r.Holding, valueOf(r)}
	}
	if e.continuousProver() != nil {
		return MoveValue{e.chooseUnrefuted(r.Moves), valueOf(r)}
	}
	moves := book.Avoid(e.pos, e.threats, r.Moves)
	if e.pos.Shape != board3d.Qubic() || e.random == nil {
		return MoveValue{e.heuristic.Rank(moves, maxDepth)[0], valueOf(r)}
	}
	return MoveValue{e.chooseByPlayouts(moves), valueOf(r)}
}

// chooseByPlayouts serves the side that has no win on 4×4×4. It is lost against
// best play, so minimax has nothing to prefer, and only vetoes moves.
func (e *engines) chooseByPlayouts(moves []board3d.Cell) board3d.Cell {
	if e.budget.Share(30, func() { moves = e.heuristic.Rank(moves, attackDepth) }); len(moves) == 1 {
		return moves[0]
	}
	tree := montecarlo.Search{Pos: e.pos, Budget: e.budget, Threats: e.threats, Random: e.random}
	e.budget.Share(75, func() { moves = tree.Rank(moves) })
	for _, c := range moves {
		if e.heuristic.Holds(c, defenceDepth) {
			return c
		}
	}
	return moves[0]
}

// chooseExactly picks among all the best moves. A lost position is still
// blocked, and a drawn one leans to the moves that leave the most losing replies.
func (e *engines) chooseExactly(b *board3d.Board) MoveValue {
	r := e.prover.Root()
	e.prover.Solve(r)
	best := e.bestMove(r)
	if !r.Settled() {
		return best
	}
	blocks := b.Threats(b.Turn().Other())
	mustBlock := len(blocks) > 0 && !r.Win.Proved()
	var equals, weighted []board3d.Cell
	for _, c := range r.Moves {
		if (!mustBlock || slices.Contains(blocks, c)) && e.prover.Achieves(c, r) && !e.budget.Spent {
			equals = append(equals, c)
		}
	}
	if best.Verdict == Draw {
		for _, c := range equals {
			traps := e.prover.LosingReplies(c)
			weighted = append(weighted, slices.Repeat([]board3d.Cell{c}, traps*traps)...)
		}
	}
	if len(weighted) == 0 {
		weighted = equals
	}
	if len(weighted) > 0 {
		best.Move = weighted[e.random.IntN(len(weighted))]
	}
	return best
}
