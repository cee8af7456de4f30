package gomoku

import (
	"iter"
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
)

// This file answers what the general searches ask of the lines. A square's neighbours show every line through it.

// lineCounts holds each side's number of open lines, by the marks that they lack.
type lineCounts [2][6]int

// openLines yields, for each open line of a side through a free square, the number of marks that it lacks.
func (b *board) openLines(p point, side general.Side) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, around := range b.squares[p].around {
			own, blocked := uint8(around>>(8*side&8)), uint8(around>>(8*side.Other()&8))
			for _, line := range &fives {
				if blocked&line == 0 && !yield(5-bits.OnesCount8(own&line)) {
					return
				}
			}
		}
	}
}

func (b *board) Marks() *general.Marks { return &b.marks }

func (b *board) Play(c board3d.Cell) {
	p, own, enemy := b.points[c], b.marks.Mover, b.marks.Mover.Other()
	open := b.open[len(b.open)-1]
	for missing := range b.openLines(p, own) {
		open[own][missing]--
		open[own][missing-1]++
	}
	for missing := range b.openLines(p, enemy) {
		open[enemy][missing]--
	}
	b.open = append(b.open, open)
	b.play(p)
}

func (b *board) Undo() {
	b.open = b.open[:len(b.open)-1]
	b.undo()
}

func (b *board) Open(side general.Side) []int { return b.open[len(b.open)-1][side][:] }

// leastCombination is that of any square on an open line that lacks so many marks.
var leastCombination = [...]combination{0, codes[five], codes[closedFour], codes[closedThree], codes[closedTwo], 0}

func (b *board) AppendGaps(cells []board3d.Cell, side general.Side, missing int) []board3d.Cell {
	end := len(cells) + missing*b.Open(side)[missing]
	for c := 0; len(cells) < end; c++ {
		if p := b.points[c]; b.squares[p].makes.of(side) >= leastCombination[missing] {
			for lacking := range b.openLines(p, side) {
				if lacking == missing {
					cells = append(cells, board3d.Cell(c))
				}
			}
		}
	}
	return cells
}

func (b *board) Threats(side general.Side) (cell board3d.Cell, count int) {
	return b.firstCell(side, win), min(2, int(b.count[side][win]))
}

func (b *board) Fork(side general.Side) board3d.Cell { return b.firstCell(side, fork) }

func (b *board) firstCell(side general.Side, t threat) board3d.Cell {
	if b.count[side][t] == 0 {
		return board3d.NoCell
	}
	return b.cells[b.first(side, t)]
}

func (b *board) Worth(o *general.Ordering, side general.Side, c board3d.Cell) (sum int32) {
	for missing := range b.openLines(b.points[c], side) {
		sum += o.Own[missing]
	}
	for missing := range b.openLines(b.points[c], side.Other()) {
		sum += o.Enemy[missing]
	}
	return sum
}
