package store

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// Series is the link between two devices over which a game and its rematches are played.
// The games themselves are in the library.
type Series struct {
	ID string `json:"id"`
	// Game and Previous are the IDs of the latest game, and of the one before if there was one.
	Game     string `json:"game"`
	Previous string `json:"previous,omitempty"`

	// A series has either Hosting, or the Link by which it was joined.
	Hosting Hosting `json:"hosting,omitzero"`
	Link    string  `json:"link,omitempty"`
	PlayAsO bool    `json:"playAsO,omitempty"` // the Link's seat is O
}

// Hosting is what a host needs to make the same links again.
type Hosting struct {
	// The secrets end the links. A seat that is played on this device has none.
	SecretX string `json:"secretX,omitempty"`
	SecretO string `json:"secretO"`
	Address string `json:"address,omitempty"`
	Port    int    `json:"port,omitempty"`
	Arrived bool   `json:"arrived,omitempty"` // a link has been opened
}

// secretLength is that of the text of a secret of 128 bits.
const secretLength = 26

// sound is false of a series whose links could be guessed.
func (s Series) sound() bool {
	secretX, secretO := s.Hosting.SecretX, s.Hosting.SecretO
	hosted := len(secretO) >= secretLength && (secretX == "" || len(secretX) >= secretLength)
	joined := s.Link != ""
	return s.ID != "" && hosted != joined
}

// series returns nil if there is no such series.
func (p *profile) series(id string) *Series {
	for i := range p.Series {
		if p.Series[i].ID == id {
			return &p.Series[i]
		}
	}
	return nil
}

// isPlayedInSeries reports whether a game is the latest of a series that is still open.
func (p *profile) isPlayedInSeries(g game.Summary) bool {
	series := p.series(g.Series)
	return series != nil && series.Game == g.ID
}

// AllSeries returns the series that are open, the newest first.
func (s *Store) AllSeries() []Series { return slices.Clone(s.currentProfile().Series) }

// Series returns a series and its latest game, if it is open.
func (s *Store) Series(id string) (Series, game.Record, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	series := s.profile.series(id)
	if series == nil {
		return Series{}, game.Record{}, false
	}
	record, err := s.record(series.Game)
	return *series, record, err == nil && record.Setup.TwoPeople()
}

// AddSeries opens a series on its first game, and returns it with its ID. Of the other
// series, only those whose game is under way stay open.
func (s *Store) AddSeries(series Series, first game.Record) Series {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, old := range s.profile.Series {
		if latest := s.games.get(old.Game); latest == nil || latest.Over || !latest.Begun {
			s.closeSeries(old.ID)
		}
	}
	series.ID = game.NewID()
	series.Game = first.ID
	first.Series = series.ID
	if s.games.get(first.ID) == nil {
		s.setGame(first.ID, newEntry(first))
	}
	s.editLocked(func(p *profile) {
		if p.series(series.ID) == nil {
			p.Series = slices.Insert(p.Series, 0, series)
		}
	})
	return series
}

// ChangeSeries is [Store.ChangeSettings] for a series.
func (s *Store) ChangeSeries(id string, change func(*Series)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.editSeries(id, change)
}

func (s *Store) editSeries(id string, change func(*Series)) {
	s.editLocked(func(p *profile) {
		if series := p.series(id); series != nil {
			change(series)
		}
	})
}

// RenameInSeries names the guest on one side in every game of a series, so that the
// score stays as it is when a name is given or corrected.
func (s *Store) RenameInSeries(id string, mark board3d.Square, name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, found := range s.games.matching(func(found *entry) bool { return found.Series == id }) {
		if s.profile.named(found.People).Of(mark).Name != name {
			s.setGame(found.ID, found.withPeople(found.People.With(mark, game.Person{Name: name})))
		}
	}
}

// CloseSeries ends a series' links for good. Its finished games stay, and an unfinished one goes.
func (s *Store) CloseSeries(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closeSeries(id)
}

func (s *Store) closeSeries(id string) {
	if series := s.profile.series(id); series != nil {
		if latest := s.games.unfinished[series.Game]; latest != nil && latest.Series == id {
			s.setGame(series.Game, nil)
		}
	}
	s.editLocked(func(p *profile) {
		p.Series = slices.DeleteFunc(p.Series, func(old Series) bool { return old.ID == id })
	})
}

// CurrentSeries returns the ID of the series to resume rather than [Store.CurrentGame]. It
// may be empty, or name one that has been closed.
func (s *Store) CurrentSeries() string { return s.currentProfile().CurrentSeries }

// SetCurrentSeries names the series for CurrentSeries, or with "" none.
func (s *Store) SetCurrentSeries(id string) {
	if s.CurrentSeries() != id {
		s.edit(func(p *profile) { p.CurrentSeries = id })
	}
}
