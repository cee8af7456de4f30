package gravity

import (
	"math/bits"
	"math/rand/v2"

	"tictactoe3d/board3d"
)

// mostColumns is the number of pegs of the largest cube. No flat board has more columns.
const mostColumns = board3d.MaxCubeSide * board3d.MaxCubeSide

// side is 0 for the player to move when the search began, and 1 for the other.
type side uint8

func (s side) other() side { return s ^ 1 }

// columns is a set of columns, a bit for each.
type columns uint32

func only(column int) columns { return 1 << (column & 31) }

func (set columns) size() int { return bits.OnesCount32(uint32(set)) }

// first returns the lowest column of a set that has any.
func (set columns) first() int { return bits.TrailingZeros32(uint32(set)) }

// rest returns the set without its first column.
func (set columns) rest() columns { return set & (set - 1) }

// fill counts a line's marks: side 0's in five bits, and side 1's in the next five.
type fill uint16

const (
	fillBits = 5
	fills    = 1 << (2 * fillBits)
)

func oneMark(s side) fill { return 1 << (fillBits * (s & 1)) }

// effect is what one more mark does to a line.
type effect struct {
	gain      int8
	closes    bool // the enemy can no longer fill the line
	threatens bool // the line lacks just one more mark
	completes bool
}

// state is what Undo restores by copying.
type state struct {
	mover side
	lost  bool // the enemy's last move completed a line
	free  int  // the number of empty cells
	legal columns
	// A threat is an empty cell that would complete a line. For each side, threatNow holds
	// the columns whose lowest empty cell is a threat, and threatNext those where the cell
	// above that is one.
	threatNow, threatNext [2]columns
	threatened            columns // those that have had a threat, at any height
	openLines             [2]int16
	worth                 int // of the mover's lines, less that of the enemy's
	threatCount           int // the length of position.threatLog
	key                   uint64
}

// position is any board with gravity, kept by columns: how full each is, and at which
// heights it holds threats. So a move costs about the same on a board of any size.
type position struct {
	state
	*geometry

	height  [mostColumns]uint8
	threats [2][mostColumns]uint32 // a bit for each height, from the bottom; filled cells keep theirs
	lines   []fill

	marks     []mark
	earlier   []state
	threatLog []threat // each bit that has been set in threats, so that Undo can clear it
	moves     []move   // the move lists of the positions being searched
}

type mark struct {
	cell board3d.Cell
	side side
}

type threat struct {
	place
	side side
}

// newPosition returns the position on b, with side 0 to move.
func newPosition(b *board3d.Board) *position {
	shape := b.Shape()
	lineCount := len(shape.Lines())
	p := &position{geometry: geometryOf(shape), lines: make([]fill, lineCount)}
	p.state = state{
		free:      shape.Cells(),
		legal:     only(shape.Columns()) - 1,
		openLines: [2]int16{int16(lineCount), int16(lineCount)},
		key:       emptyKey,
	}
	// The last cells are the lowest, so each mark is placed after those that it rests on.
	for c := board3d.Cell(shape.Cells()) - 1; c >= 0; c-- {
		switch b.At(c) {
		case b.Turn():
			p.worth += p.place(0, c)
		case b.Turn().Other():
			p.worth -= p.place(1, c)
		}
	}
	return p
}

// landing returns the lowest empty cell of a column that is not full.
func (p *position) landing(column int) board3d.Cell {
	return board3d.Cell(column + (p.columnHeight-1-int(p.height[column]))*p.columnCount)
}

// Play makes a legal move.
func (p *position) Play(c board3d.Cell) {
	p.earlier = append(p.earlier, p.state)
	p.worth = -p.worth - p.place(p.mover, c)
	p.mover = p.mover.other()
}

// place returns the worth that s gains.
func (p *position) place(s side, c board3d.Cell) int {
	s &= 1
	column := int(p.places[c].column)
	p.height[column]++
	if int(p.height[column]) == p.columnHeight {
		p.legal &^= only(column)
	}
	for either := range side(2) {
		p.noteThreats(either, column)
	}
	gain, effects, one := 0, &p.effects[s], oneMark(s)
	for _, line := range p.through[c] {
		e := effects[p.lines[line]%fills]
		p.lines[line] += one
		gain += int(e.gain)
		if e.closes {
			p.openLines[s^1]--
		}
		if e.threatens {
			p.addThreat(s, p.shape.Lines()[line])
		} else if e.completes {
			p.lost = true
		}
	}
	p.free--
	p.key ^= markKeys[s][c]
	p.marks = append(p.marks, mark{c, s})
	return gain
}

// addThreat makes the one empty cell of a line a threat of s.
func (p *position) addThreat(s side, line board3d.Line) {
	for _, c := range line {
		at := p.places[c]
		heights := &p.threats[s][at.column]
		if at.height < p.height[at.column] || *heights>>at.height&1 == 1 {
			continue
		}
		*heights |= 1 << at.height
		p.threatLog = append(p.threatLog, threat{at, s})
		p.threatCount++
		p.threatened |= only(int(at.column))
		p.noteThreats(s, int(at.column))
	}
}

// threatsLeft returns the threats of s in a column, with bit 0 for its lowest empty cell.
func (p *position) threatsLeft(s side, column int) uint32 {
	return p.threats[s&1][column] >> (p.height[column] & 31)
}

// noteThreats brings one column of threatNow and threatNext up to date.
func (p *position) noteThreats(s side, column int) {
	s &= 1
	left, bit := columns(p.threatsLeft(s, column)), only(column)
	p.threatNow[s] = p.threatNow[s]&^bit | (left&1)*bit
	p.threatNext[s] = p.threatNext[s]&^bit | (left>>1&1)*bit
}

// Undo takes back the last Play.
func (p *position) Undo() {
	last := p.marks[len(p.marks)-1]
	p.marks = p.marks[:len(p.marks)-1]
	p.state = p.earlier[len(p.earlier)-1]
	p.earlier = p.earlier[:len(p.earlier)-1]
	p.height[p.places[last.cell].column]--
	for _, t := range p.threatLog[p.threatCount:] {
		p.threats[t.side][t.column] &^= 1 << t.height
	}
	p.threatLog = p.threatLog[:p.threatCount]
	one := oneMark(last.side)
	for _, line := range p.through[last.cell] {
		p.lines[line] -= one
	}
}

var markKeys, emptyKey = drawKeys()

func drawKeys() (marks [2][board3d.MaxCells]uint64, empty uint64) {
	random := rand.NewPCG(5, 5)
	for s := range marks {
		for c := range marks[s] {
			marks[s][c] = random.Uint64()
		}
	}
	return marks, random.Uint64()
}

// symmetricMarks is the most marks with which looking for symmetry pays for itself.
const symmetricMarks = 12

// hash returns the Zobrist key, which all the images of an early position share.
func (p *position) hash() uint64 {
	if len(p.marks) > symmetricMarks {
		return p.key
	}
	least := p.key
	for _, symmetry := range p.shape.Symmetries()[1:] {
		image := emptyKey
		for _, m := range p.marks {
			image ^= markKeys[m.side][symmetry[m.cell]]
		}
		least = min(least, image)
	}
	return least
}
