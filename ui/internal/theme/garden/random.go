package garden

import "math/rand/v2"

// random makes a drawing irregular. With the same seed, the drawing comes out the same every time.
type random struct{ *rand.Rand }

func newRandom(seed uint64) random {
	return random{rand.New(rand.NewPCG(seed, 7))}
}

func (r random) between(least, greatest float64) float64 {
	return least + (greatest-least)*r.Float64()
}

// oneIn returns true once in n times, on average.
func (r random) oneIn(n int) bool {
	return r.IntN(n) == 0
}
