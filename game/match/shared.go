package match

import (
	"errors"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// The reasons, besides the rules, for which a [Shared] match refuses a command.
var (
	ErrStale      = errors.New("the game has moved on")
	ErrUnfinished = errors.New("the game is not over")
)

// Shared is a match between two people on separate devices. Each command says who sends
// it, and there is none that helps. It is safe for concurrent use.
type Shared struct{ m *Match }

// Sender is where a command comes from.
type Sender struct {
	Mark board3d.Square
	// GameID, unless it is empty, is that of the game which the sender was looking at.
	GameID string
}

// NewShared returns the running match of one of the store's series.
func NewShared(options Options, seriesID string) (*Shared, error) {
	_, record, open := options.Store.Series(seriesID)
	if !open {
		return nil, store.ErrNoGame
	}
	m := newMatch(options, record)
	m.Resume()
	return &Shared{m}, nil
}

// Close stops the match. It does not wait for the last save.
func (s *Shared) Close() { s.m.Pause() }

// Snapshot returns how things stand now.
func (s *Shared) Snapshot() Snapshot { return s.m.Snapshot() }

// Play makes the sender's move, if ply moves have been played. So a move that is sent
// twice is played once.
func (s *Shared) Play(from Sender, ply int, cell board3d.Cell) error {
	m := s.m
	m.lock()
	defer m.unlock()
	if s.isStale(from) || ply != len(m.record.Moves) {
		return ErrStale
	}
	if !m.record.Over() && m.record.Turn() != from.Mark {
		return ErrNotYourTurn
	}
	return m.play(cell)
}

// Resign gives the game up for the sender, whoever is to move.
func (s *Shared) Resign(from Sender) error {
	m := s.m
	m.lock()
	defer m.unlock()
	if s.isStale(from) {
		return ErrStale
	}
	if m.record.Over() {
		return board3d.ErrGameOver
	}
	m.resign(from.Mark)
	return nil
}

// PlayAgain starts the next game, the other side first. Both players may ask for it, so
// until its first move a second request is granted and changes nothing.
func (s *Shared) PlayAgain(from Sender) error {
	m := s.m
	m.lock()
	defer m.unlock()
	series, _, _ := m.options.Store.Series(m.record.Series)
	switch {
	case !m.record.Begun() && series.Previous != "":
		return nil
	case s.isStale(from):
		return ErrStale
	case !m.record.Over():
		return ErrUnfinished
	}
	m.begin(m.rematch())
	return nil
}

// Rename names the guest who plays mark, in every game of the series.
func (s *Shared) Rename(mark board3d.Square, name string) {
	m := s.m
	m.lock()
	defer m.unlock()
	m.options.Store.RenameInSeries(m.record.Series, mark, name)
	if m.nextPeople != nil {
		*m.nextPeople = m.nextPeople.With(mark, game.Person{Name: name})
	}
	m.record = m.options.Store.Latest(m.record)
	m.report(Updated)
}

// Seat gives mark to one of this device's players, or takes up that player's new name.
func (s *Shared) Seat(mark board3d.Square, person game.Person) {
	m := s.m
	m.lock()
	defer m.unlock()
	m.record = m.options.Store.Latest(m.record)
	m.setPeople(m.record.People.With(mark, person))
}

func (s *Shared) isStale(from Sender) bool { return from.GameID != "" && from.GameID != s.m.record.ID }
