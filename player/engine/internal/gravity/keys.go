package gravity

import "tictactoe3d/player/engine/internal/search"

// key returns the position's hash.
func (g *geometry) key(p position) uint64 {
	return search.Mix(search.Mix(uint64(p.own)^g.emptyKey) ^ uint64(p.enemy))
}

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 10

// proofKey gives one key to many positions that have the same score. Early on those are mirror images. Later they
// are positions with the same places filled and the same lines blocked for each side, whoever owns the other marks.
func (g *geometry) proofKey(p position) uint64 {
	if p.marks().size() <= symmetricMarks {
		return g.leastImage(p)
	}
	key, mover := g.emptyKey, moverOf(p)
	for marks := p.marks(); marks != 0; marks = marks.rest() {
		key ^= search.MarkKeys[0][marks.first()]
	}
	for _, line := range g.lines {
		if line&p.own != 0 {
			key ^= blockKey(line, mover)
		}
		if line&p.enemy != 0 {
			key ^= blockKey(line, 1-mover)
		}
	}
	return key
}

// blockKey stands for a line on which one player has a mark.
func blockKey(line set, player int) uint64 {
	return search.Mix(search.Mix(uint64(line)) + uint64(player))
}

// proofKeyAfter is a faster proofKey of the position after a move, given the key of p.
func (g *geometry) proofKeyAfter(p position, key uint64, place int) uint64 {
	if p.marks().size() <= symmetricMarks {
		return g.proofKey(g.play(p, place))
	}
	blockKeys := g.blockKeys[moverOf(p)&1][place&63]
	for i, line := range g.through[place&63] {
		change := blockKeys[i]
		if line&p.own != 0 {
			change = 0
		}
		key ^= change
	}
	return key ^ search.MarkKeys[0][place&63]
}

// leastImage returns the least key of the position's images.
func (g *geometry) leastImage(p position) uint64 {
	key := g.key(p)
	for i := range g.mirrors {
		key = min(key, g.key(position{own: g.mirror(i, p.own), enemy: g.mirror(i, p.enemy)}))
	}
	return key
}

func (g *geometry) mirror(which int, s set) (image set) {
	for ; s != 0; s = s.rest() {
		image |= only(int(g.mirrors[which][s.first()&63]))
	}
	return image
}
