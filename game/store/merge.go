package store

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"tictactoe3d/game"
)

// mergeGame takes in another version of a game: one from a backup, or one that this copy
// of the program changed while another copy did. It returns the ID under which that
// version's play is now kept. The caller holds the mutex.
//
// If one version only goes further than the other, it is the game. If they have parted,
// both are kept and the newcomer is practice, so that no game counts twice.
func (s *Store) mergeGame(newcomer *entry) string {
	id := newcomer.ID
	kept := s.games.get(id)
	if kept == nil {
		s.setGame(id, newcomer)
		return id
	}
	// Help that was taken in either version costs an unfinished game its score.
	if !kept.Over && kept.Scoring == game.Scored && newcomer.Scoring == game.Practice {
		kept = kept.withScoring(game.Practice)
		s.setGame(id, kept)
	}
	if kept.text == newcomer.text {
		return id
	}
	keptRecord, keptErr := kept.record()
	newRecord, newErr := newcomer.record()
	switch {
	case newErr != nil:
	case keptErr != nil:
		s.setGame(id, newcomer)
	case keptRecord.Continues(newRecord):
	case newRecord.Continues(keptRecord):
		if kept.Scoring == game.Practice {
			newcomer = newcomer.withScoring(game.Practice)
		}
		s.setGame(id, newcomer)
	default:
		id = forkID(newcomer)
		if s.games.get(id) == nil {
			s.setGame(id, newcomer.forked(id))
		}
	}
	return id
}

// forkID is the ID of a version of a game that has parted from another. It depends on
// that version alone, so merging the same version again adds nothing.
func forkID(version *entry) string { return derivedID(version.ID, version.text) }

// derivedID returns an ID that is always the same for the same parts.
func derivedID(parts ...string) string {
	const length = 26 // as long as a random ID
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return base32.StdEncoding.EncodeToString(sum[:])[:length]
}

// forked returns the game as a practice copy with another ID.
func (e *entry) forked(id string) *entry {
	fork := e.withScoring(game.Practice)
	fork.ID = id
	fork.copyOf = e.ID
	return fork
}

func (e *entry) withScoring(scoring game.Scoring) *entry {
	changed := *e
	changed.Scoring = scoring
	return &changed
}

func (e *entry) withPeople(people game.People) *entry {
	changed := *e
	changed.People = withoutPlayersNames(people)
	return &changed
}
