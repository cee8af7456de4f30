// Package rating is the Glicko-2 rating system. The steps are those of Mark Glickman's
// "Example of the Glicko-2 system", at https://www.glicko.net/glicko/glicko2.pdf.
package rating

import "math"

// Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64 // on the Elo scale
	Deviation  float64 // how far off Value may be
	Volatility float64 // how much the strength seems to vary
}

// Game is one result against an opponent.
type Game struct {
	Opponent Rating
	Points   float64 // 1 for a win, 0.5 for a draw and 0 for a loss
}

const (
	scale     = 173.7178 // Elo points to one of the system's own units
	tau       = 0.5      // limits how fast the volatility changes
	tolerance = 1e-6

	newDeviation  = 350
	newVolatility = 0.06

	// The paper sets no bounds. Without them, a long run of one result followed by a surprise overflows.
	lowest, highest = 100, 4000
	mostVolatility  = 0.1
)

// New returns the rating of a player of whom nothing is known, with a guess at its value.
func New(value float64) Rating {
	return Rating{Value: value, Deviation: newDeviation, Volatility: newVolatility}
}

// After returns the rating after one rating period, which must have at least one game.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64 // steps 3 and 4
	for _, game := range games {
		weight := 1 / math.Sqrt(1+3*square(game.Opponent.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-game.Opponent.Value)/scale))
		information += square(weight) * expected * (1 - expected)
		surprise += weight * (game.Points - expected)
	}
	volatility := min(r.nextVolatility(1/information, surprise/information), mostVolatility)
	drifted := square(r.Deviation/scale) + square(volatility) // step 6
	variance := 1 / (1/drifted + information)                 // step 7
	return Rating{
		Value:      min(max(r.Value+scale*variance*surprise, lowest), highest),
		Deviation:  min(scale*math.Sqrt(variance), newDeviation),
		Volatility: volatility,
	}
}

// nextVolatility is step 5, which finds the root of f by the Illinois method. The names are the paper's.
func (r Rating) nextVolatility(v, delta float64) float64 {
	start := math.Log(square(r.Volatility))
	spread := square(r.Deviation/scale) + v
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(square(delta)-spread-e)/(2*square(spread+e)) - (x-start)/square(tau)
	}
	a, b := start, start-tau // with a tau this small, one step down always passes the root
	if square(delta) > spread {
		b = math.Log(square(delta) - spread)
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
