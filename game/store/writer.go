package store

import (
	"slices"

	"tictactoe3d/game/storage"
)

// Refresh looks, in the background, for what other copies of the program have saved.
func (s *Store) Refresh() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wantRound()
}

// Flush waits until every change so far has been written, or has failed to be.
// Changes that failed earlier are tried once more.
func (s *Store) Flush() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.trouble != nil {
		s.wantRound()
	}
	for s.writing {
		s.idle.Wait()
	}
}

// wantRound sees to it that a round of writing follows. The caller holds the mutex.
func (s *Store) wantRound() {
	s.roundWanted = true
	if !s.writing {
		s.writing = true
		go s.writeWhileWanted()
	}
}

func (s *Store) writeWhileWanted() {
	for again := true; again; {
		s.mu.Lock()
		s.roundWanted = false
		s.mu.Unlock()

		err := s.writeRound()

		s.mu.Lock()
		s.trouble = err
		s.mu.Unlock()
		s.changed()

		s.mu.Lock()
		again = s.roundWanted
		s.writing = again
		s.idle.Broadcast()
		s.mu.Unlock()
	}
}

// writeRound takes in what other copies have written, and then writes this copy's changes.
// Without the lock it only reads, so that a read-only disk still shows its games.
func (s *Store) writeRound() error {
	defer s.ensurePlayer()
	unlock, lockErr := s.journal.storage.Lock()
	if lockErr == nil {
		defer unlock()
	}
	if err := s.readChanges(); err != nil {
		return err
	}
	oldFiles, err := s.readOldFiles()
	if err != nil {
		return err
	}
	if lockErr != nil {
		return storage.Cause(lockErr)
	}
	s.ensurePlayer()
	if err := s.setDamagedLinesAside(); err != nil {
		return err
	}
	if err := s.writeChanges(); err != nil {
		return err
	}
	return s.removeOldFiles(oldFiles)
}

func (s *Store) readChanges() error {
	read, err := s.journal.read()
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if read.profile != nil {
		s.profile = read.profile.edited(s.edits...)
		s.games.forgetScores()
	}
	if len(s.games.entries) == 0 { // the usual start, which has nothing to merge
		s.games = read.games
	} else {
		s.takeInGames(read)
	}
	if s.journal.damaged != nil {
		s.restoreMissingPlayers()
	}
	return nil
}

func (s *Store) takeInGames(read changes) {
	if read.whole {
		for _, game := range s.games.all() {
			if read.games.get(game.ID) == nil {
				read.deleted = append(read.deleted, game.ID)
			}
		}
	}
	for _, id := range read.deleted {
		s.takeIn(id, nil)
	}
	for _, game := range read.games.all() {
		s.takeIn(game.ID, game)
	}
}

// takeIn accepts the version of a game that is on the disk, which is nil if it has been
// deleted. If this copy has changed the game too, neither's moves are lost.
func (s *Store) takeIn(id string, onDisk *entry) {
	lastSeen, changedHere := s.unsaved[id]
	if !changedHere {
		s.games.set(id, onDisk)
		return
	}
	s.unsaved[id] = onDisk
	if onDisk == nil || onDisk.sameVersion(lastSeen) {
		return
	}
	mine := s.games.get(id)
	s.games.set(id, onDisk)
	if mine != nil {
		s.mergeGame(mine)
	}
}

// writeChanges adds one line to the journal, so that changes which belong together are
// stored together or not at all.
func (s *Store) writeChanges() error {
	s.mu.Lock()
	current, editCount := s.profile, len(s.edits)
	changed := make(map[string]*entry, len(s.unsaved))
	for id := range s.unsaved {
		changed[id] = s.games.get(id)
	}
	var everything []*entry
	rewrite := s.journal.needsRewriting(len(changed))
	if rewrite {
		everything = s.games.all()
	}
	s.mu.Unlock()

	var err error
	switch {
	case rewrite:
		err = s.journal.rewrite(current, everything)
	case editCount > 0:
		err = s.journal.add(&current, changed)
	case len(changed) > 0:
		err = s.journal.add(nil, changed)
	}
	if err != nil {
		return err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.edits = slices.Delete(s.edits, 0, editCount)
	for id, written := range changed {
		s.unsaved[id] = written
		if s.games.get(id) == written {
			delete(s.unsaved, id)
		}
	}
	if len(s.unsaved) == 0 {
		s.unsaved = map[string]*entry{} // a map that an import has filled stays large, and slow to walk
	}
	return nil
}
