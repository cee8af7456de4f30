// Package continuous proves wins by continuous threats, on any board. A four is a
// move that threatens to complete a line; a threat is a four, or a move after which
// the attacker would win by fours if the defender passed, such as an open three.
//
// A win is a proof against every defence. A failure proves nothing.
package continuous

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/dfpn"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
)

// Unlimited sets no limit on the attacker's moves.
const Unlimited = board3d.MaxCells

const tableBytes = 12 << 20

// Prover searches a position as it stands at each call, and leaves it so. Its
// table carries unfinished work over to the next call.
type Prover struct {
	game   game
	search dfpn.Search[cellSet]
}

// Proof is a forced win. The zero value is none.
type Proof struct {
	Moves int          // the winner needs at most this many of its own
	Move  board3d.Cell // for the side to move: the way to win, or the longest resistance
}

// New returns a prover of p, which fours must search too.
func New(p *position.Position, b *budget.Budget, fours threats.Search) *Prover {
	pr := &Prover{game: game{pos: p, fours: fours}}
	pr.search = dfpn.Search[cellSet]{Game: &pr.game, Table: dfpn.NewTable[cellSet](tableBytes), Budget: b}
	return pr
}

// Prove looks for a win for attacker, who need not be to move, in at most moves of its own.
func (pr *Prover) Prove(attacker position.Side, moves int) Proof {
	g := &pr.game
	g.attacker, g.left = attacker, moves
	r := pr.search.Solve()
	switch {
	case r.Answer != dfpn.Won:
		return Proof{}
	case r.Move != board3d.NoCell:
		return Proof{r.Length, r.Move}
	case !g.Attacking():
		if block, count := g.pos.Threats(attacker); count > 0 {
			return Proof{r.Length, block}
		}
	default:
		if line := g.fours(r.Length); line != nil {
			return Proof{r.Length, line[0]}
		}
	}
	return Proof{} // the budget ran out before the move was known
}

// Shorten looks for ever shorter wins for attacker than one in within moves, or
// for any if within is 0. It returns the shortest that it found.
func (pr *Prover) Shorten(attacker position.Side, within int) (best Proof) {
	limit := Unlimited
	if within > 0 {
		limit = within - 1
	}
	for limit > 0 {
		proof := pr.Prove(attacker, limit)
		if proof.Moves == 0 {
			break
		}
		best, limit = proof, proof.Moves-1
	}
	return best
}
