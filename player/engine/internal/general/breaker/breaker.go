// Package breaker proves that one side can never fill a line, on a board of at most 64 cells.
//
// It plays the Maker-Breaker game, in which Maker tries to fill a line and Breaker only blocks. That game
// has no counter-threats, so a position is nothing but the cells that each open line still lacks, and much
// of it can be thrown away. If Breaker holds there, then it holds in the real game too. A failure proves nothing.
package breaker

import (
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// MostLines is the most open lines that a position may have.
const MostLines = 64

// Lines is a position: for each open line, the cells that Maker lacks, a bit for each.
type Lines []uint64

// mostReplies is how many of Breaker's moves are tried. If the best few fail, the others almost always do.
const mostReplies = 2

// Prover belongs to one thread.
type Prover struct {
	*search.Thread
	// Symmetries are those of the board, the identity first.
	Symmetries []board3d.Symmetry
}

// Holds reports whether Breaker holds with Maker to move.
func (p *Prover) Holds(lines Lines) bool { return p.holds(lines, 0) != failed }

// Reply returns a move after which Breaker holds, or NoCell.
func (p *Prover) Reply(lines Lines) board3d.Cell {
	reply, _ := p.reply(lines, 0)
	return reply
}

// A zone is the cells that a proof relies on: Breaker would still hold if Maker were given all the others.
// So the reply that beats one of Maker's moves also beats every move outside its zone.
// No proof needs an empty zone, as a cell too many does no harm, so that stands for failure.
const failed = 0

// symmetricTurns is how many of Maker's moves are made before mirror images are no longer worth a look.
const symmetricTurns = 1

// holds returns the zone of a proof, with Maker to move.
func (p *Prover) holds(lines Lines, turn int) (zone uint64) {
	began := p.Nodes
	var room [MostLines]uint64
	var through cellLines
	var pairs uint64
	lines = append(room[:0], lines...)
	through.index(lines)
	if lines.potential() >= half {
		lines, pairs = lines.withoutPairs(&through)
	}
	switch {
	case lines.potential() < half:
		return max(1, pairs|lines.zoneOfPotential(&through))
	case !p.Enter() || lines.lacksOne():
		return failed
	}
	key := lines.key(p.Symmetries[:1])
	if turn <= symmetricTurns {
		key = lines.key(p.Symmetries)
	}
	// The table holds the zone inverted, since its 0 means that nothing is known.
	zone = ^p.Table.Get(key)
	if zone == ^uint64(0) {
		zone = lines.Pairing()
		if zone == failed {
			zone = p.holdsEveryMove(lines, &through, key, turn)
		}
		if p.Spent {
			return failed
		}
		p.Table.Put(key, ^zone, p.Nodes-began)
	}
	switch {
	case zone == failed:
		return failed
	case turn <= symmetricTurns: // the table's zone may be that of a mirror image
		zone = lines.cells()
	}
	return zone | pairs
}

func (p *Prover) holdsEveryMove(lines Lines, through *cellLines, key uint64, turn int) (zone uint64) {
	var moveRoom [64]search.Move
	var room [MostLines]uint64
	moves, unbeaten := lines.appendMoves(moveRoom[:0]), lines.cells()
	for i := range moves {
		claim := p.ClaimNext(key, moves, i)
		move := moves[i].Place()
		replyZone := unbeaten
		if unbeaten>>move&1 != 0 {
			after := room[:len(lines)]
			for j, line := range lines {
				after[j] = line &^ (1 << move)
			}
			_, replyZone = p.reply(after, turn+1)
			zone |= replyZone | 1<<move
			unbeaten &= replyZone &^ through.dominatedBy(move, unbeaten)
		}
		p.Release(claim)
		if replyZone == failed {
			return failed
		}
		if unbeaten == 0 {
			break
		}
	}
	return zone
}

func (p *Prover) reply(lines Lines, turn int) (reply board3d.Cell, zone uint64) {
	var room [MostLines]uint64
	potentials, untried := lines.potentials(), lines.cells()
	for tries := 0; tries < mostReplies && untried != 0; tries++ {
		c := heaviest(&potentials, untried)
		untried &^= 1 << c
		after := room[:0]
		for _, line := range lines {
			if line>>c&1 == 0 {
				after = append(after, line)
			}
		}
		if zone := p.holds(after, turn); zone != failed {
			return board3d.Cell(c), zone | 1<<c
		}
	}
	return board3d.NoCell, failed
}

// heaviest returns the one of some cells with the greatest potential.
func heaviest(potentials *[64]int32, cells uint64) int {
	var best search.Move
	for ; cells != 0; cells &= cells - 1 {
		c := bits.TrailingZeros64(cells)
		best = max(best, search.NewMove(c, int64(potentials[c&63])))
	}
	return best.Place()
}

// appendMoves lists the cells by their potential, the greatest first.
func (lines Lines) appendMoves(moves []search.Move) []search.Move {
	potentials := lines.potentials()
	for cells := lines.cells(); cells != 0; cells &= cells - 1 {
		c := bits.TrailingZeros64(cells)
		moves = search.Insert(moves, search.NewMove(c, int64(potentials[c&63])))
	}
	return moves
}
