// Package store keeps the games, the scores, the settings and puzzle progress
// safe from crashes, full disks and other copies of the program.
package store

import (
	"cmp"
	"slices"
	"sync"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
)

// Store answers from memory and writes in the background, so no method but Open
// and Flush waits for the disk. It is safe for concurrent use.
type Store struct {
	storage Storage
	changed func()

	mu      sync.Mutex
	idle    sync.Cond // signals that writing has become false
	writing bool
	asked   bool // there are changes that no round of writing has tried
	trouble error
	notices []error
	told    int // how many of the notices have been taken

	scores   entry[game.Scores]
	game     entry[*game.Record]
	kept     entry[keptGames]
	settings entry[Settings]
	levels   entry[boardLevels]
	puzzles  entry[coach.Progress]
	attempts entry[attempts]
	shared   entry[sharedGames]
}

// Open reads what is stored. It always gives a usable Store: see Trouble and
// TakeDamage. After each round of writing, changed is called on another goroutine.
func Open(storage Storage, changed func()) *Store {
	s := &Store{storage: storage, changed: changed, writing: true}
	s.idle.L = &s.mu
	unlock, lockErr := storage.Lock()
	s.trouble = cmp.Or(cause(lockErr),
		s.scores.open(s, scoresDocument), s.game.open(s, gameDocument), s.kept.open(s, keptDocument),
		s.settings.open(s, settingsDocument), s.levels.open(s, levelsDocument),
		s.puzzles.open(s, puzzlesDocument), s.attempts.open(s, attemptsDocument), s.shared.open(s, sharedDocument))
	if lockErr == nil {
		unlock()
	}
	s.reconcile()
	if s.writing = s.asked; s.asked {
		go s.writeWhileAsked()
	}
	return s
}

// Trouble returns why something is not being saved, or nil. What could not be
// read or written is tried again at the next change.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// TakeDamage returns, once, what the player should be told about damaged data.
func (s *Store) TakeDamage() []error {
	s.mu.Lock()
	defer s.mu.Unlock()
	untold := s.notices[s.told:]
	s.told = len(s.notices)
	return slices.Clone(untold)
}

func (s *Store) notice(damage error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.ContainsFunc(s.notices, func(told error) bool { return told.Error() == damage.Error() }) {
		s.notices = append(s.notices, damage)
	}
}
