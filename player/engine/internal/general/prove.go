package general

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// Halving with each missing mark, as in the Erdős–Selfridge bound, makes the
// defender's first choice the one that the bound relies on.
var (
	attack  = Ordering{Own: Weights{0, 512, 256, 128, 64, 32, 16}, Enemy: Weights{0, 32, 24, 6, 2, 1, 1}}
	defence = Ordering{Own: attack.Enemy, Enemy: attack.Own}
)

// Reaches is alpha-beta with a null window: the mover reaches target if, after some
// move, the enemy cannot hold it below that.
func (s *Searcher) Reaches(target int) bool {
	if r := s.Range(); r.Settles(target) {
		return target <= r.Low
	}
	began := s.Nodes
	if !s.Enter() {
		return false
	}
	if block, threats := s.Threats(s.Mover.Other()); threats > 0 && !s.rules.MostLines {
		return s.reachesBy(block, target)
	}
	if reached, sure := s.glance(target); sure {
		return reached
	}
	key := s.canonicalKey()
	known := s.ProvedRange(key)
	if known.Settles(target) {
		return target <= known.Low
	}
	reached := s.reachesByAnyMove(key, target)
	s.RememberRange(key, known.With(target, reached), began)
	return reached
}

func (s *Searcher) reachesBy(c board3d.Cell, target int) bool {
	s.Play(c)
	held := s.Reaches(1 - target)
	s.Undo()
	return !held
}

// glance answers under the plain rules where that is cheaper than a look in the table.
// It expects that neither side has a threat.
func (s *Searcher) glance(target int) (reached, sure bool) {
	if !s.rules.Plain() {
		return false, false
	}
	if target <= 0 { // the enemy wins in two only by a fork, and if a pass would stop that then any move does
		return true, s.enemyMoves(target) <= 2 && s.Fork(s.Mover.Other()) == board3d.NoCell
	}
	moves := search.MovesToWin(target, s.Free)
	if s.erdosSelfridge(moves) {
		return false, true
	}
	forks := s.Fork(s.Mover) != board3d.NoCell
	return forks, forks || moves == 2
}

// enemyMoves returns the most moves in which the enemy must win to hold the mover below target.
func (s *Searcher) enemyMoves(target int) int { return search.MovesToWin(1-target, s.Free-1) }

func (s *Searcher) reachesByAnyMove(key uint64, target int) bool {
	var moves []search.Move
	// Under the plain rules a cell on no line that either side could fill in time is as bad as a pass.
	switch {
	case !s.rules.Plain():
		moves = s.pushLegalMoves()
	case target > 0:
		reach := search.MovesToWin(target, s.Free)
		if s.paired() {
			return false
		}
		if s.ThreatWin(reach) != nil {
			return true
		}
		moves = s.pushMovesOnLines(&attack, reach, reach-1)
	default:
		moves = s.pushMovesOnLines(&defence, s.enemyMoves(target), s.enemyMoves(target))
	}
	defer s.popMoves(moves)
	for i := range moves {
		claim := s.ClaimNext(key, moves, i)
		reached := s.reachesBy(board3d.Cell(moves[i].Place()), target)
		s.Release(claim)
		if reached || s.Spent {
			return reached
		}
	}
	return len(moves) == 0 && target <= 0
}
