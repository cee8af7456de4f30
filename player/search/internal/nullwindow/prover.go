// Package nullwindow proves wins, losses and draws by alpha-beta with a null
// window: one good move ends the attacker's turn, one good reply the defender's.
package nullwindow

import (
	"math/rand/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/book"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
	"tictactoe3d/player/search/internal/transposition"
)

// Prover searches Pos as it stands at each call, and leaves it so.
type Prover struct {
	Pos     *position.Position
	Budget  *budget.Budget
	Threats threats.Search // a short cut; may be nil
	Random  *rand.Rand     // picks among the book's moves; may be nil
	table   transposition.Table[bounds]
}

// bounds is what is proved of a position whose side to move is the attacker.
type bounds struct {
	winsIn  int16 // it wins within this many moves; 0 if no win is known
	failsIn int16 // it cannot win within this many
}

// Halving with each missing mark, as in the Erdős–Selfridge bound, makes the
// defender's first choice the one that the bound relies on.
var (
	attack  = position.Ordering{Own: position.Weights{0, 512, 256, 128, 64, 32, 16}, Enemy: position.Weights{0, 32, 24, 6, 2, 1, 1}}
	defence = position.Ordering{Own: attack.Enemy, Enemy: attack.Own}
)

// Wins reports whether the side to move forces a win in at most moves of its own.
// True, from it or from loses, is a proof even if the budget has run out.
func (pr *Prover) Wins(moves int) bool {
	p := pr.Pos
	if moves = min(moves, p.MovesLeft(p.Mover)); moves < 1 || !pr.Budget.Enter() {
		return false
	}
	if p.CanWinNow(p.Mover) {
		return true
	}
	block, threats := p.Threats(p.Mover.Other())
	switch {
	case moves == 1 || threats > 1 || p.ErdosSelfridge(moves):
		return false
	case moves == 2 && threats == 1:
		return p.Forks(p.Mover, block)
	case threats == 1:
		return pr.winsBy(block, moves)
	case p.Fork(p.Mover) != board3d.NoCell:
		return true
	case moves == 2:
		return false
	}
	key := p.CanonicalKey()
	known := pr.table.Get(key)
	if known.winsIn > 0 && int(known.winsIn) <= moves {
		return true
	}
	if int(known.failsIn) >= moves || p.Paired() {
		return false
	}
	// The book gives no distances, so it applies only with no limit on moves.
	inBook := moves == p.MovesLeft(p.Mover) && len(book.Moves(p)) > 0
	won := inBook || (pr.Threats != nil && pr.Threats(moves) != nil) || pr.winsByAnyMove(moves)
	if won {
		known.winsIn = int16(moves)
	} else if !pr.Budget.Spent {
		known.failsIn = int16(moves)
	}
	pr.table.Put(key, known)
	return won
}

// winsByAnyMove skips only the cells on no line that either side could use in
// time. Such a move is a pass, and an extra mark never hurts its owner.
func (pr *Prover) winsByAnyMove(moves int) bool {
	candidates := pr.Pos.PushMoves(&attack, moves, moves-1, board3d.NoCell)
	defer pr.Pos.PopMoves(candidates)
	for _, m := range candidates {
		if won := pr.winsBy(m.Cell, moves); won || pr.Budget.Spent {
			return won
		}
	}
	return false
}

// winsBy reports whether playing c wins in at most moves, c included.
func (pr *Prover) winsBy(c board3d.Cell, moves int) bool {
	p, attacker := pr.Pos, pr.Pos.Mover
	p.Play(c)
	won := p.HasLine(attacker) || pr.loses(moves-1)
	p.Undo()
	return won
}

// loses reports whether, whatever the side to move plays, the other side wins
// in at most moves of its own.
func (pr *Prover) loses(moves int) bool {
	p, attacker := pr.Pos, pr.Pos.Mover.Other()
	if moves = min(moves, p.MovesLeft(attacker)); moves < 1 || p.CanWinNow(p.Mover) {
		return false
	}
	if block, threats := p.Threats(attacker); threats > 0 {
		return threats > 1 || pr.losesAfter(block, moves)
	}
	if moves == 1 || !pr.Budget.Enter() || pr.nullMoveHolds(moves) {
		return false
	}
	replies := p.PushMoves(&defence, moves, moves, board3d.NoCell)
	defer p.PopMoves(replies)
	for _, m := range replies {
		if !pr.losesAfter(m.Cell, moves) {
			return false
		}
	}
	return len(replies) > 0
}

func (pr *Prover) losesAfter(c board3d.Cell, moves int) bool {
	p, defender := pr.Pos, pr.Pos.Mover
	p.Play(c)
	lost := !p.HasLine(defender) && pr.Wins(moves)
	p.Undo()
	return lost
}

// nullMoveHolds reports that even a pass would hold, in which case any move does.
func (pr *Prover) nullMoveHolds(moves int) bool {
	if moves > 2 { // it pays only near the horizon
		return false
	}
	pr.Pos.Pass()
	safe := !pr.Wins(moves)
	pr.Pos.Pass()
	return safe
}
