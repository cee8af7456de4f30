package store

import (
	"slices"
	"strings"

	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
)

// Imported says how much an import added.
type Imported struct{ Games, Players int }

// Import merges a backup in. It removes nothing, and importing the same backup again
// changes nothing. A device that has not been used yet also takes the backup's settings.
func (s *Store) Import(backup Backup) Imported {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.importLocked(backup)
}

func (s *Store) importLocked(backup Backup) Imported {
	gamesBefore, playersBefore := len(s.games.all()), len(s.profile.presentPlayers())
	unused := s.isUnused()
	ids := s.matchPlayers(backup.profile, unused)
	s.editLocked(func(p *profile) {
		p.merge(backup.profile, ids)
		if unused {
			p.takeSettings(backup.profile, ids)
		}
	})
	s.games.forgetScores()
	for _, theirs := range backup.games {
		// Only its host changes a game that is being played between two devices.
		if mine := s.games.get(theirs.ID); mine == nil || !s.profile.isPlayedInSeries(mine.Summary) {
			s.mergeGame(theirs.withPeople(ids.of(theirs.People)))
		}
	}
	s.ensurePlayerLocked()
	return Imported{Games: len(s.games.all()) - gamesBefore, Players: len(s.profile.presentPlayers()) - playersBefore}
}

// isUnused reports whether nobody has given a name, begun a game, tried a puzzle or finished a lesson here.
func (s *Store) isUnused() bool {
	for _, p := range s.profile.Players {
		if p.Name != "" || p.Puzzles.Tried > 0 || len(p.Puzzles.Dailies) > 0 || len(p.Lessons) > 0 {
			return false
		}
	}
	begun := s.games.matching(func(found *entry) bool { return found.Begun })
	return len(begun) == 0 && len(s.profile.Balances) == 0
}

// playerIDs maps the IDs of a backup's players to their IDs on this device.
type playerIDs map[string]string

func (ids playerIDs) of(people game.People) game.People {
	for _, person := range []*game.Person{&people.X, &people.O} {
		if local, known := ids[person.PlayerID]; known {
			person.PlayerID = local
		}
	}
	return people
}

// matchPlayers finds each of a backup's players on this device: by an ID that they share,
// or else by name. On an unused device, the nameless first player becomes the backup's
// current one. No two of the backup's players become one.
func (s *Store) matchPlayers(theirs profile, unused bool) playerIDs {
	ids, taken := playerIDs{}, map[string]bool{}
	matchBy := func(same func(theirs, mine Player) bool) {
		for _, other := range theirs.Players {
			for _, mine := range s.profile.Players {
				if ids[other.ID] == "" && !taken[mine.ID] && same(other, mine) {
					ids[other.ID] = mine.ID
					taken[mine.ID] = true
				}
			}
		}
	}
	matchBy(func(other, mine Player) bool { return other.ID == mine.ID })
	matchBy(func(other, mine Player) bool { return slices.ContainsFunc(other.allIDs(), mine.hasID) })
	matchBy(func(other, mine Player) bool { return unused && other.ID == theirs.Player && mine.ID == s.player })
	matchBy(func(other, mine Player) bool {
		return !other.Deleted && !mine.Deleted && strings.EqualFold(other.Name, mine.Name)
	})
	for _, other := range theirs.Players {
		if ids[other.ID] == "" {
			ids[other.ID] = other.ID
		}
	}
	return ids
}

func (p Player) allIDs() []string     { return append([]string{p.ID}, p.OtherIDs...) }
func (p Player) hasID(id string) bool { return slices.Contains(p.allIDs(), id) }

// merge adds the players, balances and series that the profile lacks.
func (p *profile) merge(theirs profile, ids playerIDs) {
	for _, other := range theirs.Players {
		if mine := p.player(ids[other.ID]); mine != nil {
			mine.merge(other)
		} else {
			p.Players = append(p.Players, other)
		}
	}
	for _, opening := range theirs.Balances {
		if !slices.ContainsFunc(p.Balances, func(mine balance) bool { return mine.ID == opening.ID }) {
			opening.People = ids.of(opening.People)
			p.Balances = append(p.Balances, opening)
		}
	}
	for _, series := range theirs.Series {
		if p.series(series.ID) == nil {
			p.Series = append(p.Series, series)
		}
	}
	for _, analysis := range theirs.Analyses {
		p.addAnalysis(analysis)
	}
}

// merge adds what the same person has done on another device. Where both have an answer,
// such as a level for some board, this device's stands.
func (p *Player) merge(other Player) {
	if p.Name == "" && other.Name != "" {
		p.Name = other.Name
		p.Colour = other.Colour
	}
	p.Deleted = p.Deleted && other.Deleted
	p.Puzzles = p.Puzzles.Merged(other.Puzzles)
	for _, id := range other.allIDs() {
		if !p.hasID(id) {
			p.OtherIDs = append(slices.Clip(p.OtherIDs), id)
		}
	}
	for _, id := range other.Lessons {
		p.addLesson(id)
	}
	for _, chosen := range other.Levels {
		if p.levelIndex(chosen.Board) < 0 {
			p.setLevel(chosen.Board, chosen.Level)
		}
	}
	for _, attempt := range other.Attempts {
		sameKey := func(mine puzzle.SavedAttempt) bool { return mine.Key() == attempt.Key() }
		if !slices.ContainsFunc(p.Attempts, sameKey) && !p.Puzzles.SolvedDaily(attempt.Daily) {
			p.Attempts = append(slices.Clip(p.Attempts), attempt)
		}
	}
}

// takeSettings makes a new device like the one that a backup came from.
func (p *profile) takeSettings(theirs profile, ids playerIDs) {
	mine := p.Settings
	p.Settings = theirs.Settings
	p.Settings.Pair = ids.of(theirs.Settings.Pair)
	p.Settings.WarnedOfClearing = mine.WarnedOfClearing
	if mine.Width > 0 {
		p.Settings.Width, p.Settings.Height = mine.Width, mine.Height
	}
	p.Player = ids[theirs.Player]
	placeInBackup := func(mine Player) int {
		return slices.IndexFunc(theirs.Players, func(other Player) bool { return ids[other.ID] == mine.ID })
	}
	slices.SortStableFunc(p.Players, func(a, b Player) int { return placeInBackup(a) - placeInBackup(b) })
	for _, other := range theirs.Players { // New Game may have stored a level that nobody chose
		for _, chosen := range other.Levels {
			p.player(ids[other.ID]).setLevel(chosen.Board, chosen.Level)
		}
	}
}
