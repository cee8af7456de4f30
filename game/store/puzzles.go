package store

import (
	"slices"

	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
)

// gamesForOwnPuzzles is how many of a player's latest games are searched for mistakes.
const gamesForOwnPuzzles = 100

// Puzzles returns the current player's progress with puzzles.
func (s *Store) Puzzles() puzzle.Progress { return s.Player().Puzzles }

// AddPuzzleResult records how a puzzle went for the current player.
func (s *Store) AddPuzzleResult(result puzzle.PuzzleResult) {
	s.editCurrentPlayer(func(p *Player) { p.Puzzles = p.Puzzles.With(result) })
}

// Attempts returns the puzzles that the current player has not yet solved, the latest first.
func (s *Store) Attempts() []puzzle.SavedAttempt { return slices.Clone(s.Player().Attempts) }

// SaveAttempt replaces the current player's puzzle that has the same key, and keeps this one
// unless it is solved. A daily puzzle with no right move made gives way to another day's.
func (s *Store) SaveAttempt(attempt puzzle.SavedAttempt) {
	s.editCurrentPlayer(func(p *Player) {
		p.Attempts = slices.DeleteFunc(slices.Clone(p.Attempts), func(old puzzle.SavedAttempt) bool {
			return old.Key() == attempt.Key() || (old.Daily != "" && attempt.Daily != "" && !old.Begun())
		})
		if !attempt.Attempt().Solved() {
			p.Attempts = slices.Insert(p.Attempts, 0, attempt)
		}
	})
}

// OwnPuzzles returns the wins and blocks that the current player has lately missed.
func (s *Store) OwnPuzzles() []puzzle.SavedAttempt {
	current := s.Player()
	finished := s.Finished(Filter{PlayerID: current.ID})
	var records []game.Record
	for _, summary := range finished[:min(len(finished), gamesForOwnPuzzles)] {
		if record, err := s.Game(summary.ID); err == nil {
			records = append(records, record)
		}
	}
	return puzzle.Own(current.Puzzles, current.ID, records)
}
