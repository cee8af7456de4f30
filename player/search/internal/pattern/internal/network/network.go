// Package network is a very small neural network that turns counts into the odds of
// a win. Its weights are whole numbers, so that it gives the same on every machine.
package network

import "math"

const (
	// Features is how many things are counted for each side.
	Features = 30
	// One is the place of the count that is always 1, whose weight is a unit's bias.
	One = 2 * Features
	// Units is the size of the one hidden layer. More predicted no better.
	Units = 8

	scale = 10_000 // a weight of one, in the natural logarithm of the odds
	// Point is the scale of a score, which has to fit a table's 16 bits.
	Point = 1000
)

// Counts are the features of the side to move, then those of its enemy, then a 1.
type Counts [One + 1]int16

// Network gives each unit a weight for each count.
type Network [Units][len(Counts{})]int32

// Sums are each unit's weighted sum of the counts.
type Sums [Units]int32

// Sums is linear, so the sums of a position are those of its parts added up.
func (n *Network) Sums(counts *Counts) (sums Sums) {
	for u := range n {
		for i, count := range counts {
			sums[u] += n[u][i] * int32(count)
		}
	}
	return sums
}

// sign lets every other unit speak for the side to move, and the rest against it.
func sign(unit int) int32 { return 1 - 2*int32(unit&1) }

// Score is the logarithm of the mover's odds, in thousandths. A unit whose sum is negative is silent.
func (s *Sums) Score() int {
	var total int32
	for u, sum := range s {
		total += sign(u) * max(0, sum)
	}
	return int(total / (scale / Point))
}

// Chance turns a score into the chance of a win.
func Chance(score int) float64 { return logistic(float64(score) / Point) }

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
