package general

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/search"
)

// A four is a move that threatens to complete a line. In a win by continuous threats, each of the attacker's
// moves is a four, or a move after which it would win by fours if the defender passed, such as an open three.
// Such a win holds against every defence. A failure to find one proves nothing.

// unlimited is more moves than either side can make.
const unlimited = board3d.MaxCells

// shortenWin looks for ever shorter wins for the mover, by threats whose wins by fours are within reach.
func (s *Searcher) shortenWin(proof *search.Proof, reach int) {
	s.game.reach, s.game.estimates = reach, nil
	for proof.High > max(proof.Low, 0) {
		moves, first := s.continuousWin(s.Mover, shorterThan(proof.Low, s.Free))
		if moves == 0 || first == board3d.NoCell {
			return
		}
		proof.RaiseTo(search.WinIn(moves, s.Free), first)
	}
}

// shortenLoss does the same for the enemy.
func (s *Searcher) shortenLoss(proof *search.Proof) {
	s.game.reach, s.game.estimates = nearThreat, nil
	for proof.Low < min(proof.High, 0) {
		moves, _ := s.continuousWin(s.Mover.Other(), shorterThan(-proof.High, s.Free-1))
		if moves == 0 {
			return
		}
		proof.High = search.LossIn(moves, s.Free)
	}
}

// proveSeenLoss tries to prove a loss that an alpha-beta search has seen, by following the winner's moves.
func (s *Searcher) proveSeenLoss(proof *search.Proof) {
	if proof.Decided() || proof.Low == 0 || !s.seenLoss() {
		return
	}
	s.game.reach, s.game.estimates = farThreat, s.LastEstimate
	if moves, _ := s.continuousWin(s.Mover.Other(), unlimited); moves > 0 {
		proof.High = search.LossIn(moves, s.Free)
	}
}

// seenLoss looks past a forced block, of which the table holds no estimate.
func (s *Searcher) seenLoss() bool {
	block, threats := s.Threats(s.Mover.Other())
	if threats == 0 {
		return s.LastEstimate(s.Key()).SeenToLose()
	}
	s.Play(block)
	defer s.Undo()
	return s.LastEstimate(s.Key()).SeenToWin()
}

// shorterThan returns the most moves in which a win would score higher, for a side that moves with free cells.
func shorterThan(score, free int) int {
	if score <= 0 {
		return unlimited
	}
	return search.MovesToWin(score+1, free)
}

// continuousWin returns the length of a win for attacker in at most limit moves of its own, or 0.
// If the attacker is to move, it also returns the first move, unless the clock ran out before that was known.
func (s *Searcher) continuousWin(attacker Side, limit int) (moves int, first board3d.Cell) {
	s.game.attacker, s.game.left = attacker, limit
	result := s.continuous.Solve()
	if result.Answer != dfpn.Won {
		return 0, board3d.NoCell
	}
	if result.Move == board3d.NoCell && attacker == s.Mover {
		if line := s.ThreatWin(result.Length); line != nil {
			return result.Length, line[0]
		}
	}
	return result.Length, result.Move
}
