package store

import (
	"tictactoe3d/game"
	"tictactoe3d/game/score"
)

// balance is a score from before format 3, less the games of it that are in the library.
type balance struct {
	ID string `json:"id"`
	score.Tally
	// Cleared says that the scores have been reset since. The balance is kept, so that
	// importing an older backup does not bring it back.
	Cleared bool `json:"cleared,omitempty"`
}

// Score returns the score between a game's two sides, from the side of whoever has X.
func (s *Store) Score(record game.Record) score.Tally {
	summary := record.Summary()
	s.mu.Lock()
	defer s.mu.Unlock()
	summary.People = withoutPlayersNames(summary.People)
	return s.games.table(s.profile.Balances).ForX(summary)
}

// Tallies returns the scores of the filter's player and board, in the order of their first games.
func (s *Store) Tallies(filter Filter) []score.Tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	var tallies []score.Tally
	for _, tally := range s.games.table(s.profile.Balances).All() {
		if filter.matchesTally(tally) {
			tally.People = s.profile.named(tally.People)
			tallies = append(tallies, tally)
		}
	}
	return tallies
}

// ResetScores puts the scores of the filter's player and board back to zero. The games stay.
func (s *Store) ResetScores(filter Filter) {
	filter.Outcome = AnyOutcome
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, found := range s.games.all() {
		if found.Counts() && filter.Matches(found.Summary) {
			s.setGame(found.ID, found.withScoring(game.Cleared))
		}
	}
	s.editLocked(func(p *profile) {
		for i := range p.Balances {
			if filter.matchesTally(p.Balances[i].Tally) {
				p.Balances[i].Cleared = true
			}
		}
	})
	s.games.forgetScores()
}
