package bitboard

import (
	"cmp"
	"sync"

	"tictactoe3d/board3d"
)

const symmetryCount = 192

// images holds, for each cell, its image under every symmetry.
var images = sync.OnceValue(func() *[64][symmetryCount]Set {
	var byCell [64][symmetryCount]Set
	for i, symmetry := range board3d.Qubic().Symmetries() {
		for c, image := range symmetry {
			byCell[c][i] = Only(image)
		}
	}
	return &byCell
})

func (s Set) images() (all [symmetryCount]Set) {
	byCell := images()
	for c := range s.Cells() {
		for i, image := range &byCell[c] {
			all[i] |= image
		}
	}
	return all
}

// Compare puts positions in an order.
func (p Position) Compare(q Position) int {
	if p.Mover != q.Mover {
		return cmp.Compare(p.Mover, q.Mover)
	}
	return cmp.Compare(p.Opponent, q.Opponent)
}

// Canonical returns the least of p's images, which stands for them all.
func (p Position) Canonical() Position {
	movers, opponents := p.Mover.images(), p.Opponent.images()
	for i := range movers {
		if image := (Position{movers[i], opponents[i]}); image.Compare(p) < 0 {
			p = image
		}
	}
	return p
}

// Mappings returns the symmetries that take p to image.
func (p Position) Mappings(image Position) (found []board3d.Symmetry) {
	movers, opponents := p.Mover.images(), p.Opponent.images()
	for i, symmetry := range board3d.Qubic().Symmetries() {
		if (Position{movers[i], opponents[i]}) == image {
			found = append(found, symmetry)
		}
	}
	return found
}

// DistinctMoves returns one free cell from each class of equivalent ones.
func (p Position) DistinctMoves() Set {
	moves := p.Free()
	for _, symmetry := range p.Mappings(p) {
		for from, to := range symmetry {
			if int(to) < from {
				moves &^= Only(board3d.Cell(from))
			}
		}
	}
	return moves
}
