package search

import (
	"math/rand/v2"

	"tictactoe3d/board3d"
)

// key is a position's Zobrist hash. Two of the positions in a search share one
// with odds of about one in 2⁴⁵ for each look-up.
type key uint64

var markKeys, turnKeys = drawKeys()

func drawKeys() (marks [2][board3d.MaxCells]key, turns [2]key) {
	random := rand.NewPCG(3, 3)
	for s := range marks {
		turns[s] = key(random.Uint64())
		for c := range marks[s] {
			marks[s][c] = key(random.Uint64())
		}
	}
	return marks, turns
}

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 5

// canonicalKey returns one key for all the images of an early position. Later
// on, when images seldom meet, it is the plain key.
func (p *position) canonicalKey() key {
	if p.shape.Cells() > 9 && len(p.marks) > symmetricMarks {
		return p.key()
	}
	least := p.hash
	for _, symmetry := range p.shape.Symmetries()[1:] {
		var image key
		for _, c := range p.marks {
			image ^= markKeys[p.owner[c]][symmetry[c]]
		}
		least = min(least, image)
	}
	return least ^ turnKeys[p.mover]
}

func (p *position) key() key { return p.hash ^ turnKeys[p.mover] }
