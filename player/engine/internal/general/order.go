package general

import (
	"math/rand/v2"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// tieRange is the span of the tie-breaks, which sit below a cell's worth in its rank.
const tieRange = 1 << 6

// Weights gives an open line's worth by the number of marks that it lacks.
type Weights [7]int32

// of returns the last weight for a line that lacks more than are listed.
func (w *Weights) of(missing int) int32 { return w[min(missing, len(w)-1)] }

// Ordering ranks a cell by the open lines of each side that run through it.
type Ordering struct{ Own, Enemy Weights }

var (
	// balanced suits a search that plays for both attack and defence.
	balanced = Ordering{Own: Weights{0, 1000, 40, 24, 6, 2, 1}, Enemy: Weights{0, 500, 48, 14, 4, 1, 1}}
	// halving is the chance that a line is filled, if coins are tossed for its free cells.
	halving = Weights{64, 32, 16, 8, 4, 2, 1}
	// byChance ranks a cell by how much it adds to the lead that tossing coins would give.
	byChance = Ordering{Own: halving, Enemy: halving}
)

// Worths returns, for each free cell, the sum of the weights of the open lines through it. It counts
// only the lines that lack no more marks than their side's reach. The result is valid until the next call.
func (p *Position) Worths(o *Ordering, ownReach, enemyReach int) []int32 {
	clear(p.worths)
	p.addWorths(p.Mover, &o.Own, ownReach)
	p.addWorths(p.Mover.Other(), &o.Enemy, enemyReach)
	return p.worths
}

func (p *Position) addWorths(s Side, w *Weights, reach int) {
	for missing := 1; missing <= min(reach, p.Shape.Win()); missing++ {
		weight := w.of(missing)
		for c := range p.gaps(s, missing) {
			p.worths[c] += weight
		}
	}
}

// pushMovesOnLines lists the free cells that have some worth, the best first. The caller must pop them.
func (p *Position) pushMovesOnLines(o *Ordering, ownReach, enemyReach int) []search.Move {
	start := len(p.stack)
	for c, worth := range p.Worths(o, ownReach, enemyReach) {
		if worth > 0 {
			p.stack = append(p.stack, search.NewMove(c, int64(worth*tieRange+p.ties[c])))
		}
	}
	return bestFirst(p.stack[start:])
}

// pushLegalMoves lists every legal move, the best first. Under gravity a move's worth is
// less by what it uncovers for the enemy. The caller must pop them.
func (p *Position) pushLegalMoves() []search.Move {
	start, o := len(p.stack), &balanced
	if p.rules.MostLines {
		o = &byChance
	}
	for c := range board3d.Cell(len(p.owner)) {
		if !p.isLegal(c) {
			continue
		}
		worth := p.worth(o, p.Mover, c)
		if above := c - board3d.Cell(p.Shape.Columns()); p.rules.Gravity && above >= 0 {
			worth -= p.worth(o, p.Mover.Other(), above)
		}
		p.stack = append(p.stack, search.NewMove(int(c), int64(worth*tieRange+p.ties[c])))
	}
	return bestFirst(p.stack[start:])
}

// worth is one cell of Worths, with no limit on reach, for either side.
func (p *Position) worth(o *Ordering, s Side, c board3d.Cell) (sum int32) {
	length := p.Shape.Win()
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

// popMoves frees the list that was pushed last.
func (p *Position) popMoves(moves []search.Move) { p.stack = p.stack[:len(p.stack)-len(moves)] }

func bestFirst(moves []search.Move) []search.Move {
	slices.Sort(moves)
	slices.Reverse(moves)
	return moves
}

// bringToFront moves the move on a place to the front of a list, if it is there.
func bringToFront(moves []search.Move, place int) {
	for i, m := range moves {
		if m.Place() == place {
			copy(moves[1:], moves[:i])
			moves[0] = m
			return
		}
	}
}

// Moves returns every legal move: a win, a block, and then the rest by their promise.
func (p *Position) Moves(random *rand.Rand) []board3d.Cell {
	if random != nil {
		for c := range p.ties {
			p.ties[c] = p.central[c] + random.Int32N(8)
		}
	}
	moves := p.pushLegalMoves()
	defer p.popMoves(moves)
	if !p.rules.MostLines {
		block, _ := p.Threats(p.Mover.Other())
		win, _ := p.Threats(p.Mover)
		bringToFront(moves, int(block))
		bringToFront(moves, int(win))
	}
	cells := make([]board3d.Cell, len(moves))
	for i, m := range moves {
		cells[i] = board3d.Cell(m.Place())
	}
	return cells
}
