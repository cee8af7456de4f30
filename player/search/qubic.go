package search

import (
	"math"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/book"
	"tictactoe3d/player/search/internal/dfpn"
	"tictactoe3d/player/search/internal/nullwindow"
	"tictactoe3d/player/search/internal/solver"
)

const qubicTable = 16 << 20 // bytes

// learnt is the solver's table from one call to the next. A search limited by
// positions has its own, so that it repeats; so has one that finds this in use.
var learnt = struct {
	sync.Mutex
	*solver.Table
}{Table: solver.NewTable(qubicTable)}

// openSolver readies the solver if the board is 4×4×4. The caller must call the result.
func (e *engines) openSolver() (done func()) {
	table, done := learnt.Table, learnt.Unlock
	if e.pos.Shape != board3d.Qubic() {
		return func() {}
	} else if e.limits.Nodes > 0 || !learnt.TryLock() {
		table, done = solver.NewTable(qubicTable), func() {}
	}
	e.solver = solver.New(table, e.budget, book.WinsEarly)
	return done
}

// settleQubic works on r's verdict until it is known or the budget is spent. Of
// "does it win?" and "does it lose?", whichever seems nearer to yes gets the next turn.
func (e *engines) settleQubic(r *nullwindow.Result) {
	var winning, losing dfpn.Result
	for nodes := int64(2048); e.solver != nil && verdictOpen(r) && !e.budget.Spent; nodes = min(nodes+nodes/4, math.MaxInt32) {
		if r.Win.Open() && (!r.Loss.Open() || winning.Proof <= losing.Proof) {
			e.budget.UpTo(nodes, func() { winning = e.askWins(r) })
		} else {
			e.budget.UpTo(nodes, func() { losing = e.askLoses(r) })
		}
	}
}

func verdictOpen(r *nullwindow.Result) bool {
	return !r.Win.Proved() && !r.Loss.Proved() && (r.Win.Open() || r.Loss.Open())
}

// askWins leaves a win that needs no search to TryThreats, which names its move.
func (e *engines) askWins(r *nullwindow.Result) dfpn.Result {
	result := e.solver.Wins(e.pos.Qubic())
	switch {
	case result.Answer == dfpn.Failed:
		r.Win.RuleOut()
	case result.Answer == dfpn.Won && result.Move == board3d.NoCell:
		e.prover.TryThreats(r)
	case result.Answer == dfpn.Won && r.Win.Prove(min(result.Length, e.pos.MovesLeft(e.pos.Mover))):
		r.Winning = result.Move
	}
	if r.Win.Proved() {
		r.Loss.RuleOut()
	}
	return result
}

func (e *engines) askLoses(r *nullwindow.Result) dfpn.Result {
	result := e.solver.Loses(e.pos.Qubic())
	switch result.Answer {
	case dfpn.Open:
		return result
	case dfpn.Failed:
		r.Loss.RuleOut()
	case dfpn.Won:
		r.Loss.Prove(min(result.Length, e.pos.MovesLeft(e.pos.Mover.Other())))
		r.Win.RuleOut()
	}
	if result.Move != board3d.NoCell {
		r.Holding = result.Move
	}
	return result
}
