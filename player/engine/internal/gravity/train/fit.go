package main

import (
	"math"
	"math/rand/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/gravity"
)

// sample is a position, and the points that its mover can expect.
type sample struct {
	gravity.Sample
	chance float32
}

type weights [gravity.Units]float32

// model is a network in floating point.
type model struct {
	inputs  []weights
	outputs [2 * gravity.Stages]weights
}

// learningRate is that of the first step of a fit. It falls to nothing by the last.
const learningRate = 0.01

func newModel(shape *board3d.Shape, random *rand.Rand) *model {
	m := &model{inputs: make([]weights, gravity.FeatureCount(shape))}
	for unit := range gravity.Units {
		for feature := range m.inputs {
			m.inputs[feature][unit] = 0.05 * float32(random.NormFloat64())
		}
		// At first, half of the units speak for the first player and half for the second.
		for output := range m.outputs {
			m.outputs[output][unit] = 0.3 * float32(1-2*((unit+output)%2))
		}
	}
	return m
}

// fit lowers the cross-entropy by stochastic gradient descent. Each time that it meets a sample, it
// turns it by a random symmetry. It returns the mean squared error of the last tenth of its steps.
func (m *model) fit(samples []sample, epochs int, random *rand.Rand) (loss float64) {
	steps := epochs * len(samples)
	var features []int
	for step := range steps {
		s := &samples[random.IntN(len(samples))]
		features = s.AppendFeatures(features[:0], random)
		rate := learningRate * float32(steps-step) / float32(steps)
		miss := m.step(features, s.Output(), s.chance, rate)
		if step >= steps-steps/10 {
			loss += float64(miss*miss) / float64(steps/10)
		}
	}
	return loss
}

// step learns from one position, and returns by how much its chance was overrated.
func (m *model) step(features []int, output int, chance, rate float32) (miss float32) {
	var sums weights
	for _, feature := range features {
		sums.add(&m.inputs[feature])
	}
	outputs := &m.outputs[output]
	var logOdds float32
	for unit, sum := range sums {
		logOdds += max(0, sum) * outputs[unit]
	}
	miss = float32(1/(1+math.Exp(-float64(logOdds)))) - chance

	var change weights
	for unit, sum := range sums {
		if sum > 0 {
			change[unit] = -rate * miss * outputs[unit]
			outputs[unit] -= rate * miss * sum
		}
	}
	for _, feature := range features {
		m.inputs[feature].add(&change)
	}
	return miss
}

func (w *weights) add(other *weights) {
	for unit := 0; unit < len(w); unit += 4 {
		w[unit] += other[unit]
		w[unit+1] += other[unit+1]
		w[unit+2] += other[unit+2]
		w[unit+3] += other[unit+3]
	}
}

func (m *model) rounded() *gravity.Network {
	n := &gravity.Network{Inputs: make([]gravity.Weights, len(m.inputs))}
	for feature := range m.inputs {
		n.Inputs[feature] = m.inputs[feature].rounded()
	}
	for output := range m.outputs {
		n.Outputs[output] = m.outputs[output].rounded()
	}
	return n
}

func (w *weights) rounded() (whole gravity.Weights) {
	for unit, weight := range w {
		whole[unit] = int16(math.Round(float64(weight) * gravity.Scale))
	}
	return whole
}
