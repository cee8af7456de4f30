// Package gomoku is the engine for five in a row on a flat board. Its position keeps, for each free cell and
// direction, the pattern that either side would make by playing there. The general searches prove what they
// can on that position, and a small trained network judges the counts of its patterns for a wiser estimate.
package gomoku

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/search"
)

// Suits reports whether this engine can search a shape.
func Suits(shape *board3d.Shape) bool {
	return shape.Levels() == 1 && shape.Win() == 5 && shape.Rules().Plain()
}

// Searcher is a [search.Searcher].
type Searcher struct {
	*general.Searcher
	*board
	expected int                         // what the last Estimate of a best move found
	killers  [board3d.MaxCells + 1]point // the move that last ended a search, by the number of marks
	replies  [2][board3d.MaxCells]point  // and by the side and the enemy's last move
	history  [2]search.History
	stack    []search.Move // the move lists of the positions being searched
}

// New returns the searcher of the position on b, whose shape must suit it.
func New(b *board3d.Board, thread *search.Thread) *Searcher { return BuiltIn().Searcher(b, thread) }

// Searcher is [New] with another evaluation.
func (e *Evaluation) Searcher(b *board3d.Board, thread *search.Thread) *Searcher {
	position := newBoard(b, e)
	return &Searcher{Searcher: general.On(position, thread), board: position}
}
