package match

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// Event is what a snapshot follows.
type Event uint8

// The events.
const (
	Updated  Event = iota // the position is as it was
	Began                 // another game has taken the last one's place
	Moved                 // a person or a CPU has played
	Stepped               // undo or redo
	Resigned              // a person has given up
)

// Snapshot is all that there is to draw. It shares nothing that changes.
type Snapshot struct {
	Event Event
	// Revision rises with each change of position. What was worked out for
	// another revision is stale.
	Revision int
	Record   game.Record
	Board    board3d.Board
	Names    game.Names // of two people
	Tally    game.Tally // from X's side
	// Previous is the game before this one, in a [Shared] match that has had one.
	Previous *game.Record

	Over     bool
	Winner   board3d.Square
	Thinking bool // it is a CPU's turn

	// Scored says that the game will count, or that this ending has.
	Scored bool
	// AtStake says that help would turn a scored game into practice.
	AtStake                     bool
	CanUndo, CanRedo, CanResign bool
	// WouldDrop is the oldest kept game, if replacing this one would push it out.
	WouldDrop *store.Kept
	// Trouble is why something is not being saved.
	Trouble error
}

// CanPlay reports whether it is a person's turn.
func (s *Snapshot) CanPlay() bool { return !s.Over && !s.Thinking }

// Snapshot returns how things stand now.
func (m *Match) Snapshot() Snapshot {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.snapshot(Updated)
}

func (m *Match) snapshot(event Event) Snapshot {
	record := m.record
	s := Snapshot{
		Event: event, Revision: m.revision, Record: record, Board: record.Board(), Names: m.names(), Previous: m.slot.previous(),
		Scored: record.Scored() || m.counted(), AtStake: m.scoreAtStake(),
		CanUndo: record.CanUndo(), CanRedo: record.CanRedo(), CanResign: m.canResign(),
		WouldDrop: m.wouldDrop(), Trouble: cmp.Or(m.fileErr, m.options.Store.Trouble()),
	}
	s.Winner, s.Over = record.Result()
	s.Thinking = !s.Over && record.Setup.Seat(record.Turn()).CPU
	s.Tally = m.options.Store.Scores().TallyForX(record.Setup, s.Names)
	return s
}
