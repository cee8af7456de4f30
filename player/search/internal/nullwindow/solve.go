package nullwindow

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/book"
)

// Result is what has been proved of one position so far, for the side to move.
type Result struct {
	Win, Loss    Distance
	ThreatsTried bool // TryThreats has run to its end
	// Moves, if set, are the moves to choose from. The prover then names the
	// one that wins soonest and the one that holds longest.
	Moves            []board3d.Cell
	Winning, Holding board3d.Cell
}

// Settled reports that the verdict and its distance are both proved.
func (r *Result) Settled() bool { return r.Win.Settled() && r.Loss.Settled() }

// Distance brackets the number of moves in which one side can force a win.
type Distance struct {
	Within int  // it can within this many; 0 if no win is known
	beyond int  // it cannot within this many
	never  bool // it cannot at all
}

// Proved reports that there is a win.
func (d *Distance) Proved() bool { return d.Within > 0 }

// Settled reports that there is no win, or none shorter than Within.
func (d *Distance) Settled() bool { return d.never || d.Within == d.beyond+1 }

// Prove notes a win within so many moves, and reports whether no shorter one was known.
func (d *Distance) Prove(moves int) bool {
	shorter := !d.Proved() || moves < d.Within
	if shorter {
		d.Within = moves
	}
	return shorter
}

// RuleOut notes that there is no win at all.
func (d *Distance) RuleOut() { d.never = true }

// Open reports that a win is neither proved nor ruled out.
func (d *Distance) Open() bool { return !d.Proved() && !d.never }

// Root returns a Result in which to choose among all the moves.
func (pr *Prover) Root() *Result {
	moves := pr.Pos.AllMoves()
	r := &Result{Moves: moves, Winning: moves[0], Holding: moves[0]}
	if pr.Pos.CanWinNow(pr.Pos.Mover) {
		r.Win.Within, r.Loss.never = 1, true
	}
	return r
}

// Solve works on r until it is settled or the budget is spent.
func (pr *Prover) Solve(r *Result) {
	for nodes := int64(1024); !r.Settled() && !pr.Budget.Spent; nodes *= 2 {
		pr.Step(r, nodes)
	}
}

// Step gives each open question about that many positions, so that a hard one
// cannot starve an easy one. The transposition tables carry the work over.
func (pr *Prover) Step(r *Result, nodes int64) {
	if !r.ThreatsTried && !r.Win.Settled() && pr.Threats != nil {
		r.ThreatsTried = pr.Budget.UpTo(2*nodes, func() { pr.TryThreats(r) })
	}
	pr.narrow(pr.winQuestion(r), nodes)
	r.Loss.never = r.Loss.never || r.Win.Proved()
	pr.narrow(pr.lossQuestion(r), nodes)
	r.Win.never = r.Win.never || r.Loss.Proved()
}

// TryThreats looks for a win in the book or by threats alone. It needs Threats.
func (pr *Prover) TryThreats(r *Result) {
	movesLeft := pr.Pos.MovesLeft(pr.Pos.Mover)
	if moves := book.Moves(pr.Pos); len(moves) > 0 && !r.Win.Proved() {
		r.Win.Within, r.Winning = movesLeft, moves[0]
		if pr.Random != nil {
			r.Winning = moves[pr.Random.IntN(len(moves))]
		}
	}
	if line := pr.Threats.Shortest(movesLeft); line != nil && r.Win.Prove((len(line)+1)/2) {
		r.Winning = line[0]
	}
}

// TryShortWin looks for the shortest win of at most moves, in at most nodes positions.
func (pr *Prover) TryShortWin(r *Result, moves int, nodes int64) {
	pr.deepen(pr.winQuestion(r), moves, nodes)
}

// narrow deepens, and then asks with no limit on moves, which is the way to a draw.
func (pr *Prover) narrow(q question, nodes int64) {
	pr.deepen(q, board3d.MaxCells, nodes)
	if !q.Settled() && !q.Proved() {
		pr.Budget.UpTo(nodes, func() { pr.probe(q, q.movesLeft) })
	}
}

func (pr *Prover) deepen(q question, moves int, nodes int64) {
	pr.Budget.UpTo(nodes, func() {
		for !q.Settled() && q.beyond < moves && !pr.Budget.Spent {
			pr.probe(q, q.beyond+1)
		}
	})
}

func (pr *Prover) probe(q question, moves int) {
	if q.winsWithin(moves) {
		q.Within = moves
	} else if !pr.Budget.Spent {
		q.beyond, q.never = moves, moves >= q.movesLeft
	}
}

// question is how soon one side wins. Asking it notes the move in a Result that has Moves.
type question struct {
	*Distance
	movesLeft  int
	winsWithin func(moves int) bool
}

func (pr *Prover) winQuestion(r *Result) question {
	return question{&r.Win, pr.Pos.MovesLeft(pr.Pos.Mover), func(moves int) bool {
		if r.Moves == nil {
			return pr.Wins(moves)
		}
		if pr.Pos.ErdosSelfridge(moves) || pr.Pos.Paired() {
			return false
		}
		i := slices.IndexFunc(r.Moves, func(c board3d.Cell) bool { return pr.winsBy(c, moves) })
		if i >= 0 {
			r.Winning = r.Moves[i]
		}
		return i >= 0
	}}
}

func (pr *Prover) lossQuestion(r *Result) question {
	return question{&r.Loss, pr.Pos.MovesLeft(pr.Pos.Mover.Other()), func(moves int) bool {
		if r.Moves == nil {
			return pr.loses(moves)
		}
		i := slices.IndexFunc(r.Moves, func(c board3d.Cell) bool { return !pr.losesAfter(c, moves) })
		if i >= 0 && !pr.Budget.Spent {
			r.Holding = r.Moves[i]
		}
		return i < 0
	}}
}

// Achieves reports whether c keeps the whole value that r has settled.
func (pr *Prover) Achieves(c board3d.Cell, r *Result) bool {
	switch {
	case r.Win.Proved():
		return pr.winsBy(c, r.Win.Within)
	case r.Loss.Proved():
		return !pr.losesAfter(c, r.Loss.Within-1)
	}
	return !pr.losesAfter(c, board3d.MaxCells)
}

// LosingReplies counts the opponent's replies to c that lose.
func (pr *Prover) LosingReplies(c board3d.Cell) (count int) {
	pr.Pos.Play(c)
	defer pr.Pos.Undo()
	for reply := range board3d.Cell(pr.Pos.Shape.Cells()) {
		if pr.Pos.IsFree(reply) && pr.losesAfter(reply, board3d.MaxCells) {
			count++
		}
	}
	return count
}
