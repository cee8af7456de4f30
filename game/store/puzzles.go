package store

import (
	"encoding/json"
	"slices"

	"tictactoe3d/game/coach"
)

type attempts struct {
	Puzzles []coach.SavedAttempt `json:"puzzles"`
}

var (
	puzzlesDocument = jsonDocument("puzzles.json", "puzzle progress", coach.Progress{}, func(progress coach.Progress, p part) (coach.Progress, bool) {
		mended := progress.Mended
		progress.Mended = nil
		err := json.Unmarshal(p, &progress)
		progress.Mended = append(mended, progress.Mended...)
		return progress, err == nil
	}, nil)
	attemptsDocument = jsonDocument("attempts.json", "unsolved puzzles", attempts{}, func(all attempts, p part) (attempts, bool) {
		var more attempts
		ok := json.Unmarshal(p, &more) == nil
		for _, s := range more.Puzzles {
			ok = ok && s.Game.Setup.Shape != nil && s.Game.UnderWay() && s.Given >= 0 && s.Given <= len(s.Game.Moves)
		}
		return attempts{append(all.Puzzles, more.Puzzles...)}, ok
	}, nil)
)

// Puzzles returns the player's progress with puzzles.
func (s *Store) Puzzles() coach.Progress { return s.puzzles.get() }

// AddPuzzleResult records how a puzzle went.
func (s *Store) AddPuzzleResult(result coach.PuzzleResult) {
	s.puzzles.edit(func(p coach.Progress) coach.Progress { return p.With(result) })
}

// Attempts returns the puzzles that are not yet solved, the latest first.
func (s *Store) Attempts() []coach.SavedAttempt { return slices.Clone(s.attempts.get().Puzzles) }

// SaveAttempt replaces the puzzle that has the same key, and keeps this one
// unless it is solved. A daily puzzle with no move made is let go, as its date gives it again.
func (s *Store) SaveAttempt(puzzle coach.SavedAttempt) {
	s.attempts.edit(func(all attempts) attempts {
		rest := slices.DeleteFunc(slices.Clone(all.Puzzles), func(old coach.SavedAttempt) bool {
			return old.Key() == puzzle.Key() || (old.Daily != "" && !old.Begun())
		})
		if !puzzle.Attempt().Solved() {
			rest = slices.Insert(rest, 0, puzzle)
		}
		return attempts{rest}
	})
}
