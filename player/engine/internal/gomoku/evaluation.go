package gomoku

import (
	"context"
	_ "embed"
	"encoding/json"
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/gomoku/network"
	"tictactoe3d/player/engine/internal/search"
)

//go:generate go run ./train network.json
//go:embed network.json
var networkFile []byte

// BuiltIn returns the evaluation that the game uses.
var BuiltIn = sync.OnceValue(func() *Evaluation {
	n := new(network.Network)
	if err := json.Unmarshal(networkFile, n); err != nil {
		panic(err)
	}
	return NewEvaluation(n)
})

// Five patterns are counted, from closedTwo to closedFour, as no position with an open four is evaluated.
const counted = 5

// These are the kinds of feature. All but the first are told apart by two patterns.
const (
	alone         = 0                             // one of a square's patterns
	crossed       = alone + counted               // two of them
	crowded       = crossed + counted*counted     // the best two, where there is a third
	bestAgainst   = crowded + counted*counted     // the best, and the enemy's best on the same square
	secondAgainst = bestAgainst + counted*counted // the second best, and the enemy's best
)

// count adds one side's features on a square. Patterns of one mark
// have none, so the empty part of a board counts for nothing, whatever its size.
func (c crossing) count(counts *network.Counts, enemy strength) {
	slices.Sort(c[:])
	best, second, third := c[3].strength(), c[2].strength(), c[1].strength()
	if best > counted || enemy > counted {
		return
	}
	add := func(kind int, a, b strength) {
		if a > 0 && b > 0 {
			counts[kind+counted*int(a-1)+int(b-1)]++
		}
	}
	for d, p := range c {
		add(alone, 1, p.strength())
		for _, weaker := range c[:d] {
			add(crossed, p.strength(), weaker.strength())
		}
	}
	if third > 0 {
		add(crowded, best, second)
	}
	add(bestAgainst, best, enemy)
	add(secondAgainst, second, enemy)
}

// share is some squares' part in a side's [network.Sums], packed so that one addition serves them all.
type share int64

const shareBits = 64 / len(network.Sums{})

func pack(sums network.Sums) (s share) {
	for i, sum := range sums {
		s += share(sum) << (i * shareBits)
	}
	return s
}

func (s share) unpack() (sums network.Sums) {
	for i := range sums {
		low := s << (64 - shareBits) >> (64 - shareBits)
		sums[i], s = int64(low), (s-low)>>shareBits
	}
	return sums
}

// Evaluation is a network, with its first layer worked out in advance for every kind of square.
type Evaluation struct {
	shares  [combinations][1 << bestBits]share // by a side's own combination, and the enemy's best pattern
	network *network.Network
}

// NewEvaluation tabulates n.
func NewEvaluation(n *network.Network) *Evaluation {
	e := &Evaluation{network: n}
	for c := range crossings() {
		for enemy := range strength(counted + 1) {
			var counts network.Counts
			c.count(&counts, enemy)
			e.shares[c.combination()][enemy] = pack(n.Sum(&counts))
		}
	}
	return e
}

func (e *Evaluation) share(makes pair[combination], rated pair[rating], side general.Side) share {
	return e.shares[makes.of(side)%combinations][rated.of(side^1).best()]
}

// evaluate returns the network's score for the side to move.
func (b *board) evaluate() int {
	mover, enemy := b.shares[b.marks.Mover&1].unpack(), b.shares[b.marks.Mover.Other()&1].unpack()
	return search.Evaluation(b.evaluation.network.Score(&mover, &enemy))
}

// counts works out afresh what the network is given of one side.
func (b *board) counts(side general.Side) (counts network.Counts) {
	for _, p := range b.points {
		if b.squares[p].makes.of(side) != 0 {
			b.crossing(p, side).count(&counts, b.rating(p, side.Other()).best())
		}
	}
	return counts
}

// Sample returns what the network is given for b, and whether the position is so quiet that it would be asked.
func (e *Evaluation) Sample(b *board3d.Board, chance float64) (sample network.Sample, quiet bool) {
	s := e.Searcher(b, &search.Thread{Clock: clock.New(context.Background(), 0, 0)})
	_, decided := s.decided()
	threats := &s.count[s.Mover.Other()]
	sample = network.Sample{Mover: s.counts(s.Mover), Enemy: s.counts(s.Mover.Other()), Chance: chance}
	return sample, !decided && threats[win]+threats[fork] == 0 && s.winByFours(fourReach, 0) == 0
}
