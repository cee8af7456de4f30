// Package store keeps the current game, the scores, the settings and puzzle
// progress safe from crashes, full disks and other copies of the program.
package store

import (
	"cmp"
	"sync"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
)

// Store answers from memory and writes in the background, so no method but Open
// and Flush waits for the disk. It is safe for concurrent use.
type Store struct {
	shelf   Shelf
	changed func()

	mu       sync.Mutex
	idle     sync.Cond // signals that writing has become false
	writing  bool
	asked    bool // there are changes that no round of writing has tried
	trouble  error
	notices  []string
	scores   entry[game.Scores]
	game     entry[*game.Record]
	settings entry[Settings]
	puzzles  entry[coach.Progress]
}

// Open reads what is on the shelf. It always gives a usable Store: see Trouble
// and TakeNotices. After each round of writing, changed is called on another goroutine.
func Open(shelf Shelf, changed func()) *Store {
	s := &Store{shelf: shelf, changed: changed}
	s.idle.L = &s.mu
	unlock, lockErr := shelf.Lock()
	s.trouble = cmp.Or(cause(lockErr),
		s.scores.open(s, scoresDocument), s.game.open(s, gameDocument),
		s.settings.open(s, settingsDocument), s.puzzles.open(s, puzzlesDocument))
	if lockErr == nil {
		unlock()
	}
	s.reconcile()
	return s
}

// reconcile mends a stop between the two writes that end a scored game.
func (s *Store) reconcile() {
	current := s.game.value
	if current == nil || current.Ticket == "" {
		return
	}
	if ending, counted := s.scores.value.Ending(*current); counted {
		s.game.value = &ending
	} else if board := current.Board(); board.Over() {
		s.AddResult(game.Finished{When: time.Now(), Game: *current})
	}
}

// Game returns the game to resume, if there is one.
func (s *Store) Game() (game.Record, bool) {
	if record := s.game.get(s); record != nil {
		return *record, true
	}
	return game.Record{}, false
}

// SaveGame makes record the game to resume.
func (s *Store) SaveGame(record game.Record) { s.game.set(s, &record) }

// Scores returns the scores, with any results that are not yet written.
func (s *Store) Scores() game.Scores { return s.scores.get(s) }

// AddResult lists and counts a finished game. Call it before saving that game.
func (s *Store) AddResult(finished game.Finished) {
	s.scores.edit(s, func(scores game.Scores) game.Scores { return scores.With(finished) })
}

// ResetScores clears every tally.
func (s *Store) ResetScores() { s.scores.edit(s, game.Scores.Reset) }

// Settings returns the settings.
func (s *Store) Settings() Settings { return s.settings.get(s) }

// ChangeSettings applies change now, and again to what is stored when it is
// written, so it must not depend on anything that varies.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.settings.edit(s, func(settings Settings) Settings {
		change(&settings)
		return settings
	})
}

// Puzzles returns the player's progress with puzzles.
func (s *Store) Puzzles() coach.Progress { return s.puzzles.get(s) }

// AddPuzzleResult records how a puzzle went.
func (s *Store) AddPuzzleResult(result coach.PuzzleResult) {
	s.puzzles.edit(s, func(p coach.Progress) coach.Progress { return p.With(result) })
}

// Trouble returns why something is not being saved, or nil. What could not be
// written is tried again at the next change.
func (s *Store) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// TakeNotices returns, once, what the player should be told about damaged data.
func (s *Store) TakeNotices() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) notice(text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.notices = append(s.notices, text)
}
