// Package bitcube is the board of the engine for most lines: any cube as bitboards, with
// its lines and legal cells kept current move by move.
package bitcube

import (
	"math/rand/v2"

	"tictactoe3d/board3d"
)

// Side is 0 for the player to move when the search began, and 1 for the other.
type Side uint8

// Other returns the opponent of s.
func (s Side) Other() Side { return s ^ 1 }

// Weights gives a line's worth to a side by its marks there, while the enemy has none.
type Weights [board3d.MaxCubeSide + 1]int32

// fill counts a line's marks: side 0's in three bits, and side 1's in the next three.
type fill uint8

const fills = 1 << 6

func oneMark(s Side) fill       { return 1 << (3 * s) }
func (f fill) marks(s Side) int { return int(f >> (3 * s) & 7) }

// effect is what one more mark does to a line.
type effect struct {
	gain              int32
	closes, completes bool
}

// State is what a move changes, besides the lines.
type State struct {
	Mover      Side
	Free       int // the number of empty cells
	Legal      Set
	Full, Open [2]int // each side's whole lines, and those that it has or may yet have
	Worth      int    // of the mover's lines, less that of the enemy's
	key        uint64
}

// Position belongs to one goroutine. Its exported fields are read only.
type Position struct {
	State
	Shape *board3d.Shape

	through    [][]uint16 // the lines through each cell
	above      []board3d.Cell
	symmetries []board3d.Symmetry
	effects    [2][fills]effect

	lines   []fill
	marks   []mark
	earlier []State
	moves   []Move // the move lists of the positions being searched
}

type mark struct {
	cell board3d.Cell
	side Side
}

// New returns the position on b, a cube with an open centre. What is legal is b's
// to say: the legal cells now, and the one that each move uncovers.
func New(b *board3d.Board, weights Weights) *Position {
	shape, lines := b.Shape(), len(b.Shape().Lines())
	p := &Position{Shape: shape, through: make([][]uint16, shape.Cells()), lines: make([]fill, lines)}
	p.State = State{Free: shape.Cells(), Open: [2]int{lines, lines}, key: emptyKey}
	p.symmetries = shape.Symmetries()
	p.tabulate(weights)
	for i, line := range shape.Lines() {
		for _, c := range line {
			p.through[c] = append(p.through[c], uint16(i))
		}
	}
	for c := range board3d.Cell(shape.Cells()) {
		p.above = append(p.above, b.Uncovers(c))
		if b.At(c) == b.Turn() {
			p.Worth += p.place(0, c)
		} else if b.At(c) != board3d.Blank {
			p.Worth -= p.place(1, c)
		}
	}
	for _, c := range b.Legal() {
		p.Legal = p.Legal.Or(Only(c))
	}
	return p
}

func (p *Position) tabulate(weights Weights) {
	win := p.Shape.Win()
	for s := range Side(2) {
		for f := range fill(fills) {
			own, enemy, e := f.marks(s), f.marks(s.Other()), &p.effects[s][f]
			switch {
			case own+enemy >= win:
			case enemy == 0:
				*e = effect{weights[own+1] - weights[own], own == 0, own == win-1}
				if own == 0 {
					e.gain += weights[0]
				}
			case own == 0:
				*e = effect{gain: weights[enemy], closes: true}
			}
		}
	}
}

// Play makes a legal move.
func (p *Position) Play(c board3d.Cell) {
	p.earlier = append(p.earlier, p.State)
	p.Worth = -p.Worth - p.place(p.Mover, c)
	p.Legal = p.Legal.Without(Only(c)).Or(Only(p.above[c]))
	p.Mover = p.Mover.Other()
}

// place returns the worth that s gains.
func (p *Position) place(s Side, c board3d.Cell) int {
	s &= 1
	gain, effects, one := int32(0), &p.effects[s], oneMark(s)
	for _, line := range p.through[c] {
		e := &effects[p.lines[line]%fills]
		p.lines[line] += one
		gain += e.gain
		if e.closes {
			p.Open[s^1]--
		}
		if e.completes {
			p.Full[s]++
		}
	}
	p.Free--
	p.key ^= markKeys[s][c]
	p.marks = append(p.marks, mark{c, s})
	return int(gain)
}

// Undo takes back the last Play.
func (p *Position) Undo() {
	last := p.marks[len(p.marks)-1]
	p.State, p.earlier, p.marks = p.earlier[len(p.earlier)-1], p.earlier[:len(p.earlier)-1], p.marks[:len(p.marks)-1]
	one := oneMark(last.side)
	for _, line := range p.through[last.cell] {
		p.lines[line] -= one
	}
}

// Gain returns what a mark on the empty cell c would add to Worth, for s.
func (p *Position) Gain(s Side, c board3d.Cell) int {
	gain, effects := int32(0), &p.effects[s&1]
	for _, line := range p.through[c] {
		gain += effects[p.lines[line]%fills].gain
	}
	return int(gain)
}

var markKeys, emptyKey = drawKeys()

func drawKeys() (marks [2][MaxCells]uint64, empty uint64) {
	random := rand.NewPCG(5, 5)
	for s := range marks {
		for c := range marks[s] {
			marks[s][c] = random.Uint64()
		}
	}
	return marks, random.Uint64()
}

// symmetricWork is the most marks times symmetries at which looking for images pays for itself.
const symmetricWork = 96

// Key returns the Zobrist hash, which all the images of an early position share.
func (p *Position) Key() uint64 {
	if len(p.marks)*len(p.symmetries) > symmetricWork {
		return p.key
	}
	least := p.key
	for _, symmetry := range p.symmetries[1:] {
		image := emptyKey
		for _, m := range p.marks {
			image ^= markKeys[m.side][symmetry[m.cell]]
		}
		least = min(least, image)
	}
	return least
}
