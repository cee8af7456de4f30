package qubic

import (
	"cmp"
	"sync"

	"tictactoe3d/board3d"
)

const symmetryCount = 192

// images holds, for each cell, its image under every symmetry.
var images = sync.OnceValue(func() *[64][symmetryCount]Set {
	var table [64][symmetryCount]Set
	for i, symmetry := range board3d.Qubic().Symmetries() {
		for c, image := range symmetry {
			table[c][i] = only(image)
		}
	}
	return &table
})

func (s Set) images() (all [symmetryCount]Set) {
	table := images()
	for c := range s.cells() {
		for i, image := range &table[c] {
			all[i] |= image
		}
	}
	return all
}

func (p Position) compare(q Position) int {
	if p.Mover != q.Mover {
		return cmp.Compare(p.Mover, q.Mover)
	}
	return cmp.Compare(p.Waiter, q.Waiter)
}

// canonical returns the least of p's images, which stands for them all.
func (p Position) canonical() Position {
	movers, waiters := p.Mover.images(), p.Waiter.images()
	for i := range movers {
		if image := (Position{movers[i], waiters[i]}); image.compare(p) < 0 {
			p = image
		}
	}
	return p
}

// sources returns the cells of p that correspond to c in image, one of p's images.
func (p Position) sources(image Position, c board3d.Cell) Set {
	movers, waiters := p.Mover.images(), p.Waiter.images()
	var cells Set
	for i, symmetry := range board3d.Qubic().Symmetries() {
		if (Position{movers[i], waiters[i]}) != image {
			continue
		}
		for from, to := range symmetry {
			if to == c {
				cells |= only(board3d.Cell(from))
			}
		}
	}
	return cells
}

// distinctMoves returns one free cell from each class of equivalent ones.
func (p Position) distinctMoves() Set {
	movers, waiters := p.Mover.images(), p.Waiter.images()
	moves := p.free()
	for i, symmetry := range board3d.Qubic().Symmetries() {
		if (Position{movers[i], waiters[i]}) != p {
			continue
		}
		for from, to := range symmetry {
			if int(to) < from {
				moves &^= only(board3d.Cell(from))
			}
		}
	}
	return moves
}
