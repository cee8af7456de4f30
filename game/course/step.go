package course

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
)

// Goal is what a step asks of X. A move is right if, and only if, it does this.
type Goal string

// The goals. Count is the step's.
const (
	Finish    Goal = "finish"    // complete a line
	Block     Goal = "block"     // take the square on which O would complete one
	Threaten  Goal = "threaten"  // make at least Count threats
	Strongest Goal = "strongest" // take a free square on the most lines, which is Count of them
	Win       Goal = "win"       // win in Count moves, whatever O does
	Hold      Goal = "hold"      // leave O no way to win in Count moves
)

// Step is a position in which the student, who always has X, is to move.
type Step struct {
	Say, Praise string // the IDs of the messages that come before and after
	Guided      bool   // the right squares are starred from the start

	Board board3d.Board
	Goal  Goal
	Count int
	// Pattern names whatever else the words claim, for the tests to check.
	Pattern string
	// Answers are all the ways to reach the goal. Each is X's moves and O's replies, in turn.
	Answers [][]board3d.Cell
}

// After returns the position that some moves of the step lead to.
func (s *Step) After(played []board3d.Cell) board3d.Board {
	board := s.Board
	for _, move := range played {
		board = board.After(move)
	}
	return board
}

// Following returns the moves with which the answers go on from played: X's right moves, or O's reply.
func (s *Step) Following(played []board3d.Cell) []board3d.Cell {
	var moves []board3d.Cell
	for _, answer := range s.Answers {
		if len(answer) > len(played) && slices.Equal(answer[:len(played)], played) {
			moves = append(moves, answer[len(played)])
		}
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

// SolvedBy reports whether played is a whole answer.
func (s *Step) SolvedBy(played []board3d.Cell) bool {
	return slices.ContainsFunc(s.Answers, func(answer []board3d.Cell) bool { return slices.Equal(answer, played) })
}

// Defends reports whether the step is about O's lines, and not X's.
func (s *Step) Defends() bool { return s.Goal == Block || s.Goal == Hold }

// Lines returns the lines that show why a move is right on board.
func (s *Step) Lines(board board3d.Board, move board3d.Cell) []board3d.Line {
	after := board.After(move)
	switch {
	case s.Goal == Strongest && board.Played() == 0:
		return board.Shape().LinesThrough(move)
	case s.Goal == Strongest: // so many lines would run over the other marks
		return nil
	case s.Goal == Hold && s.Count > 1:
		var lines []board3d.Line
		for _, trap := range motif.Traps(&board, board3d.O) {
			lines = append(lines, trap.Lines...)
		}
		return lines
	case s.Defends():
		return oneShort(&board, board3d.O)
	case after.Over():
		return after.WinningLines()
	}
	return oneShort(&after, board3d.X)
}

// oneShort returns the lines that mark needs one more square to fill, even if gravity forbids that square for now.
func oneShort(board *board3d.Board, mark board3d.Square) []board3d.Line {
	var lines []board3d.Line
	for _, line := range board.Shape().Lines() {
		if board.Count(line, mark) == len(line)-1 && board.Count(line, mark.Other()) == 0 {
			lines = append(lines, line)
		}
	}
	return lines
}
