package dice

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"
)

func TestTheDieIsFair(t *testing.T) {
	const batches = 36_000
	source := rand.NewPCG(1, 2)
	// Pairs of neighbouring throws, at each place in a batch.
	var counts [batchSize / 2][Faces * Faces]float64
	for range batches {
		h := newBatch(source)
		for place := range counts {
			var first, second uint64
			first, h = h.next()
			second, h = h.next()
			counts[place][first*Faces+second]++
		}
	}
	for place, pairs := range counts {
		chiSquared, expected := 0.0, float64(batches)/float64(len(pairs))
		for _, count := range pairs {
			chiSquared += (count - expected) * (count - expected) / expected
		}
		if chiSquared > 66.6 { // exceeded once in a thousand, with 35 degrees of freedom
			t.Errorf("place %d: χ² = %.1f", place, chiSquared)
		}
	}
}

func TestRunsTakeAsLongAsExpected(t *testing.T) {
	const games = 20_000
	source := rand.NewPCG(3, 4)
	for bet, want := range map[Bet]int64{{1, 1}: 6, {6, 2}: 42, {3, 3}: 258} {
		source.Seed(3, 4)
		var total int64
		for range games {
			throws, _ := bet.Throw(t.Context(), source, Progress{}, func(Progress) {})
			total += throws
		}
		if mean := float64(total) / games; bet.Expected() != want || math.Abs(mean/float64(want)-1) > 0.03 {
			t.Errorf("%+v: mean %.1f, expected %d, want %d", bet, mean, bet.Expected(), want)
		}
	}
}

func TestAThrowCanBeStoppedAndTakenUp(t *testing.T) {
	bet, source := Bet{6, 9}, rand.NewPCG(5, 7)
	whole, _ := bet.Throw(t.Context(), rand.NewPCG(5, 7), Progress{}, func(Progress) {})
	ctx, cancel := context.WithCancel(t.Context())
	var reached Progress
	stop := func(p Progress) {
		reached = p
		cancel()
	}
	if _, err := bet.Throw(ctx, source, reached, stop); !errors.Is(err, context.Canceled) {
		t.Fatalf("error %v", err)
	}
	if resumed, _ := bet.Throw(t.Context(), source, reached, func(Progress) {}); resumed != whole {
		t.Errorf("%d throws with a pause, %d without", resumed, whole)
	}
}

func TestBetsOutOfRange(t *testing.T) {
	for _, bet := range []Bet{{0, 1}, {7, 1}, {1, 0}, {1, 13}} {
		if _, err := bet.Throw(t.Context(), nil, Progress{}, nil); err == nil {
			t.Errorf("%+v is accepted", bet)
		}
	}
}

func BenchmarkThrow(b *testing.B) {
	source, total := rand.New(rand.NewPCG(1, 1)), int64(0)
	for b.Loop() {
		throws, _ := Bet{6, 9}.Throw(b.Context(), source, Progress{}, func(Progress) {})
		total += throws
	}
	b.ReportMetric(float64(total)/1e6/b.Elapsed().Seconds(), "million-throws/s")
}
