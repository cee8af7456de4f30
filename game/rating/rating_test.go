package rating

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(
		Game{Opponent: Rating{Value: 1400, Deviation: 30}, Points: 1},
		Game{Opponent: Rating{Value: 1550, Deviation: 100}, Points: 0},
		Game{Opponent: Rating{Value: 1700, Deviation: 300}, Points: 0})
	near := func(a, b, lastDigit float64) bool { return math.Abs(a-b) < lastDigit }
	if !near(got.Value, 1464.06, 0.01) || !near(got.Deviation, 151.52, 0.01) || !near(got.Volatility, 0.05999, 1e-5) {
		t.Errorf("got %+v", got)
	}
}

func TestARatingStaysFiniteWhateverTheResults(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	against := func(value, points int) Game {
		return Game{Opponent: Rating{Value: float64(value), Deviation: 30}, Points: float64(points)}
	}
	for name, game := range map[string]func(i int) Game{
		"wins, then losses": func(i int) Game { return against(3000, 1-i/10_000) },
		"losses, then wins": func(i int) Game { return against(400, i/10_000) },
		"only upsets":       func(i int) Game { return against(400+i%2*2600, i%2) },
		"runs of upsets":    func(i int) Game { return against(400+i/50%2*2600, i/50%2) },
		"anything":          func(int) Game { return against(400+random.IntN(2600), random.IntN(2)) },
	} {
		r := New(1500)
		for i := range 20_000 {
			r = r.After(game(i))
			sound := r.Value >= lowest && r.Value <= highest && r.Deviation > 0 && r.Volatility > 0
			if !sound {
				t.Fatalf("%s: %+v after game %d", name, r, i)
			}
		}
	}
}
