// Package qubic is the engine for 4×4×4 under the plain rules. To the general searches it adds a
// faster one for threats, a solver, the first player's book, and playouts for the side that has no win.
package qubic

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/qubic/book"
	"tictactoe3d/player/engine/internal/search"
)

// Searcher is a [search.Searcher].
type Searcher struct {
	*general.Searcher
	position *position
	solver   *Solver
}

// New returns the searcher of the position on b.
func New(b *board3d.Board, thread *search.Thread) *Searcher {
	p := newPosition(b)
	s := &Searcher{Searcher: general.On(p, thread), position: p, solver: NewSolver(thread)}
	s.solver.game.useBook = true
	s.FindThreatWin = func(moves int) []board3d.Cell { return s.solver.game.threats.Find(p.bits(), moves) }
	return s
}

// Shortcut tries threats and the book, and then the solver.
func (s *Searcher) Shortcut(known search.Range) search.Proof {
	proof := search.Proof{Range: known}
	if moves := bookMoves(s.position.bits()); moves != nil { // the book holds no distances
		proof.RaiseTo(search.WinIn(s.Free, s.Free), moves...)
	}
	quick := s.QuickProof(proof.Range)
	proof.RaiseTo(quick.Low, quick.Moves...)
	proof.High = quick.High
	s.solve(&proof)
	return proof
}

// solve works on the verdict. Of "does it win?" and "does it lose?", whichever seems nearer to yes gets the next turn.
func (s *Searcher) solve(proof *search.Proof) {
	var winning, losing dfpn.Result
	for nodes := int64(2048); !proof.Decided() && !s.Spent; nodes += nodes / 4 {
		mayWin, mayLose := proof.High > 0, proof.Low < 0
		if mayWin && (!mayLose || winning.Proof <= losing.Proof) {
			s.UpTo(nodes, func() { winning = s.solver.Wins(s.position.bits()) })
			s.learnOfWin(proof, winning)
		} else {
			s.UpTo(nodes, func() { losing = s.solver.Loses(s.position.bits()) })
			s.learnOfLoss(proof, losing)
		}
	}
}

func (s *Searcher) learnOfWin(proof *search.Proof, winning dfpn.Result) {
	switch winning.Answer {
	case dfpn.Won:
		proof.RaiseTo(search.WinIn(winning.Length, s.Free), movesIn(winning)...)
	case dfpn.Failed:
		proof.High = 0
	}
}

func (s *Searcher) learnOfLoss(proof *search.Proof, losing dfpn.Result) {
	switch losing.Answer {
	case dfpn.Won:
		proof.High = search.LossIn(losing.Length, s.Free)
	case dfpn.Failed:
		proof.RaiseTo(0, movesIn(losing)...)
	}
}

func movesIn(r dfpn.Result) []board3d.Cell {
	if r.Move == board3d.NoCell {
		return nil
	}
	return []board3d.Cell{r.Move}
}

// bookMoves returns the moves that the book proves to win.
func bookMoves(p bitboard.Position) []board3d.Cell {
	if p.Mover.Size() != p.Opponent.Size() { // the book is the first player's
		return nil
	}
	return book.BuiltIn().Moves(p)
}

// winsEarly reports whether the book proves a position won. It looks only at the
// opening, where that costs less than a proof would.
func winsEarly(p bitboard.Position) bool { return p.Mover.Size() <= 4 && bookMoves(p) != nil }
