// Package network is a very small neural network that turns counts into the odds of
// a win. Its weights are whole numbers, so that it gives the same on every machine.
//
// The first layer is linear, and the same for both sides: it boils a side's counts down
// to a few sums, which a search can keep move by move. The second weighs both sides' sums.
package network

import (
	"math"

	"tictactoe3d/player/engine/internal/search"
)

const (
	// Scale is a weight of one.
	Scale = 1 << 12

	features = 105 // as many as package gomoku counts
	sums     = 3
	units    = 16
)

// Counts say how often one side has each feature.
type Counts [features]int16

// Sums are weighted sums of one side's counts, times [Scale].
type Sums [sums]int64

// Unit is silent while its weighted sum is negative.
type Unit struct {
	Mover, Enemy [sums]int32
	Bias         int32
}

// Network holds the weights. Even units speak for the side to move, and odd ones against it.
type Network struct {
	Sums  [sums][features]int32
	Units [units]Unit
}

func sign(unit int) int64 { return 1 - 2*int64(unit&1) }

// Sum is linear, so the sums of a position are those of its parts added up.
func (n *Network) Sum(counts *Counts) (s Sums) {
	for i, weights := range &n.Sums {
		for feature, count := range counts {
			s[i] += int64(weights[feature]) * int64(count)
		}
	}
	return s
}

// Score is the logarithm of the mover's odds, times [search.Point].
func (n *Network) Score(mover, enemy *Sums) int {
	var total int64
	for i := range n.Units {
		u := &n.Units[i]
		total += sign(i) * max(0, int64(u.Bias)*Scale+mover.dot(&u.Mover)+enemy.dot(&u.Enemy))
	}
	return int(total * search.Point / (Scale * Scale))
}

func (s *Sums) dot(weights *[sums]int32) int64 {
	return s[0]*int64(weights[0]) + s[1]*int64(weights[1]) + s[2]*int64(weights[2])
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
