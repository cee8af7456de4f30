package qubic

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

// position is the [general.Position] of 4×4×4, in bitboards.
type position struct {
	marks general.Marks
	sides [65][2]bitboard.Side // by the number of marks, so that a move is undone by counting back
	open  [2][5]int
}

func newPosition(b *board3d.Board) *position {
	p := &position{marks: general.NewMarks(b.Shape())}
	general.SetUp(p, b)
	return p
}

func (p *position) side(s general.Side) *bitboard.Side { return &p.sides[p.marks.Played()][s&1] }

// bits returns the marks as the side to move sees them.
func (p *position) bits() bitboard.Position {
	return bitboard.Position{Mover: p.side(p.marks.Mover).Marks, Opponent: p.side(p.marks.Mover.Other()).Marks}
}

func (p *position) Marks() *general.Marks { return &p.marks }

func (p *position) Play(c board3d.Cell) {
	mover, before := p.marks.Mover, p.sides[p.marks.Played()]
	p.marks.Add(c)
	p.sides[p.marks.Played()] = before
	p.side(mover).Add(c)
}

func (p *position) Undo() { p.marks.TakeBack() }

// lacking returns the open lines of s, by the number of marks that they lack.
func (p *position) lacking(s general.Side) [5]bitboard.Lines {
	own, open := p.side(s), bitboard.AllLines.Without(p.side(s.Other()).One)
	return [...]bitboard.Lines{
		own.Four,
		own.Three.Without(own.Four).And(open),
		own.Two.Without(own.Three).And(open),
		own.One.Without(own.Two).And(open),
		open.Without(own.One),
	}
}

func (p *position) Open(s general.Side) []int {
	for missing, lines := range p.lacking(s) {
		p.open[s][missing] = lines.Size()
	}
	return p.open[s][:]
}

func (p *position) AppendGaps(cells []board3d.Cell, s general.Side, missing int) []board3d.Cell {
	for line := range p.lacking(s)[missing].All() {
		for c := range (line &^ p.side(s).Marks).Cells() {
			cells = append(cells, c)
		}
	}
	return cells
}

func (p *position) Threats(s general.Side) (cell board3d.Cell, count int) {
	threats := p.side(s).Threats(p.side(s.Other()))
	return firstOf(threats), min(2, threats.Size())
}

func (p *position) Fork(s general.Side) board3d.Cell {
	_, forks := p.lacking(s)[2].Cover()
	return firstOf(forks &^ p.side(s).Marks)
}

func firstOf(cells bitboard.Set) board3d.Cell {
	if cells == 0 {
		return board3d.NoCell
	}
	return cells.First()
}

func (p *position) Worth(o *general.Ordering, s general.Side, c board3d.Cell) (sum int32) {
	own, enemy, through := p.lacking(s), p.lacking(s.Other()), bitboard.LinesThrough(c)
	for missing := range own {
		sum += o.Own[missing] * int32(own[missing].And(through).Size())
		sum += o.Enemy[missing] * int32(enemy[missing].And(through).Size())
	}
	return sum
}
