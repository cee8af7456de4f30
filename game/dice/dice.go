// Package dice holds the rules of the die game: throw a fair die until one face
// comes up so many times running.
package dice

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"tictactoe3d/board3d/fault"
)

// The limits of a bet. A run of twelve takes some 2.6 billion throws.
const (
	Faces      = 6
	LongestRun = 12
)

// Bet is what the player asks to see: Face, Run times in a row.
type Bet struct{ Face, Run int }

// Check returns an error that gives the range if the bet is outside it.
func (b Bet) Check() error {
	if b.Face < 1 || b.Face > Faces {
		return fault.New("face", fault.Facts{"Most": Faces})
	}
	if b.Run < 1 || b.Run > LongestRun {
		return fault.New("run", fault.Facts{"Most": LongestRun})
	}
	return nil
}

// Expected returns the mean number of throws that the bet takes: 6 + 6² + … + 6^Run.
func (b Bet) Expected() int64 {
	var throws int64
	for range b.Run {
		throws = (throws + 1) * Faces
	}
	return throws
}

// handfulsPerReport comes to about a million throws, a few milliseconds' worth.
const handfulsPerReport = 1 << 16

// Progress is how far a bet has come. The zero value is its beginning.
type Progress struct {
	Throws int64
	Run    int // how many of the latest throws showed the face
}

// Throw throws, carrying on from an earlier progress, until the bet comes up,
// and returns the number of throws. It reports now and then, and stops early
// only if ctx ends.
func (b Bet) Throw(ctx context.Context, source rand.Source, from Progress, report func(Progress)) (int64, error) {
	if err := b.Check(); err != nil {
		return 0, err
	}
	face, throws, run := uint64(b.Face-1), from.Throws, from.Run
	for ctx.Err() == nil {
		for range handfulsPerReport {
			h := newHandful(source)
			for range handfulSize {
				var thrown uint64
				thrown, h = h.next()
				throws++
				if run++; thrown != face {
					run = 0
				}
				if run == b.Run {
					return throws, nil
				}
			}
		}
		report(Progress{throws, run})
	}
	return throws, ctx.Err()
}

// handful is a random fraction of 2⁶⁴, whose first digits in base six are throws.
type handful uint64

const (
	handfulSize = 20
	outcomes    = 3656158440062976 // 6²⁰
)

// newHandful rejects the few fractions that would make some outcomes likelier
// than others (Lemire's method), so the die is exactly fair.
func newHandful(source rand.Source) handful {
	for {
		if fraction := source.Uint64(); fraction*outcomes >= (1<<64)%outcomes {
			return handful(fraction)
		}
	}
}

// next returns a throw from 0 to 5 and the rest of the handful.
func (h handful) next() (uint64, handful) {
	digit, rest := bits.Mul64(uint64(h), Faces)
	return digit, handful(rest)
}
