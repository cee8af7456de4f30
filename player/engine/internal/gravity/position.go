package gravity

import (
	"math/bits"
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// set holds places, a bit for each. Places are numbered like cells, but from the bottom layer up, so
// that shifting a set left by the number of columns lifts it one layer.
type set uint64

const mostPlaces = 64

func only(place int) set { return 1 << (place & 63) }

func (s set) size() int { return bits.OnesCount64(uint64(s)) }

// first returns the lowest place of a set that has any.
func (s set) first() int { return bits.TrailingZeros64(uint64(s)) }

// rest returns the set without its first place.
func (s set) rest() set { return s & (s - 1) }

// position is a board as the side to move sees it. It is small enough to copy, so no move is ever undone.
type position struct {
	own, enemy set
	// A threat is a place that would complete a line. These may also hold places that have since been filled.
	threats, enemyThreats set
}

func (p position) marks() set { return p.own | p.enemy }

// geometry is a shape indexed for search. It is worked out once, and never changed.
type geometry struct {
	shape       *board3d.Shape
	emptyKey    uint64
	places      int
	columns     uint
	win         int
	all, bottom set
	evenFromTop set // the top layer, and every second one below it
	lines       []set
	through     [mostPlaces][]set       // the lines through each place
	blockKeys   [2][mostPlaces][]uint64 // those lines' keys, for each player
	column      [mostPlaces]set         // the column of each place
	directions  []direction
	mirrors     [][mostPlaces]uint8 // the symmetries, other than the identity
}

var geometries sync.Map // *board3d.Shape → *geometry

func geometryOf(shape *board3d.Shape) *geometry {
	if known, ok := geometries.Load(shape); ok {
		return known.(*geometry)
	}
	g := &geometry{
		shape:    shape,
		emptyKey: search.ShapeKey(shape),
		places:   shape.Cells(),
		columns:  uint(shape.Columns()),
		win:      shape.Win(),
		bottom:   only(shape.Columns()) - 1,
	}
	for place := range g.places {
		g.all |= only(place)
		if int(g.cell(place))/shape.Columns()%2 == 0 {
			g.evenFromTop |= only(place)
		}
		for other := place % shape.Columns(); other < g.places; other += shape.Columns() {
			g.column[place] |= only(other)
		}
	}
	for _, line := range shape.Lines() {
		g.addLine(line)
	}
	for _, symmetry := range shape.Symmetries()[1:] {
		var mirror [mostPlaces]uint8
		for c, image := range symmetry {
			mirror[g.place(board3d.Cell(c))] = uint8(g.place(image))
		}
		g.mirrors = append(g.mirrors, mirror)
	}
	geometries.Store(shape, g)
	return g
}

func (g *geometry) addLine(cells board3d.Line) {
	var line set
	for _, c := range cells {
		line |= only(g.place(c))
	}
	g.lines = append(g.lines, line)
	for rest := line; rest != 0; rest = rest.rest() {
		g.through[rest.first()] = append(g.through[rest.first()], line)
		for player := range g.blockKeys {
			keys := &g.blockKeys[player][rest.first()]
			*keys = append(*keys, blockKey(line, player))
		}
	}
	d := newDirection(line)
	i := slices.IndexFunc(g.directions, func(known direction) bool { return known.line == d.line })
	if i < 0 {
		i, g.directions = len(g.directions), append(g.directions, d)
	}
	g.directions[i].starts |= only(line.first())
}

// place and cell each turn the layers upside down, so each undoes the other.
func (g *geometry) place(c board3d.Cell) int {
	columns := int(g.columns)
	return g.places - columns - int(c)/columns*columns + int(c)%columns
}

func (g *geometry) cell(place int) board3d.Cell { return board3d.Cell(g.place(board3d.Cell(place))) }

func (g *geometry) positionOf(b *board3d.Board) position {
	var p position
	for place := range g.places {
		switch b.At(g.cell(place)) {
		case b.Turn():
			p.own |= only(place)
			p.threats |= g.threatsThrough(place, p.own)
		case b.Turn().Other():
			p.enemy |= only(place)
			p.enemyThreats |= g.threatsThrough(place, p.enemy)
		}
	}
	return p
}

// play returns the position after a legal move.
func (g *geometry) play(p position, place int) position {
	own := p.own | only(place)
	threats := p.threats | g.threatsThrough(place, own)
	return position{own: p.enemy, enemy: own, threats: p.enemyThreats, enemyThreats: threats}
}

func (g *geometry) above(s set) set { return s << (g.columns & 63) & g.all }
func (g *geometry) below(s set) set { return s >> (g.columns & 63) }

// upFrom returns s with every place above it.
func (g *geometry) upFrom(s set) set {
	for layer := s; layer != 0; layer = g.above(layer) {
		s |= layer
	}
	return s
}

func (g *geometry) free(p position) int { return g.places - p.marks().size() }

// legal returns the lowest empty place of each column.
func (g *geometry) legal(p position) set { return (g.above(p.marks()) | g.bottom) &^ p.marks() }

// safeMoves returns the moves after which the enemy cannot win at once.
func (g *geometry) safeMoves(p position) set {
	moves := g.legal(p)
	if blocks := moves & p.enemyThreats; blocks != 0 {
		if blocks.rest() != 0 {
			return 0
		}
		moves = blocks
	}
	return moves &^ g.below(p.enemyThreats)
}
