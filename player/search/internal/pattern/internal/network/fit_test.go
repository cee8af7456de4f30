package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFitLearnsWhatNoWeightedSumCan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	sample := func() (s Sample) {
		own, enemy := random.IntN(20), random.IntN(20)
		s.Counts[0], s.Counts[Features], s.Counts[One] = int16(own), int16(enemy), 1
		s.Chance = logistic(math.Abs(float64(own-enemy))/4 - 2)
		return s
	}
	samples := make([]Sample, 500)
	for i := range samples {
		samples[i] = sample()
	}
	n := Fit(samples, 1500, random)
	for range 100 {
		s := sample()
		if sums := n.Sums(&s.Counts); math.Abs(Chance(sums.Score())-s.Chance) > 0.02 {
			t.Fatalf("%d and %d: got %.3f, want %.3f", s.Counts[0], s.Counts[Features], Chance(sums.Score()), s.Chance)
		}
	}
	if n[0][1] != 0 {
		t.Errorf("a count that never occurs weighs %d", n[0][1])
	}
}
