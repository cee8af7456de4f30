package gomoku

import (
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
)

// This file answers what the general searches ask of the lines. A square's neighbours show every line through it.

// lineCounts holds each side's number of open lines, by the marks that they lack.
type lineCounts [2][6]int

// tally counts open lines by the number of marks that they lack, packed so that one addition serves all the counts.
type tally uint32

const tallyBits = 5 // a square is on at most 20 lines

func (t tally) lacking(missing int) int {
	return int(t >> (tallyBits * (missing - 1) & 31) % (1 << tallyBits))
}

// tallyOf counts the open lines through a free cell in one direction.
func tallyOf(own, blocked uint8) (t tally) {
	for _, line := range fives {
		if blocked&line == 0 {
			t += 1 << (tallyBits * (4 - bits.OnesCount8(own&line)))
		}
	}
	return t
}

// openLines counts those of a side through a free square.
func (b *board) openLines(p point, side general.Side) tally {
	around, tallies := &b.squares[p].around, &b.tallies[side&1]
	return tallies[around[0]] + tallies[around[1]] + tallies[around[2]] + tallies[around[3]]
}

func (b *board) Marks() *general.Marks { return &b.marks }

func (b *board) Play(c board3d.Cell) {
	p, own, enemy := b.points[c], b.marks.Mover, b.marks.Mover.Other()
	open := b.open[len(b.open)-1]
	extended, blocked := b.openLines(p, own), b.openLines(p, enemy)
	for missing := 1; missing <= 5; missing++ {
		open[own][missing] -= extended.lacking(missing)
		open[own][missing-1] += extended.lacking(missing)
		open[enemy][missing] -= blocked.lacking(missing)
	}
	b.open = append(b.open, open)
	b.play(p)
}

func (b *board) Undo() {
	b.open = b.open[:len(b.open)-1]
	b.undo()
}

func (b *board) Open(side general.Side) []int { return b.open[len(b.open)-1][side][:] }

func (b *board) AppendGaps(cells []board3d.Cell, side general.Side, missing int) []board3d.Cell {
	add := func(p point) {
		for range b.openLines(p, side).lacking(missing) {
			cells = append(cells, b.cells[p])
		}
	}
	if missing > 2 {
		for _, p := range b.points {
			if b.squares[p].makes.of(side) != 0 || missing == 5 {
				add(p)
			}
		}
		return cells
	}
	for t := four; t <= win; t++ { // these are the only squares on such lines
		for p := range b.making(side, t).all() {
			add(p)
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
	own, enemy := b.openLines(b.points[c], side), b.openLines(b.points[c], side.Other())
	for missing := 1; missing <= 5; missing++ {
		sum += o.Own[missing]*int32(own.lacking(missing)) + o.Enemy[missing]*int32(enemy.lacking(missing))
	}
	return sum
}
