package store

import (
	"cmp"
	"errors"
	"slices"

	"tictactoe3d/game"
)

// entry is a document in memory: its value, and the edits not yet written.
// Edits are replayed on what is stored, so another copy's changes survive.
type entry[T contents] struct {
	document document[T]
	value    T
	edits    []func(T) T
	newer    error // a later release wrote the document, so it stays unsaved for good
}

func (e *entry[T]) open(s *Store, d document[T]) (err error) {
	e.document = d
	if e.value, err = d.load(s); errors.Is(err, game.ErrNewerFormat) {
		e.newer = err
	}
	return err
}

func (e *entry[T]) get(s *Store) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return e.value
}

func (e *entry[T]) edit(s *Store, change func(T) T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e.value, e.edits = change(e.value), append(e.edits, change)
	s.ask()
}

// set is an edit that makes those waiting before it needless.
func (e *entry[T]) set(s *Store, value T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e.value, e.edits = value, []func(T) T{func(T) T { return value }}
	s.ask()
}

// take, called under the mutex, returns a function that writes the waiting
// edits, and puts them back if it cannot.
func (e *entry[T]) take(s *Store) func() error {
	edits := e.edits
	e.edits = nil
	return func() error {
		if len(edits) == 0 {
			return e.newer
		}
		stored, err := e.document.update(s, func(value T) T { return applied(value, edits) })
		s.mu.Lock()
		defer s.mu.Unlock()
		if err != nil {
			e.edits = slices.Concat(edits, e.edits)
		} else {
			e.value = applied(stored, e.edits)
		}
		return err
	}
}

func applied[T contents](value T, edits []func(T) T) T {
	for _, edit := range edits {
		value = edit(value)
	}
	return value
}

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
	unlock, err := s.shelf.Lock()
	s.mu.Lock()
	s.asked = false
	if err != nil {
		s.mu.Unlock()
		return cause(err)
	}
	defer unlock()
	scores, current, settings, puzzles := s.scores.take(s), s.game.take(s), s.settings.take(s), s.puzzles.take(s)
	s.mu.Unlock()
	// A result goes first: reconcile can mend the game from it.
	return cmp.Or(scores(), current(), settings(), puzzles())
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
