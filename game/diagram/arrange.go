package diagram

import (
	"slices"

	"tictactoe3d/board3d"
)

// Obstacle is why a diagram cannot arise.
type Obstacle uint8

// The obstacles.
const (
	None         Obstacle = iota
	Uneven                // one side has at least two marks more
	Unsupported           // under gravity, a mark has none beneath it
	EndedEarlier          // in any order, the game ends before the last mark
	NoOrder               // under gravity, no order was found in which the sides take turns
)

// Outcome is a game that reaches a diagram, or else the obstacle.
type Outcome struct {
	First board3d.Square
	Moves []board3d.Cell

	Obstacle Obstacle
	Cell     board3d.Cell   // the unsupported mark
	Winner   board3d.Square // of the game that ended earlier
}

// mostSteps bounds the search for an order, which only gravity can make long.
const mostSteps = 100_000

// Arrange finds an order of moves that reaches the diagram.
func (d Diagram) Arrange() Outcome {
	xMarks := d.Count(board3d.X)
	oMarks := d.Count(board3d.O)
	var first, last board3d.Square
	switch xMarks - oMarks {
	case 0:
		first, last = d.Turn, d.Turn.Other()
	case 1:
		first, last = board3d.X, board3d.X
	case -1:
		first, last = board3d.O, board3d.O
	default:
		return Outcome{Obstacle: Uneven}
	}

	s := orderSearch{Diagram: d, empty: board3d.NewBoard(d.Shape, first), total: xMarks + oMarks}
	if s.total == 0 {
		return Outcome{First: first}
	}
	for c := range board3d.Cell(len(d.Marks)) {
		if d.Marks[c] == board3d.Blank && s.hasMarkAbove(c) {
			return Outcome{Obstacle: Unsupported, Cell: s.empty.Uncovers(c)}
		}
	}

	// Whether the game ends too soon depends only on which mark comes last.
	failure := Outcome{Obstacle: NoOrder}
	for c := range board3d.Cell(len(d.Marks)) {
		if d.Marks[c] != last || s.hasMarkAbove(c) {
			continue
		}
		if moves := s.endingOn(c); moves != nil {
			return Outcome{First: first, Moves: moves}
		}
		if s.endedEarly != nil {
			failure = Outcome{Obstacle: EndedEarlier, Winner: s.endedEarly.Winner()}
		}
	}
	return failure
}

// placement is the marks that have been placed so far, by cell.
type placement [board3d.MaxCells]board3d.Square

// orderSearch is a depth-first search for an order in which to play a diagram's marks.
type orderSearch struct {
	Diagram
	empty board3d.Board
	total int // marks in the diagram
	steps int // positions visited, over all calls of endingOn

	last       board3d.Cell   // the mark that is kept for the last move
	endedEarly *board3d.Board // a game that was over before that move, if one was met
	placed     placement
	deadEnds   map[placement]bool
}

// hasMarkAbove reports whether, under gravity, the diagram has a mark on top of c.
func (s *orderSearch) hasMarkAbove(c board3d.Cell) bool {
	above := s.empty.Uncovers(c)
	return above != board3d.NoCell && s.Marks[above] != board3d.Blank
}

// endingOn returns an order of moves whose last is on the given cell, or nil.
func (s *orderSearch) endingOn(last board3d.Cell) []board3d.Cell {
	s.last = last
	s.endedEarly = nil
	s.deadEnds = map[placement]bool{}
	moves := s.movesAfter(&s.empty)
	slices.Reverse(moves)
	return moves
}

// movesAfter returns the moves that lead from b to the diagram, in reverse order, or nil.
func (s *orderSearch) movesAfter(b *board3d.Board) []board3d.Cell {
	s.steps++
	switch {
	case b.Over():
		s.endedEarly = b
		return nil
	case b.Played() == s.total-1:
		return []board3d.Cell{s.last}
	case s.deadEnds[s.placed] || s.steps > mostSteps:
		return nil
	}
	// The lowest marks are tried first, as they uncover the most.
	for _, c := range slices.Backward(b.Legal()) {
		if s.Marks[c] != b.Turn() || c == s.last {
			continue
		}
		next := b.After(c)
		s.placed[c] = b.Turn()
		moves := s.movesAfter(&next)
		s.placed[c] = board3d.Blank
		if moves != nil {
			return append(moves, c)
		}
		if s.endedEarly != nil {
			return nil
		}
	}
	s.deadEnds[s.placed] = true
	return nil
}
