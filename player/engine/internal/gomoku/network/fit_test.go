package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"tictactoe3d/player/engine/internal/search"
)

func TestFitLearnsWhatNoWeightedSumCan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	sample := func() (s Sample) {
		own, enemy := random.IntN(20), random.IntN(20)
		s.Mover[0], s.Enemy[0] = int16(own), int16(enemy)
		s.Chance = logistic(math.Abs(float64(own-enemy))/4 - 2)
		return s
	}
	samples := make([]Sample, 500)
	for i := range samples {
		samples[i] = sample()
	}
	n := Fit(samples, 6000, random)
	for range 100 {
		s := sample()
		mover, enemy := n.Sum(&s.Mover), n.Sum(&s.Enemy)
		if got := search.Chance(n.Score(&mover, &enemy)); math.Abs(got-s.Chance) > 0.02 {
			t.Fatalf("%d and %d: got %.3f, want %.3f", s.Mover[0], s.Enemy[0], got, s.Chance)
		}
	}
	if n.Sums[0][1] != 0 {
		t.Errorf("a count that never occurs weighs %d", n.Sums[0][1])
	}
}
