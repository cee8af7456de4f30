package gravity

import "tictactoe3d/player/engine/internal/search"

// key returns the position's hash.
func (g *geometry) key(p position) uint64 {
	return search.Mix(search.Mix(uint64(p.own)^g.emptyKey) ^ uint64(p.enemy))
}

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 10

// proofKey gives one key to many positions that have the same score. Early on those are mirror
// images. Later they are positions that differ only in who owns marks that are on no open line.
func (g *geometry) proofKey(p position) uint64 {
	if p.marks().size() <= symmetricMarks {
		return g.leastImage(p)
	}
	live := position{own: p.own & g.onLinesIn(^p.enemy), enemy: p.enemy & g.onLinesIn(^p.own)}
	return search.Mix(g.key(live) ^ uint64(p.marks()))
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
