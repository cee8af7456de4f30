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
func (s *Searcher) Worths(o *Ordering, ownReach, enemyReach int) []int32 {
	clear(s.worths)
	s.addWorths(s.Mover, &o.Own, ownReach)
	s.addWorths(s.Mover.Other(), &o.Enemy, enemyReach)
	return s.worths
}

func (s *Searcher) addWorths(side Side, w *Weights, reach int) {
	for missing := 1; missing <= min(reach, s.Shape.Win()); missing++ {
		weight := w.of(missing)
		for _, c := range s.gaps(side, missing) {
			s.worths[c] += weight
		}
	}
}

// pushMovesOnLines lists the free cells that have some worth, the best first. The caller must pop them.
func (s *Searcher) pushMovesOnLines(o *Ordering, ownReach, enemyReach int) []search.Move {
	start := len(s.stack)
	for c, worth := range s.Worths(o, ownReach, enemyReach) {
		if worth > 0 {
			s.stack = append(s.stack, search.NewMove(c, int64(worth*tieRange+s.ties[c])))
		}
	}
	return bestFirst(s.stack[start:])
}

// pushLegalMoves lists every legal move, the best first. Under gravity a move's worth is
// less by what it uncovers for the enemy. The caller must pop them.
func (s *Searcher) pushLegalMoves() []search.Move {
	start, o := len(s.stack), &balanced
	if s.rules.MostLines {
		o = &byChance
	}
	for c := range s.freeCells.all() {
		if !s.isLegal(c) {
			continue
		}
		worth := s.Worth(o, s.Mover, c)
		if above := c - board3d.Cell(s.Shape.Columns()); s.rules.Gravity && above >= 0 {
			worth -= s.Worth(o, s.Mover.Other(), above)
		}
		s.stack = append(s.stack, search.NewMove(int(c), int64(worth*tieRange+s.ties[c])))
	}
	return bestFirst(s.stack[start:])
}

// popMoves frees the list that was pushed last.
func (s *Searcher) popMoves(moves []search.Move) { s.stack = s.stack[:len(s.stack)-len(moves)] }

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
func (s *Searcher) Moves(random *rand.Rand) []board3d.Cell {
	if random != nil {
		for c := range s.ties {
			s.ties[c] = s.central[c] + random.Int32N(8)
		}
	}
	moves := s.pushLegalMoves()
	defer s.popMoves(moves)
	if !s.rules.MostLines {
		block, _ := s.Threats(s.Mover.Other())
		win, _ := s.Threats(s.Mover)
		bringToFront(moves, int(block))
		bringToFront(moves, int(win))
	}
	cells := make([]board3d.Cell, len(moves))
	for i, m := range moves {
		cells[i] = board3d.Cell(m.Place())
	}
	return cells
}
