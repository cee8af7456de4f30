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

// batchesPerReport comes to about a million throws, a few milliseconds' worth.
const batchesPerReport = 1 << 16

// Progress is how far a bet has come. The zero value is its beginning.
type Progress struct {
	Throws int64
	Run    int // how many of the latest throws showed the face
}

// Throw throws the die until the bet comes up, carrying on from an earlier progress,
// and returns the number of throws. It calls report every few milliseconds, and stops
// early only if ctx ends.
func (b Bet) Throw(ctx context.Context, source rand.Source, from Progress, report func(Progress)) (int64, error) {
	if err := b.Check(); err != nil {
		return 0, err
	}
	face := uint64(b.Face - 1)
	throws := from.Throws
	run := from.Run
	for ctx.Err() == nil {
		for range batchesPerReport {
			rest := newBatch(source)
			for range batchSize {
				var thrown uint64
				thrown, rest = rest.next()
				throws++
				run++
				if thrown != face {
					run = 0
				}
				if run == b.Run {
					return throws, nil
				}
			}
		}
		report(Progress{Throws: throws, Run: run})
	}
	return throws, ctx.Err()
}

// batch holds many throws in one random number, which saves most of the time. Read as
// a fraction of 2⁶⁴, its first batchSize digits in base six are the throws.
type batch uint64

const (
	batchSize = 20
	outcomes  = 3656158440062976 // 6²⁰
)

// newBatch rejects the few fractions that would make some outcomes likelier
// than others (Lemire's method), so the die is exactly fair.
func newBatch(source rand.Source) batch {
	for {
		fraction := source.Uint64()
		if fraction*outcomes >= (1<<64)%outcomes {
			return batch(fraction)
		}
	}
}

// next returns a throw from 0 to 5 and the rest of the batch.
func (b batch) next() (uint64, batch) {
	digit, rest := bits.Mul64(uint64(b), Faces)
	return digit, batch(rest)
}
