// Package store keeps the library of games, the players and the settings safe from
// crashes, full disks and other copies of the program.
//
// It is all one file, to which each change adds a line: see journal.go.
package store

import (
	"sync"

	"tictactoe3d/game/storage"
)

// Store answers from memory and writes in the background, so no method but Open and
// Flush waits for the disk. It is safe for concurrent use.
type Store struct {
	changed func()

	// These belong to the round of writing, of which there is one at a time.
	journal  journal
	migrated bool // no file of an older format is left

	mu      sync.Mutex
	games   library
	profile profile
	// player is the current player's ID. Each copy of the program has its own.
	player string

	// unsaved holds the IDs of the games whose changes are not yet written, each with
	// the version that is on the disk, or nil if none is.
	unsaved map[string]*entry
	// edits are the changes to the profile that are not yet written. They are made again
	// to whatever another copy has written meanwhile, so that both copies' changes survive.
	edits []func(*profile)

	writing     bool      // a goroutine is writing
	roundWanted bool      // there is work that no round has tried yet
	idle        sync.Cond // signals that writing has become false
	trouble     error
	notices     []error
}

// Open reads what is stored, and migrates the files of older formats. It always gives a
// usable Store: see Trouble and TakeDamage. After each later round of writing, changed
// is called on another goroutine.
func Open(place storage.Storage, changed func()) *Store {
	s := &Store{changed: changed, journal: journal{storage: place}, unsaved: map[string]*entry{}}
	s.idle.L = &s.mu
	s.writing = true // so that the first round's own edits start no second one
	s.trouble = s.writeRound()
	s.writing = false
	return s
}

// Trouble returns why something is not being saved, or nil. What could not be read or
// written is tried again at the next change.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// TakeDamage returns, once, what the player should be told about damaged data.
func (s *Store) TakeDamage() []error {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) addNotice(damage error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, damage)
}

// currentProfile returns the profile, whose slices the caller must not change.
func (s *Store) currentProfile() profile {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.profile
}

// edit changes the profile. The change is made now, and perhaps again when it is
// written, so it must not depend on anything that varies.
func (s *Store) edit(change func(*profile)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.editLocked(change)
}

func (s *Store) editLocked(change func(*profile)) {
	s.profile = s.profile.edited(change)
	s.edits = append(s.edits, change)
	s.wantRound()
}

// setGame puts a game in the library, or with nil takes it out. The caller holds the mutex.
func (s *Store) setGame(id string, game *entry) {
	if _, listed := s.unsaved[id]; !listed {
		s.unsaved[id] = s.games.get(id)
	}
	s.games.set(id, game)
	s.wantRound()
}
