package network

import (
	"math"
	"math/rand/v2"
)

// Sample is a position, and the chance that its mover wins.
type Sample struct {
	Counts Counts
	Chance float64
}

const (
	batch        = 128
	learningRate = 0.01 // at first; it falls to nothing
	decay        = 0.03 // keeps the weights of rare counts small, or the search would seek out their errors
)

type (
	vector [len(Counts{})]float64
	matrix [Units]vector
)

// Fit minimises the cross-entropy on samples, by so many steps of RMSProp from random weights.
func Fit(samples []Sample, steps int, random *rand.Rand) *Network {
	var weights, meanSquares matrix
	shrink := normalisers(samples)
	for u := range weights {
		// A unit learns no bend unless it starts with one among the samples.
		for i, count := range samples[random.IntN(len(samples))].Counts[:One] {
			weights[u][i] = 0.1 * random.NormFloat64()
			weights[u][One] -= weights[u][i] * float64(count) * shrink[i] / shrink[One]
		}
	}
	for step := range steps {
		var gradient matrix
		for range batch {
			weights.addGradient(&gradient, &samples[random.IntN(len(samples))], &shrink)
		}
		rate := learningRate * (1 - float64(step)/float64(steps))
		for u := range gradient {
			for i, slope := range gradient[u] {
				meanSquares[u][i] += (slope*slope - meanSquares[u][i]) / float64(min(step+1, 100))
				weights[u][i] -= rate * (slope/(math.Sqrt(meanSquares[u][i])+1e-6) + decay*weights[u][i])
			}
		}
	}
	n := new(Network)
	for u := range weights {
		for i, weight := range weights[u] {
			n[u][i] = int32(math.Round(weight * shrink[i] * scale))
		}
	}
	return n
}

// normalisers bring all counts to about one size, or the largest would drown the rest.
// A count that never occurs gets 0, and so no weight.
func normalisers(samples []Sample) (shrink vector) {
	for _, s := range samples {
		for i, count := range s.Counts {
			shrink[i] += float64(count) * float64(count)
		}
	}
	for i, squares := range shrink {
		if squares > 0 {
			shrink[i] = 1 / (math.Sqrt(squares/float64(len(samples))) + 0.5)
		}
	}
	return shrink
}

func (weights *matrix) addGradient(gradient *matrix, s *Sample, shrink *vector) {
	var inputs vector
	var sums [Units]float64
	for i, count := range s.Counts {
		inputs[i] = float64(count) * shrink[i]
		for u := range sums {
			sums[u] += weights[u][i] * inputs[i]
		}
	}
	var logOdds float64
	for u, sum := range sums {
		logOdds += float64(sign(u)) * max(0, sum)
	}
	miss := logistic(logOdds) - s.Chance
	for u, sum := range sums {
		if sum > 0 {
			for i, input := range &inputs {
				gradient[u][i] += float64(sign(u)) * miss * input
			}
		}
	}
}
