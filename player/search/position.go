package search

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
)

// side is 0 for the player to move when the search began, and 1 for the other.
type side uint8

const (
	nobody side = 2 // owns the free cells
	wall   side = 3 // owns a closed cell
)

func (s side) other() side { return s ^ 1 }

// lineSet holds lines by their index in the shape, one bit each.
type lineSet struct {
	words []uint64
	size  int
}

func (s *lineSet) add(line int32)    { s.words[line>>6] |= 1 << (line & 63); s.size++ }
func (s *lineSet) remove(line int32) { s.words[line>>6] &^= 1 << (line & 63); s.size-- }

// position is a board that keeps its lines counted as moves are made and unmade.
type position struct {
	geometry
	ties   []int32 // orders the cells that are otherwise equal
	random *rand.Rand

	owner  []side
	marks  []board3d.Cell
	free   int
	mover  side
	hash   key
	bits   [2]uint64  // each side's cells, on boards of at most 64
	counts [][2]uint8 // each side's marks on each line
	// open[s][n] holds the lines with none of the enemy's marks on which s lacks n.
	open [2][]lineSet
}

func newPosition(b *board3d.Board) *position {
	shape := b.Shape()
	p := &position{
		geometry: geometryOf(shape), free: len(b.Free()) + b.Played(),
		owner: make([]side, shape.Cells()), counts: make([][2]uint8, len(shape.Lines())),
	}
	for s := range p.open {
		for range shape.Win() + 1 {
			p.open[s] = append(p.open[s], lineSet{words: make([]uint64, (len(p.lines)+63)/64)})
		}
	}
	for line := range int32(len(p.lines)) {
		p.open[0][shape.Win()].add(line)
		p.open[1][shape.Win()].add(line)
	}
	p.ties = slices.Clone(p.central)
	for c := range board3d.Cell(shape.Cells()) {
		switch {
		case shape.Closed(c):
			p.owner[c] = wall
		case b.At(c) == board3d.Blank:
			p.owner[c] = nobody
		case b.At(c) == b.Turn():
			p.place(0, c)
		default:
			p.place(1, c)
		}
	}
	return p
}

func (p *position) play(c board3d.Cell) {
	p.place(p.mover, c)
	p.pass()
}

// pass hands the turn over without a move, or takes such a pass back.
func (p *position) pass() { p.mover = p.mover.other() }

func (p *position) place(s side, c board3d.Cell) {
	p.owner[c], p.marks = s, append(p.marks, c)
	p.free--
	p.toggle(s, c)
	own, enemy, length := p.open[s&1], p.open[s.other()&1], len(p.open[0])-1
	for _, line := range p.through[c] {
		count := &p.counts[line]
		mine, theirs := int(count[s&1]), int(count[s.other()&1])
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

func (p *position) undo() {
	p.pass()
	s, c := p.mover, p.marks[len(p.marks)-1]
	p.owner[c], p.marks = nobody, p.marks[:len(p.marks)-1]
	p.free++
	p.toggle(s, c)
	own, enemy, length := p.open[s&1], p.open[s.other()&1], len(p.open[0])-1
	for _, line := range p.through[c] {
		count := &p.counts[line]
		count[s&1]--
		mine, theirs := int(count[s&1]), int(count[s.other()&1])
		if theirs == 0 {
			own[length-mine-1].remove(line)
			own[length-mine].add(line)
		}
		if mine == 0 {
			enemy[length-theirs].add(line)
		}
	}
}

func (p *position) toggle(s side, c board3d.Cell) {
	p.hash ^= markKeys[s][c]
	p.bits[s] ^= 1 << (c & 63)
}

// movesLeft returns the most moves that s can still make.
func (p *position) movesLeft(s side) int {
	if s == p.mover {
		return (p.free + 1) / 2
	}
	return p.free / 2
}

// gaps yields the free cells of every open line on which s lacks exactly
// missing marks, a cell once for each such line.
func (p *position) gaps(s side, missing int) iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		set := &p.open[s][missing]
		for i, left := 0, set.size; left > 0; i++ {
			for word := set.words[i]; word != 0; word &= word - 1 {
				left--
				for _, c := range p.lines[i<<6+bits.TrailingZeros64(word)] {
					if p.owner[c] == nobody && !yield(c) {
						return
					}
				}
			}
		}
	}
}
