package general

import (
	"math/rand/v2"

	"tictactoe3d/board3d"
)

var markKeys, turnKeys = drawKeys()

func drawKeys() (marks [2][board3d.MaxCells]uint64, turns [2]uint64) {
	random := rand.NewPCG(3, 3)
	for s := range marks {
		turns[s] = random.Uint64()
		for c := range marks[s] {
			marks[s][c] = random.Uint64()
		}
	}
	return marks, turns
}

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 5

// canonicalKey returns one key for all the images of an early position. Later
// on, when images seldom meet, it is the plain key.
func (p *Position) canonicalKey() uint64 {
	if p.Shape.Cells() > 9 && len(p.marks) > symmetricMarks {
		return p.key()
	}
	least := p.hash
	for _, symmetry := range p.Shape.Symmetries()[1:] {
		var image uint64
		for _, c := range p.marks {
			image ^= markKeys[p.owner[c]][symmetry[c]]
		}
		least = min(least, image)
	}
	return least ^ turnKeys[p.Mover] ^ p.emptyKey
}

// key returns the Zobrist hash.
func (p *Position) key() uint64 { return p.hash ^ turnKeys[p.Mover] ^ p.emptyKey }

// keyAfter returns what key would be after playing c.
func (p *Position) keyAfter(c board3d.Cell) uint64 {
	return p.hash ^ markKeys[p.Mover][c] ^ turnKeys[p.Mover.Other()] ^ p.emptyKey
}
