package store

import (
	"cmp"

	"tictactoe3d/game"
)

// ask, called under the mutex, sees to it that a round of writing follows.
func (s *Store) ask() {
	if s.asked = true; !s.writing {
		s.writing = true
		go s.writeWhileAsked()
	}
}

func (s *Store) writeWhileAsked() {
	for again := true; again; {
		err := s.writeRound()
		s.mu.Lock()
		s.trouble = err
		s.mu.Unlock()
		s.changed()

		s.mu.Lock()
		again, s.writing = s.asked, s.asked
		s.idle.Broadcast()
		s.mu.Unlock()
	}
}

func (s *Store) writeRound() error {
	unlock, err := s.storage.Lock()
	var others *game.Record
	if err == nil {
		defer unlock()
		others = s.otherCopysGame()
	}
	s.mu.Lock()
	s.asked = false
	if err != nil {
		s.mu.Unlock()
		return cause(err)
	}
	if others != nil && len(s.game.edits) > 0 {
		s.game.stored, s.kept.edits = others, append(s.kept.edits, keeping(*others, s.settings.value.namesIn(others.Setup), playedOn))
	}
	scores, keep, forget := s.scores.take(&s.scores.edits), s.kept.take(&s.kept.edits), s.kept.take(&s.kept.deferred)
	current, levels, settings := s.game.take(&s.game.edits), s.levels.take(&s.levels.edits), s.settings.take(&s.settings.edits)
	puzzles, attempts := s.puzzles.take(&s.puzzles.edits), s.attempts.take(&s.attempts.edits)
	shared := s.shared.take(&s.shared.edits)
	nothingToKeep := len(s.kept.edits) == 0
	s.mu.Unlock()

	// A game is written to its new place before it leaves the old, and reconcile
	// mends a stop between the two.
	scoresErr, gamesErr := scores(), keep()
	if gamesErr == nil || nothingToKeep {
		gamesErr = cmp.Or(current(), gamesErr)
	}
	if gamesErr == nil {
		gamesErr = forget()
	}
	return cmp.Or(scoresErr, gamesErr, shared(), levels(), settings(), puzzles(), attempts())
}

// Flush waits until every change so far has been written, or has failed to be.
// Changes that failed earlier are tried once more.
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.trouble != nil {
		s.ask()
	}
	for s.writing {
		s.idle.Wait()
	}
}
