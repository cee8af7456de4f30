package network

import (
	"math"
	"math/rand/v2"
)

// Sample is a position, and the chance that its mover wins.
type Sample struct {
	Mover, Enemy Counts
	Chance       float64
}

const (
	batch        = 128
	learningRate = 0.01 // at first; it falls to nothing
	decay        = 0.03 // keeps the weights of rare counts small, or the search would seek out their errors
)

// model is a network in floating point, as one list: the first layer's rows, then the units'.
type model [sums*features + units*(2*sums+1)]float64

func (m *model) sum(i int) []float64 { return m[i*features:][:features] }

// unit returns the weights of the mover's sums, those of the enemy's, and the bias.
func (m *model) unit(i int) []float64 { return m[sums*features+i*(2*sums+1):][:2*sums+1] }

// Fit minimises the cross-entropy on samples, by so many steps of RMSProp from random weights.
func Fit(samples []Sample, steps int, random *rand.Rand) *Network {
	var weights, meanSquares model
	for i := range weights {
		weights[i] = 0.1 * random.NormFloat64()
	}
	shrink := normalisers(samples)
	for u := range units {
		// A unit learns no bend unless it starts with one among the samples.
		_, inputs := weights.inputs(&samples[random.IntN(len(samples))], &shrink)
		weights.unit(u)[2*sums] -= dot(weights.unit(u), inputs[:])
	}
	for step := range steps {
		var gradient model
		for range batch {
			weights.addGradient(&gradient, &samples[random.IntN(len(samples))], &shrink)
		}
		rate := learningRate * (1 - float64(step)/float64(steps))
		for i, slope := range gradient {
			meanSquares[i] += (slope*slope - meanSquares[i]) / float64(min(step+1, 100))
			weights[i] -= rate * (slope/(math.Sqrt(meanSquares[i])+1e-6) + decay*weights[i])
		}
	}
	return weights.rounded(&shrink)
}

// normalisers bring all counts to about one size, or the largest would drown the rest.
// A count that never occurs gets 0, and so no weight.
func normalisers(samples []Sample) (shrink [features]float64) {
	for _, s := range samples {
		for i := range shrink {
			shrink[i] += float64(s.Mover[i])*float64(s.Mover[i]) + float64(s.Enemy[i])*float64(s.Enemy[i])
		}
	}
	for i, squares := range shrink {
		if squares > 0 {
			shrink[i] = 1 / (math.Sqrt(squares/float64(2*len(samples))) + 0.5)
		}
	}
	return shrink
}

// inputs returns what the first layer is given, and what the units are.
func (m *model) inputs(s *Sample, shrink *[features]float64) (counts [2][features]float64, inputs [2*sums + 1]float64) {
	for f, by := range shrink {
		counts[0][f], counts[1][f] = by*float64(s.Mover[f]), by*float64(s.Enemy[f])
	}
	for i := range 2 * sums {
		inputs[i] = dot(m.sum(i%sums), counts[i/sums][:])
	}
	inputs[2*sums] = 1
	return counts, inputs
}

func (m *model) addGradient(gradient *model, s *Sample, shrink *[features]float64) {
	counts, inputs := m.inputs(s, shrink)
	var outputs [units]float64
	var logOdds float64
	for u := range outputs {
		outputs[u] = max(0, dot(m.unit(u), inputs[:]))
		logOdds += float64(sign(u)) * outputs[u]
	}
	miss := logistic(logOdds) - s.Chance
	var slopes [len(inputs)]float64
	for u, output := range outputs {
		if output > 0 {
			addScaled(gradient.unit(u), inputs[:], float64(sign(u))*miss)
			addScaled(slopes[:], m.unit(u), float64(sign(u))*miss)
		}
	}
	for i := range 2 * sums {
		addScaled(gradient.sum(i%sums), counts[i/sums][:], slopes[i])
	}
}

func (m *model) rounded(shrink *[features]float64) *Network {
	round := func(weight float64) int32 { return int32(math.Round(weight * Scale)) }
	n := new(Network)
	for i := range n.Sums {
		for f, weight := range m.sum(i) {
			n.Sums[i][f] = round(weight * shrink[f])
		}
	}
	for u := range n.Units {
		unit, weights := &n.Units[u], m.unit(u)
		for i := range sums {
			unit.Mover[i], unit.Enemy[i] = round(weights[i]), round(weights[sums+i])
		}
		unit.Bias = round(weights[2*sums])
	}
	return n
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func addScaled(to, from []float64, by float64) {
	for i := range to {
		to[i] += by * from[i]
	}
}
