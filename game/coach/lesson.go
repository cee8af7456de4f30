package coach

import (
	"context"
	"errors"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// Exercise is one step of the lesson: a position on 3×3×3 in which X is to find a move.
type Exercise struct {
	Board  board3d.Board
	isGoal func(board *board3d.Board, cell board3d.Cell) bool
}

// Lesson returns the exercises of Learn 3D, in order.
func Lesson() []Exercise {
	return []Exercise{
		exercise("1 17 2 24", completesLine), // on one level
		exercise("3 4 12 26", completesLine), // straight down
		exercise("7 2 17 22", completesLine), // down the stairs
		exercise("1 6 14 20", completesLine), // corner to corner
		exercise("4 3 26 11", blocksLine),
		exercise("1 2 6 25", makesDoubleThreat),
	}
}

func exercise(moves string, isGoal func(*board3d.Board, board3d.Cell) bool) Exercise {
	board, err := board3d.ParsePosition(board3d.Cube(), moves)
	if err != nil {
		panic("coach: " + err.Error())
	}
	return Exercise{Board: board, isGoal: isGoal}
}

func completesLine(board *board3d.Board, cell board3d.Cell) bool {
	return board.Completes(cell, board3d.X) != nil
}

func blocksLine(board *board3d.Board, cell board3d.Cell) bool {
	return board.Completes(cell, board3d.O) != nil
}

func makesDoubleThreat(board *board3d.Board, cell board3d.Cell) bool {
	return len(board.ThreatsMade(cell, board3d.X)) > 1
}

// Solves reports whether playing cell does what the exercise asks.
func (e *Exercise) Solves(cell board3d.Cell) bool {
	return e.Board.Check(cell) == nil && e.isGoal(&e.Board, cell)
}

// Solution returns the first square that solves the exercise.
func (e *Exercise) Solution() board3d.Cell {
	for _, cell := range e.Board.Legal() {
		if e.Solves(cell) {
			return cell
		}
	}
	panic("coach: an exercise has no solution")
}

// Play is the exercise as a game, in which student has X. O's script is empty, so the game
// stops after the student's move. Play returns that move, or an error if it was illegal.
func (e *Exercise) Play(ctx context.Context, student player.Player) (board3d.Cell, error) {
	move := board3d.NoCell
	g := game.New(e.Board, student, player.NewScripted(board3d.O))
	err := g.Play(ctx, func(board board3d.Board) { move = board.Last() })
	if errors.Is(err, player.ErrScriptEnded) {
		return move, nil
	}
	return move, err
}
