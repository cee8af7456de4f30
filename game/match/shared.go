package match

import (
	"errors"

	"tictactoe3d/board3d"
	"tictactoe3d/game/store"
)

// The reasons, besides the rules, for which a [Shared] match refuses a command.
var (
	ErrStale      = errors.New("the game has moved on")
	ErrUnfinished = errors.New("the game is not over")
)

// Shared is a match between two people on separate devices. Each command says
// who sends it, and there is none that helps. It leaves the store's own current
// game alone, and is safe for concurrent use.
type Shared struct{ m *Match }

// Sender is where a command comes from.
type Sender struct {
	Mark board3d.Square
	// Ticket, unless it is empty, is that of the game which the sender was looking at.
	Ticket string
}

// NewShared returns the match on one of the store's shared games.
func NewShared(options Options, kept store.Shared) *Shared {
	m := newMatch(options, &sharedSlot{options.Store, kept})
	// A stop may have come between the writing of a result and that of its game.
	ending, counted := options.Store.Scores().Ending(kept.Game)
	if counted {
		kept.Game = ending
	}
	m.record = kept.Game
	if m.record.Over() && !counted {
		m.addResult()
	}
	m.save()
	m.seatPlayers()
	m.Resume()
	return &Shared{m}
}

// Close stops the match. It does not wait for the last save.
func (s *Shared) Close() { s.m.Pause() }

// Snapshot returns how things stand now.
func (s *Shared) Snapshot() Snapshot { return s.m.Snapshot() }

// Play makes the sender's move, if ply moves have been played. So one that is
// sent twice is played once.
func (s *Shared) Play(from Sender, ply int, c board3d.Cell) error {
	m := s.m
	m.lock()
	defer m.unlock()
	switch {
	case !s.sees(from) || ply != len(m.record.Moves):
		return ErrStale
	case !m.record.Over() && m.record.Turn() != from.Mark:
		return ErrNotYourTurn
	}
	return m.play(c)
}

// Resign gives the game up for the sender, whoever is to move.
func (s *Shared) Resign(from Sender) error {
	m := s.m
	m.lock()
	defer m.unlock()
	switch {
	case !s.sees(from):
		return ErrStale
	case m.record.Over():
		return board3d.ErrGameOver
	}
	m.setRecord(m.record.Resign(from.Mark), Resigned)
	return nil
}

// PlayAgain starts the next game, the other side first. Both players may ask
// for it, so until its first move a second asking is granted and changes nothing.
func (s *Shared) PlayAgain(from Sender) error {
	m := s.m
	m.lock()
	defer m.unlock()
	switch over := m.record.Over(); {
	case !over && len(m.record.Moves) == 0 && m.slot.previous() != nil:
		return nil
	case !s.sees(from):
		return ErrStale
	case !over:
		return ErrUnfinished
	}
	m.setRecord(m.record.Rematch(), Began)
	return nil
}

// Rename gives one player a name, which the score follows.
func (s *Shared) Rename(mark board3d.Square, name string) {
	m := s.m
	m.lock()
	defer m.unlock()
	names := m.names()
	if mark == board3d.X {
		names.X = name
	} else {
		names.O = name
	}
	m.slot.setNames(names)
	m.report(Updated)
}

func (s *Shared) sees(from Sender) bool { return from.Ticket == "" || s.m.isCurrent(from.Ticket) }
