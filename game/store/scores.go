package store

import (
	"encoding/json"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

var scoresDocument = jsonDocument("scores.json", "score", game.Scores{}, joinScores, func(s game.Scores) bool {
	return slices.ContainsFunc(s.Tallies, func(t game.Tally) bool {
		return t.People != [2]string{} || levelNeedsFormat2(t.Opponent.Level) || !t.Board.Plain()
	}) || slices.ContainsFunc(s.Recent, func(f game.Finished) bool { return f.Game.Format() > 1 })
})

func joinScores(s game.Scores, p part) (game.Scores, bool) {
	var more game.Scores
	ok := json.Unmarshal(p, &more) == nil
	for _, tally := range more.Tallies {
		_, err := board3d.NewShape(tally.Board)
		ok = ok && err == nil
	}
	for _, finished := range more.Recent {
		ok = ok && finished.Game.Setup.Shape != nil
	}
	return game.Scores{Tallies: append(s.Tallies, more.Tallies...), Recent: append(s.Recent, more.Recent...)}, ok
}

// Scores returns the scores, with any results that are not yet written.
func (s *Store) Scores() game.Scores { return s.scores.get() }

// AddResult lists and counts a finished game. Call it before saving that game.
func (s *Store) AddResult(finished game.Finished) {
	s.scores.edit(func(scores game.Scores) game.Scores { return scores.With(finished) })
}

// ResetScores clears every tally.
func (s *Store) ResetScores() { s.scores.edit(game.Scores.Reset) }
