// Package gomoku is the engine for five in a row on a flat board. It leaves proofs to the general
// engine, and adds a faster and wiser estimate. For that it keeps, for each free cell and direction, the
// pattern that either side would make by playing there, and a small trained network judges their counts.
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
	search.Searcher // the general engine
	*search.Thread
	*board   // made by the first Estimate, as many searches need none
	newBoard func() *board
	history  [2]search.History
	stack    []search.Move // the move lists of the positions being searched
}

// New returns the searcher of the position on b, whose shape must suit it.
func New(b *board3d.Board, thread *search.Thread) *Searcher { return learnt().Searcher(b, thread) }

// Searcher is [New] with another evaluation.
func (e *Evaluation) Searcher(b *board3d.Board, thread *search.Thread) *Searcher {
	makeBoard := func() *board { return newBoard(b, e) }
	return &Searcher{Searcher: general.New(b, thread), Thread: thread, newBoard: makeBoard}
}
