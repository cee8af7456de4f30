package search

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"tictactoe3d/board3d"
)

// One table holds every kind of finding on every board. Mixing one of these into a position's key,
// as well as its ShapeKey, keeps them apart.
const (
	rangeKey    = 0x243f6a8885a308d3
	estimateKey = 0x13198a2e03707344
	threatsKey  = 0xa4093822299f31d0
)

// ShapeKey returns the key of an empty board.
func ShapeKey(shape *board3d.Shape) uint64 {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%#v", shape.Spec())
	return Mix(hash.Sum64())
}

// A position's Zobrist key is the exclusive or of its ShapeKey, the key of each mark by side and cell, and that
// of the side to move. Engines that use these find each other's estimates in the table.
var MarkKeys, TurnKeys = drawKeys()

func drawKeys() (marks [2][board3d.MaxCells]uint64, turns [2]uint64) {
	random := rand.NewPCG(3, 3)
	for s := range marks {
		turns[s] = random.Uint64()
		for c := range marks[s] {
			marks[s][c] = random.Uint64()
		}
	}
	return marks, turns
}

// Mix spreads every bit of a number over all the bits of a key. It is the last step of SplitMix64.
func Mix(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// ProvedRange returns what the table has proved of a position.
func (t *Thread) ProvedRange(key uint64) Range {
	data := t.Table.Get(key ^ rangeKey)
	return Range{int(uint16(data)) - Infinity, Infinity - int(uint16(data>>16))}
}

// PrefetchRange makes a ProvedRange that soon follows faster.
func (t *Thread) PrefetchRange(key uint64) { t.Table.Prefetch(key ^ rangeKey) }

// RememberRange stores what a search has proved, unless the clock cut it short. Began is the
// count of positions when that search began.
func (t *Thread) RememberRange(key uint64, r Range, began int64) {
	t.remember(key^rangeKey, uint64(r.Low+Infinity)|uint64(Infinity-r.High)<<16, began)
}

// Estimate is what the table holds of an alpha-beta search. The zero value knows nothing.
type Estimate uint64

const (
	isLowerBound Estimate = 1 << (48 + iota)
	isUpperBound
)

// NewEstimate notes a score that was searched for between alpha and beta, and the place of its best move.
func NewEstimate(score, depth, alpha, beta, best int) Estimate {
	e := Estimate(uint16(score)) | Estimate(best+1)<<16 | Estimate(uint16(depth))<<32
	if score > alpha {
		e |= isLowerBound
	}
	if score < beta {
		e |= isUpperBound
	}
	return e
}

// Best returns the place of the move to try first, or -1.
func (e Estimate) Best() int { return int(uint16(e>>16)) - 1 }

// SeenToWin reports that the search saw a win for the side to move.
func (e Estimate) SeenToWin() bool { return e&isLowerBound != 0 && int(int16(e)) > Seen }

// SeenToLose reports that it saw a loss.
func (e Estimate) SeenToLose() bool { return e&isUpperBound != 0 && int(int16(e)) < -Seen }

// Answers returns the score, and whether it settles a search that deep between alpha and beta.
// An end that has been seen needs no depth.
func (e Estimate) Answers(depth, alpha, beta int) (score int, settles bool) {
	score = int(int16(e))
	deep := int(uint16(e>>32)) >= depth
	atLeast := e&isLowerBound != 0 && (deep || score > Seen)
	atMost := e&isUpperBound != 0 && (deep || score < -Seen)
	return score, (atLeast && atMost) || (atLeast && score >= beta) || (atMost && score <= alpha)
}

// LastEstimate returns what the table holds of the last alpha-beta search of a position.
func (t *Thread) LastEstimate(key uint64) Estimate { return Estimate(t.Table.Get(key ^ estimateKey)) }

// PrefetchEstimate makes a LastEstimate that soon follows faster.
func (t *Thread) PrefetchEstimate(key uint64) { t.Table.Prefetch(key ^ estimateKey) }

// RememberEstimate is RememberRange for an estimate.
func (t *Thread) RememberEstimate(key uint64, e Estimate, began int64) {
	t.remember(key^estimateKey, uint64(e), began)
}

// NoThreatWinWithin returns a number of moves within which a position is known to have no win by threats.
func (t *Thread) NoThreatWinWithin(key uint64) int { return int(t.Table.Get(key ^ threatsKey)) }

// RememberNoThreatWin is RememberRange for a search of threats that failed.
func (t *Thread) RememberNoThreatWin(key uint64, moves int, began int64) {
	t.remember(key^threatsKey, uint64(moves), began)
}

func (t *Thread) remember(key, data uint64, began int64) {
	if !t.Spent {
		t.Table.Put(key, data, t.Nodes-began)
	}
}
