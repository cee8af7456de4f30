package qubic

import (
	"math"
	"math/rand/v2"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 10

// images holds a position's Zobrist hash under each symmetry, the identity first.
// Past symmetricMarks only that one is kept up.
type images [192]uint64

// markImages holds those of one mark: the defender's on each cell, and then the attacker's.
var markImages = sync.OnceValue(func() *[2][64]images {
	var all [2][64]images
	random := rand.NewPCG(4, 4)
	for side := range all {
		var keys [64]uint64
		for c := range keys {
			keys[c] = random.Uint64()
		}
		for i, symmetry := range board3d.Qubic().Symmetries() {
			for c, image := range symmetry {
				all[side][c][i] = keys[image]
			}
		}
	}
	return &all
})

func imagesOf(c board3d.Cell, attackers bool) *images {
	if attackers {
		return &markImages()[1][c]
	}
	return &markImages()[0][c]
}

func symmetric(p bitboard.Position) bool { return (p.Mover | p.Opponent).Size() <= symmetricMarks }

// keys are the hashes of the positions along a line of play.
type keys struct {
	stack []images
	depth int
}

// reset tells apart whose move it is, as the marks alone do not when either side may have begun.
func (k *keys) reset(p bitboard.Position, attacking bool) {
	const attackerToMove, defenderToMove = 0x9E3779B97F4A7C15, 0x452821E638D01377
	k.depth = 0
	if k.stack == nil {
		k.stack = make([]images, 65)
	}
	for i := range k.stack[0] {
		k.stack[0][i] = defenderToMove
		if attacking == (p.Free().Size()%2 == 0) {
			k.stack[0][i] = attackerToMove
		}
		for c := range (p.Mover | p.Opponent).Cells() {
			k.stack[0][i] ^= imagesOf(c, attacking == (p.Mover&bitboard.Only(c) != 0))[i]
		}
	}
}

func (k *keys) push(mark *images, symmetric bool) {
	from, to := &k.stack[k.depth], &k.stack[k.depth+1]
	k.depth++
	to[0] = from[0] ^ mark[0]
	for i := 1; symmetric && i < len(to); i++ {
		to[i] = from[i] ^ mark[i]
	}
}

func (k *keys) pop() { k.depth-- }

// noMark lets with give the key of the position itself.
var noMark images

// with returns the key of the position with one more mark: if symmetric, the least of its images.
func (k *keys) with(mark *images, symmetric bool) uint64 {
	now := &k.stack[k.depth]
	if !symmetric {
		return now[0] ^ mark[0]
	}
	// Four minimums at once are quicker than one, as none waits for another.
	var a, b, c, d uint64 = math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64
	for i := 0; i < len(now)-3; i += 4 {
		a, b = min(a, now[i]^mark[i]), min(b, now[i+1]^mark[i+1])
		c, d = min(c, now[i+2]^mark[i+2]), min(d, now[i+3]^mark[i+3])
	}
	return min(a, b, c, d)
}
