package store

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
)

// ErrNoGame says that the library has no game with some ID.
var ErrNoGame = fault.New("no-game", nil)

// Game returns a game in the library. The error is [ErrNoGame] if there is none with that
// ID, and otherwise says how the game is damaged.
func (s *Store) Game(id string) (game.Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.record(id)
}

func (s *Store) record(id string) (game.Record, error) {
	found := s.games.get(id)
	if found == nil {
		return game.Record{}, ErrNoGame
	}
	record, err := found.record()
	record.People = s.profile.named(record.People)
	return record, err
}

// CurrentGame returns the game that is played on this device alone, if there is one.
func (s *Store) CurrentGame() (game.Record, bool) {
	record, err := s.Game(s.currentProfile().Game)
	return record, err == nil
}

// Begin makes next the current game, of this device or of its series, and adds it to the
// library if it is new. The game that it follows is dropped if nobody had begun that.
func (s *Store) Begin(next game.Record, follows string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.games.get(follows); old != nil && !old.Begun && follows != next.ID {
		s.setGame(follows, nil)
	}
	if s.games.get(next.ID) == nil {
		s.setGame(next.ID, newEntry(next))
	}
	s.makeCurrent(next)
}

func (s *Store) makeCurrent(record game.Record) {
	if record.Series == "" {
		if s.profile.Game != record.ID {
			s.editLocked(func(p *profile) { p.Game = record.ID })
		}
		return
	}
	if series := s.profile.series(record.Series); series != nil && series.Game != record.ID {
		s.editSeries(record.Series, func(series *Series) {
			if series.Game != record.ID {
				series.Previous = series.Game
				series.Game = record.ID
			}
		})
	}
}

// Update saves a change to a game, from before to after, and makes it the current one.
// It returns the game to go on with. That is after, unless another copy of the program
// has changed the game meanwhile: see merge.go.
func (s *Store) Update(before, after game.Record) game.Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, seen, changed := after.ID, newEntry(before), newEntry(after)
	switch stored := s.games.get(id); {
	case stored == nil || stored.sameVersion(seen):
		s.setGame(id, changed)
	case s.games.get(forkID(seen)) != nil:
		id = forkID(seen)
		s.setGame(id, changed.forked(id))
	default:
		id = s.mergeGame(changed)
	}
	latest := s.latest(id, after, changed)
	s.makeCurrent(latest)
	return latest
}

// Latest returns a game as it now stands, which an import or another copy of the program
// may have changed. A game that is not in the library is returned as it is.
func (s *Store) Latest(record game.Record) game.Record {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, seen := record.ID, newEntry(record)
	if !seen.sameVersion(s.games.get(id)) && s.games.get(forkID(seen)) != nil {
		id = forkID(seen)
	}
	return s.latest(id, record, seen)
}

// latest returns the game with this ID. It spares reading the moves again if the game is
// the known record, whose entry is given.
func (s *Store) latest(id string, known game.Record, knownEntry *entry) game.Record {
	stored := s.games.get(id)
	if id == known.ID && knownEntry.sameVersion(stored) {
		known.People = stored.People
	} else if record, err := s.record(id); err == nil {
		return record
	}
	known.People = s.profile.named(known.People)
	return known
}

// Delete takes a game out of the library, and so out of the scores. Deleting the
// unfinished game of a series closes that series.
func (s *Store) Delete(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if found := s.games.get(id); found != nil {
		if s.profile.isPlayedInSeries(found.Summary) {
			s.closeSeries(found.Series)
		}
		s.setGame(id, nil)
	}
}

// AtStake reports whether a game is still being played for the score.
func (s *Store) AtStake(id string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.atStake(id)
}

func (s *Store) atStake(id string) bool {
	found := s.games.unfinished[id]
	return found != nil && found.Scoring == game.Scored
}

// MakePractice leaves an unfinished game out of the score. A finished one stays as it is.
func (s *Store) MakePractice(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.atStake(id) {
		s.setGame(id, s.games.get(id).withScoring(game.Practice))
	}
}

// Unfinished returns the games that can be continued, the newest first.
func (s *Store) Unfinished(filter Filter) []game.Summary {
	s.mu.Lock()
	defer s.mu.Unlock()
	var games []*entry
	for _, found := range s.games.unfinished {
		if (found.Begun || s.profile.isPlayedInSeries(found.Summary)) && filter.Matches(found.Summary) {
			games = append(games, found)
		}
	}
	slices.SortFunc(games, func(a, b *entry) int { return s.games.index[a.ID] - s.games.index[b.ID] })
	return s.newestFirst(games)
}

// Finished returns the games that have ended, the newest first.
func (s *Store) Finished(filter Filter) []game.Summary {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.newestFirst(s.games.matching(func(found *entry) bool { return found.Over && filter.Matches(found.Summary) }))
}

func (s *Store) newestFirst(games []*entry) []game.Summary {
	sortOldestFirst(games)
	summaries := make([]game.Summary, 0, len(games))
	for _, found := range slices.Backward(games) {
		summary := found.Summary
		summary.People = s.profile.named(summary.People)
		summaries = append(summaries, summary)
	}
	return summaries
}

// Boards returns every board on which there is a game or a score, the smallest first.
func (s *Store) Boards() []*board3d.Shape {
	s.mu.Lock()
	defer s.mu.Unlock()
	var shapes []*board3d.Shape
	add := func(shape *board3d.Shape) {
		if !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
	}
	for _, found := range s.games.all() {
		add(found.Setup.Shape)
	}
	for _, opening := range s.profile.Balances {
		shape, _ := board3d.NewShape(opening.Board) // it was checked as it was read
		add(shape)
	}
	slices.SortStableFunc(shapes, func(a, b *board3d.Shape) int { return a.Cells() - b.Cells() })
	return shapes
}
