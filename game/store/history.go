package store

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game/progress"
)

// History returns what counts of a player's games against the CPU on one board.
func (s *Store) History(playerID string, shape *board3d.Shape) progress.History {
	filter := Filter{PlayerID: playerID, Shape: shape}
	history := progress.History{Shape: shape}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, opening := range s.profile.Balances {
		if !opening.Cleared && opening.Opponent.CPU && filter.matchesTally(opening.Tally) {
			history.Balances = append(history.Balances, opening.Tally)
		}
	}
	games := s.games.matching(func(found *entry) bool {
		return found.Counts() && found.Setup.AgainstCPU() && filter.Matches(found.Summary)
	})
	sortOldestFirst(games)
	for _, found := range games {
		history.Games = append(history.Games, found.Summary)
	}
	return history
}
