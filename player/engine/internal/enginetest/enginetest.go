// Package enginetest makes positions for the engines' tests.
package enginetest

import (
	"math/rand/v2"
	"testing"

	"tictactoe3d/board3d"
)

// QuietPosition plays random moves that neither end the game nor leave a win in one.
func QuietPosition(t testing.TB, spec board3d.Spec, marks int, random *rand.Rand) board3d.Board {
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	empty := board3d.NewBoard(shape, board3d.X)
	b, tries := empty, 0
	for b.Played() < marks {
		legal := b.Legal()
		next := b.After(legal[random.IntN(len(legal))])
		switch {
		case !next.Over() && len(next.Threats(next.Turn())) == 0:
			b, tries = next, 0
		case tries > 3*len(legal): // perhaps no move is quiet, so it starts again
			b, tries = empty, 0
		}
		tries++
	}
	return b
}
