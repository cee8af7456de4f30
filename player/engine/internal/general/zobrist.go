package general

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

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
			image ^= search.MarkKeys[p.owner[c]][symmetry[c]]
		}
		least = min(least, image)
	}
	return least ^ search.TurnKeys[p.Mover] ^ p.emptyKey
}

// key returns the Zobrist hash.
func (p *Position) key() uint64 { return p.hash ^ search.TurnKeys[p.Mover] ^ p.emptyKey }

// keyAfter returns what key would be after playing c.
func (p *Position) keyAfter(c board3d.Cell) uint64 {
	return p.hash ^ search.MarkKeys[p.Mover][c] ^ search.TurnKeys[p.Mover.Other()] ^ p.emptyKey
}
