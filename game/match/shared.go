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
	m := &Match{options: options, slot: &sharedSlot{options.Store, kept}, cancel: func() {}}
	// A stop may have come between the writing of a result and that of its game.
	ending, counted := options.Store.Scores().Ending(kept.Game)
	if counted {
		kept.Game = ending
	}
	m.load(kept.Game)
	if m.game.ToMove() == nil && !counted {
		m.addResult()
	}
	m.save()
	return &Shared{m}
}

// Snapshot returns how things stand now.
func (s *Shared) Snapshot() Snapshot { return s.m.Snapshot() }

// Play makes the sender's move, if ply moves have been played. So one that is
// sent twice is played once.
func (s *Shared) Play(from Sender, ply int, c board3d.Cell) error {
	m := s.m
	m.mu.Lock()
	defer m.mu.Unlock()
	switch board, mover := m.game.Board(), m.game.ToMove(); {
	case !s.sees(from) || ply != board.Played():
		return ErrStale
	case mover != nil && mover.Mark() != from.Mark:
		return game.ErrNotYourTurn
	}
	return m.play(c)
}

// Resign gives the game up for the sender, whoever is to move.
func (s *Shared) Resign(from Sender) error {
	m := s.m
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case !s.sees(from):
		return ErrStale
	case m.game.ToMove() == nil:
		return board3d.ErrGameOver
	}
	record := m.record()
	record.Resigned = from.Mark
	m.load(record)
	m.addResult()
	m.changed(Resigned)
	return nil
}

// PlayAgain starts the next game, the other side first. Both players may ask
// for it, so until its first move a second asking is granted and changes nothing.
func (s *Shared) PlayAgain(from Sender) error {
	m := s.m
	m.mu.Lock()
	defer m.mu.Unlock()
	switch board, over := m.game.Board(), m.game.ToMove() == nil; {
	case !over && board.Played() == 0 && m.slot.previous() != nil:
		return nil
	case !s.sees(from):
		return ErrStale
	case !over:
		return ErrUnfinished
	}
	m.game = m.game.Rematch()
	m.changed(Began)
	return nil
}

// Rename gives one player a name, which the score follows.
func (s *Shared) Rename(mark board3d.Square, name string) {
	m := s.m
	m.mu.Lock()
	defer m.mu.Unlock()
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
