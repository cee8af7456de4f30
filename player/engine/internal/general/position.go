package general

import (
	"slices"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Side is 0 for X and 1 for O.
type Side uint8

const (
	empty  Side = 2 // owns the free cells
	closed Side = 3 // owns a closed cell
)

// Other returns the opponent of s.
func (s Side) Other() Side { return s ^ 1 }

func sideOf(mark board3d.Square) Side {
	if mark == board3d.X {
		return 0
	}
	return 1
}

// lineSet holds lines by their index in the shape, one bit each.
type lineSet struct {
	words []uint64
	size  int
}

func (s *lineSet) add(line int32)    { s.words[line>>6] |= 1 << (line & 63); s.size++ }
func (s *lineSet) remove(line int32) { s.words[line>>6] &^= 1 << (line & 63); s.size-- }

// geometry is a shape indexed for search. It is worked out once, and never changed.
type geometry struct {
	Shape    *board3d.Shape
	rules    board3d.Rules
	emptyKey uint64
	lines    []board3d.Line
	through  [][]int32 // the lines through each cell
	lineBits []uint64  // each line's cells, on boards of at most 64
	central  []int32   // below tieRange, and greatest in the middle of the board
	allLines lineSet
}

var geometries sync.Map // *board3d.Shape → geometry

func geometryOf(shape *board3d.Shape) geometry {
	if known, ok := geometries.Load(shape); ok {
		return known.(geometry)
	}
	g := geometry{
		Shape:    shape,
		rules:    shape.Rules(),
		emptyKey: search.ShapeKey(shape),
		lines:    shape.Lines(),
		through:  make([][]int32, shape.Cells()),
		lineBits: make([]uint64, len(shape.Lines())),
	}
	g.allLines.words = make([]uint64, (len(g.lines)+63)/64)
	for i, line := range g.lines {
		g.allLines.add(int32(i))
		for _, c := range line {
			g.through[c] = append(g.through[c], int32(i))
			g.lineBits[i] |= 1 << (c & 63)
		}
	}
	for c := range board3d.Cell(shape.Cells()) {
		p := shape.Point(c)
		fromEdges := min(p.Row, shape.Height()-1-p.Row) + min(p.Column, shape.Width()-1-p.Column)
		g.central = append(g.central, int32(2*fromEdges))
	}
	geometries.Store(shape, g)
	return g
}

// Position is any board. It keeps each side's open lines sorted by how many marks they lack, as
// moves are made and unmade. It belongs to one goroutine, and its exported fields are read only.
type Position struct {
	geometry
	Mover Side
	Free  int // the number of free cells

	owner  []Side
	marks  []board3d.Cell
	hash   uint64
	bits   [2]uint64  // each side's cells, on boards of at most 64
	counts [][2]uint8 // each side's marks on each line
	// open[s][n] holds the lines with none of the enemy's marks on which s lacks n.
	open   [2][]lineSet
	ties   []int32       // orders the cells that are otherwise equal
	worths []int32       // what Worths returns
	stack  []search.Move // the move lists of the positions being searched
}

func newPosition(b *board3d.Board) *Position {
	shape := b.Shape()
	p := &Position{
		geometry: geometryOf(shape),
		Mover:    sideOf(b.Turn()),
		Free:     shape.Cells(),
		owner:    make([]Side, shape.Cells()),
		counts:   make([][2]uint8, len(shape.Lines())),
		worths:   make([]int32, shape.Cells()),
	}
	length, width := shape.Win(), len(p.allLines.words)
	for s := range p.open {
		p.open[s] = make([]lineSet, 0, length+1)
		for words := range slices.Chunk(make([]uint64, length*width), width) {
			p.open[s] = append(p.open[s], lineSet{words: words})
		}
		p.open[s] = append(p.open[s], lineSet{slices.Clone(p.allLines.words), p.allLines.size})
	}
	p.ties = slices.Clone(p.central)
	for c := range board3d.Cell(shape.Cells()) {
		switch {
		case shape.Closed(c):
			p.owner[c] = closed
			p.Free--
		case b.At(c) == board3d.Blank:
			p.owner[c] = empty
		default:
			p.place(sideOf(b.At(c)), c)
		}
	}
	return p
}

// Play makes a legal move.
func (p *Position) Play(c board3d.Cell) {
	p.place(p.Mover, c)
	p.pass()
}

// pass hands the turn over without a move, or takes such a pass back.
func (p *Position) pass() { p.Mover = p.Mover.Other() }

func (p *Position) place(s Side, c board3d.Cell) {
	p.owner[c], p.marks = s, append(p.marks, c)
	p.Free--
	p.toggle(s, c)
	own, enemy, length := p.open[s&1], p.open[s.Other()&1], len(p.open[0])-1
	for _, line := range p.through[c] {
		count := &p.counts[line]
		mine, theirs := int(count[s&1]), int(count[s.Other()&1])
		count[s&1]++
		if theirs == 0 {
			own[length-mine].remove(line)
			own[length-mine-1].add(line)
		}
		if mine == 0 {
			enemy[length-theirs].remove(line)
		}
	}
}

// Undo takes back the last Play.
func (p *Position) Undo() {
	p.pass()
	s, c := p.Mover, p.marks[len(p.marks)-1]
	p.owner[c], p.marks = empty, p.marks[:len(p.marks)-1]
	p.Free++
	p.toggle(s, c)
	own, enemy, length := p.open[s&1], p.open[s.Other()&1], len(p.open[0])-1
	for _, line := range p.through[c] {
		count := &p.counts[line]
		count[s&1]--
		mine, theirs := int(count[s&1]), int(count[s.Other()&1])
		if theirs == 0 {
			own[length-mine-1].remove(line)
			own[length-mine].add(line)
		}
		if mine == 0 {
			enemy[length-theirs].add(line)
		}
	}
}

func (p *Position) toggle(s Side, c board3d.Cell) {
	p.hash ^= search.MarkKeys[s][c]
	p.bits[s] ^= 1 << (c & 63)
}

// isLegal reports whether c is free, and under gravity rests on something.
func (p *Position) isLegal(c board3d.Cell) bool {
	if p.owner[c] != empty {
		return false
	}
	if !p.rules.Gravity {
		return true
	}
	below := int(c) + p.Shape.Columns()
	return below >= len(p.owner) || p.owner[below] != empty
}

// Bits returns the mover's cells and the enemy's, a bit for each, on a board of at most 64 cells.
func (p *Position) Bits() (own, enemy uint64) { return p.bits[p.Mover], p.bits[p.Mover.Other()] }
