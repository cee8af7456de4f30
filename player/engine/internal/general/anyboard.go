package general

import (
	"iter"
	"math/bits"
	"slices"

	"tictactoe3d/board3d"
)

// anyBoard is the [Position] of the boards that have no faster one. It keeps each
// side's open lines sorted by how many marks they lack.
type anyBoard struct {
	marks   Marks
	lines   []board3d.Line
	through [][]int32
	counts  [][2]uint8 // each side's marks on each line
	open    [2]openLines
}

// openLines holds one side's open lines, by the number of marks that they lack.
type openLines struct {
	sets  [][]uint64 // a bit for each line
	sizes []int
}

func (o *openLines) add(missing int, line int32) {
	o.sets[missing][line>>6] |= 1 << (line & 63)
	o.sizes[missing]++
}

func (o *openLines) remove(missing int, line int32) {
	o.sets[missing][line>>6] &^= 1 << (line & 63)
	o.sizes[missing]--
}

func newAnyBoard(b *board3d.Board) *anyBoard {
	shape := b.Shape()
	p := &anyBoard{
		marks:   NewMarks(shape),
		lines:   shape.Lines(),
		through: geometryOf(shape).through,
		counts:  make([][2]uint8, len(shape.Lines())),
	}
	kinds, words := shape.Win()+1, (len(p.lines)+63)/64
	for s := range p.open {
		p.open[s] = openLines{slices.Collect(slices.Chunk(make([]uint64, kinds*words), words)), make([]int, kinds)}
		for line := range int32(len(p.lines)) {
			p.open[s].add(shape.Win(), line)
		}
	}
	SetUp(p, b)
	return p
}

func (p *anyBoard) Marks() *Marks { return &p.marks }

func (p *anyBoard) Play(c board3d.Cell) {
	s := p.marks.Mover & 1
	own, enemy, length := p.open[s], p.open[s^1], p.marks.Shape.Win()
	for _, line := range p.through[c] {
		count := &p.counts[line]
		mine, theirs := int(count[s]), int(count[s^1])
		count[s]++
		if theirs == 0 {
			own.remove(length-mine, line)
			own.add(length-mine-1, line)
		}
		if mine == 0 {
			enemy.remove(length-theirs, line)
		}
	}
	p.marks.Add(c)
}

func (p *anyBoard) Undo() {
	c := p.marks.TakeBack()
	s := p.marks.Mover & 1
	own, enemy, length := p.open[s], p.open[s^1], p.marks.Shape.Win()
	for _, line := range p.through[c] {
		count := &p.counts[line]
		count[s]--
		mine, theirs := int(count[s]), int(count[s^1])
		if theirs == 0 {
			own.remove(length-mine-1, line)
			own.add(length-mine, line)
		}
		if mine == 0 {
			enemy.add(length-theirs, line)
		}
	}
}

func (p *anyBoard) Open(s Side) []int { return p.open[s&1].sizes }

func (p *anyBoard) AppendGaps(cells []board3d.Cell, s Side, missing int) []board3d.Cell {
	for c := range p.gaps(s, missing) {
		cells = append(cells, c)
	}
	return cells
}

func (p *anyBoard) gaps(s Side, missing int) iter.Seq[board3d.Cell] {
	return func(yield func(board3d.Cell) bool) {
		set := p.open[s].sets[missing]
		for i, left := 0, p.open[s].sizes[missing]; left > 0; i++ {
			for word := set[i]; word != 0; word &= word - 1 {
				left--
				for _, c := range p.lines[i<<6+bits.TrailingZeros64(word)] {
					if p.marks.freeCells.has(c) && !yield(c) {
						return
					}
				}
			}
		}
	}
}

func (p *anyBoard) Threats(s Side) (cell board3d.Cell, count int) {
	cell = board3d.NoCell
	for c := range p.gaps(s, 1) {
		switch {
		case c == cell || !p.marks.isLegal(c):
		case count == 0:
			cell, count = c, 1
		default:
			return cell, 2
		}
	}
	return cell, count
}

func (p *anyBoard) Fork(s Side) board3d.Cell {
	if p.open[s].sizes[2] < 2 {
		return board3d.NoCell
	}
	var seen cellSet
	for c := range p.gaps(s, 2) {
		if seen.has(c) && p.forks(s, c) {
			return c
		}
		seen.add(c)
	}
	return board3d.NoCell
}

// forks reports whether s would have two threats after playing on c.
func (p *anyBoard) forks(s Side, c board3d.Cell) bool {
	threat, pair := board3d.NoCell, uint8(p.marks.Shape.Win()-2)
	for _, line := range p.through[c] {
		if count := p.counts[line]; count[s] != pair || count[s.Other()] != 0 {
			continue
		}
		for _, rest := range p.lines[line] {
			if rest == c || !p.marks.freeCells.has(rest) {
				continue
			}
			if threat != board3d.NoCell && threat != rest {
				return true
			}
			threat = rest
		}
	}
	return false
}

func (p *anyBoard) Worth(o *Ordering, s Side, c board3d.Cell) (sum int32) {
	length := p.marks.Shape.Win()
	for _, line := range p.through[c] {
		own, enemy := int(p.counts[line][s&1]), int(p.counts[line][s.Other()&1])
		if enemy == 0 {
			sum += o.Own.of(length - own)
		}
		if own == 0 {
			sum += o.Enemy.of(length - enemy)
		}
	}
	return sum
}
