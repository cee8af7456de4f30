package pattern

import (
	_ "embed"
	"encoding/json"
	"sync"

	"tictactoe3d/player/search/internal/pattern/internal/network"
)

//go:generate go run ./generate network.json
//go:embed network.json
var networkFile []byte

var learnt = sync.OnceValue(func() *Evaluation {
	n := new(network.Network)
	if err := json.Unmarshal(networkFile, n); err != nil {
		panic(err)
	}
	return NewEvaluation(n)
})

// features calls add with the number of each thing that is counted in c: a pattern of two marks
// or more, alone, and with each that crosses it. So the empty part of a board counts for nothing,
// whatever its size. No position with an open four is evaluated.
func (c combination) features(add func(feature int)) {
	pair := func(strong, weak pattern) {
		if closedTwo <= strong && strong <= closedFour {
			add(feature(strong, weak))
		}
	}
	for d := range digit {
		p := c.along(d)
		pair(p, openOne) // which stands for alone
		for earlier := range d {
			if q := c.along(earlier); min(p, q) != openOne {
				pair(max(p, q), min(p, q))
			}
		}
	}
}

// feature numbers the pairs of patterns, as the rows of a triangle.
func feature(strong, weak pattern) int {
	return int(strong*(strong+1)-closedTwo*(closedTwo+1))/2 + int(weak)
}

// Untrained is where learning begins: it adds up the ratings of each side's moves, the
// mover's counting for more. From no knowledge at all, self-play learns only to draw.
func Untrained() *network.Network {
	n := new(network.Network)
	for strong := closedTwo; strong <= closedFour; strong++ {
		for weak := range strong + 1 {
			value := int32(synergies[strong] * synergies[weak])
			if weak == openOne {
				value = int32(values[strong])
			}
			n[0][feature(strong, weak)], n[1][network.Features+feature(strong, weak)] = 70*value, 40*value
		}
	}
	return n
}

// share is what some of a side's combinations add to the network's sums.
type share struct{ asMover, asEnemy network.Sums }

func (s *share) replace(was, is *share) {
	for u := range network.Units {
		s.asMover[u] += is.asMover[u] - was.asMover[u]
		s.asEnemy[u] += is.asEnemy[u] - was.asEnemy[u]
	}
}

// Evaluation is a network, worked out in advance for each combination.
type Evaluation struct {
	shares [combinations]share
	bias   network.Sums
}

// NewEvaluation tabulates n.
func NewEvaluation(n *network.Network) *Evaluation {
	e := &Evaluation{bias: n.Sums(&network.Counts{network.One: 1})}
	for c := range combination(combinations) {
		c.features(func(feature int) {
			for u := range n {
				e.shares[c].asMover[u] += n[u][feature]
				e.shares[c].asEnemy[u] += n[u][network.Features+feature]
			}
		})
	}
	return e
}

// evaluate returns the network's score for the side to move.
func (b *board) evaluate() int {
	sums := b.evaluation.bias
	for u := range sums {
		sums[u] += b.shares[b.mover].asMover[u] + b.shares[b.mover^1].asEnemy[u]
	}
	return max(1-decisive, min(decisive-1, sums.Score()))
}

// counts returns, worked out afresh, what the network is given.
func (b *board) counts() network.Counts {
	counts := network.Counts{network.One: 1}
	for _, p := range b.points {
		if s := &b.squares[p]; s.free {
			s.makes[b.mover].features(func(feature int) { counts[feature]++ })
			s.makes[b.mover^1].features(func(feature int) { counts[network.Features+feature]++ })
		}
	}
	return counts
}

// Counts returns what the network is given, and whether the position is so quiet that it would be asked.
func (s *Search) Counts() (counts network.Counts, quiet bool) {
	_, decided := s.decided()
	enemy := &s.count[s.mover^1]
	return s.counts(), !decided && enemy[win]+enemy[fork] == 0 && s.winByFours(fourReach, 0) == 0
}
