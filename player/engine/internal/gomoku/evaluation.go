package gomoku

import (
	"context"
	_ "embed"
	"encoding/json"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/gomoku/network"
	"tictactoe3d/player/engine/internal/search"
)

//go:generate go run ./train network.json
//go:embed network.json
var networkFile []byte

var learnt = sync.OnceValue(func() *Evaluation {
	n := new(network.Network)
	if err := json.Unmarshal(networkFile, n); err != nil {
		panic(err)
	}
	return NewEvaluation(n)
})

// features calls add with each thing that is counted on a square: a pattern of two marks or more,
// alone, and with each such that crosses it. So the empty part of a board counts for nothing,
// whatever its size. No position with an open four is evaluated.
func (c crossing) features(add func(feature int)) {
	counted := func(p pattern) bool { return closedTwo <= p && p <= closedFour }
	for d, p := range c {
		if !counted(p) {
			continue
		}
		add(feature(p, alone))
		for _, q := range c[:d] {
			if counted(q) {
				add(feature(max(p, q), min(p, q)))
			}
		}
	}
}

const alone = closedTwo - 1

// feature numbers the pairs of patterns, as the rows of a triangle.
func feature(strong, weak pattern) int {
	row := int(strong - alone)
	return row*(row+1)/2 - 1 + int(weak-alone)
}

// Untrained is where learning begins: it adds up the ratings of each side's moves, the
// mover's counting for more. From no knowledge at all, self-play learns only to draw.
func Untrained() *network.Network {
	n := new(network.Network)
	for strong := closedTwo; strong <= closedFour; strong++ {
		n.Sums[0][feature(strong, alone)] = 16 * int32(values[strong])
		for weak := closedTwo; weak <= strong; weak++ {
			n.Sums[0][feature(strong, weak)] = 16 * int32(synergies[strong]*synergies[weak])
		}
	}
	n.Units[0].Mover[0], n.Units[1].Enemy[0] = 7*network.Scale/4, network.Scale
	return n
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

// Evaluation is a network, with its first layer worked out in advance for each combination.
type Evaluation struct {
	network *network.Network
	shares  [combinations]share
}

// NewEvaluation tabulates n.
func NewEvaluation(n *network.Network) *Evaluation {
	e := &Evaluation{network: n}
	for c := range crossings() {
		var counts network.Counts
		c.features(func(feature int) { counts[feature]++ })
		e.shares[c.combination()] = pack(n.Sum(&counts))
	}
	return e
}

// evaluate returns the network's score for the side to move.
func (b *board) evaluate() int {
	mover, enemy := b.shares[b.mover].unpack(), b.shares[b.mover^1].unpack()
	return search.Evaluation(b.evaluation.network.Score(&mover, &enemy))
}

// counts works out afresh what the network is given of one side.
func (b *board) counts(side int) (counts network.Counts) {
	for _, p := range b.points {
		b.crossing(p, side).features(func(feature int) { counts[feature]++ })
	}
	return counts
}

// Sample returns what the network is given for b, and whether the position is so quiet that it would be asked.
func (e *Evaluation) Sample(b *board3d.Board, chance float64) (sample network.Sample, quiet bool) {
	s := &Searcher{Thread: &search.Thread{Clock: clock.New(context.Background(), 0, 0)}, board: newBoard(b, e)}
	_, decided := s.decided()
	threats := &s.count[s.mover^1]
	sample = network.Sample{Mover: s.counts(s.mover), Enemy: s.counts(s.mover ^ 1), Chance: chance}
	return sample, !decided && threats[win]+threats[fork] == 0 && s.winByFours(fourReach, 0) == 0
}
