package match

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/score"
	"tictactoe3d/game/store"
)

// Event is what a snapshot follows.
type Event uint8

// The events.
const (
	Updated  Event = iota // the position is as it was
	Began                 // another game has taken the last one's place
	Moved                 // a person or a CPU has played
	Stepped               // undo, redo, or moves that another copy of the program made
	Resigned              // a person has given up
)

// Snapshot is all that there is to draw of a game, for every front end. It shares nothing
// that changes.
type Snapshot struct {
	Event Event
	// Revision rises with each change of position. What was worked out for another
	// revision is stale. A count of moves could not serve: undo and another move give
	// the same count.
	Revision int

	Record game.Record
	// Board, Over and Winner follow from Record.
	Board  board3d.Board
	Over   bool
	Winner board3d.Square

	Score score.Tally // from X's side
	// Previous is the game before this one, in a series that has had one.
	Previous *game.Record
	// AtStake says that help would turn a scored game into practice.
	AtStake bool
	// Trouble is why something is not being saved.
	Trouble error
}

// SnapshotOf returns the snapshot of a record alone, with no score.
func SnapshotOf(record game.Record) Snapshot {
	winner, over := record.Result()
	return Snapshot{Record: record, Board: record.Board(), Over: over, Winner: winner}
}

// StoredSnapshot returns the snapshot of a record, with what a store knows of it.
func StoredSnapshot(saved *store.Store, record game.Record) Snapshot {
	s := SnapshotOf(record)
	s.Score = saved.Score(record)
	s.Trouble = saved.Trouble()
	if series, _, open := saved.Series(record.Series); open {
		if previous, err := saved.Game(series.Previous); err == nil {
			s.Previous = &previous
		}
	}
	return s
}

// Thinking reports whether it is a CPU's turn.
func (s *Snapshot) Thinking() bool { return !s.Over && s.Record.Setup.Seat(s.Board.Turn()).CPU }

// CanPlay reports whether it is a person's turn.
func (s *Snapshot) CanPlay() bool { return !s.Over && !s.Thinking() }

// CanResign reports whether a person is in a game that is under way.
func (s *Snapshot) CanResign() bool { return canResign(s.Record) }

// Wins returns how many games the side that has mark has won against the other.
func (s *Snapshot) Wins(mark board3d.Square) int {
	if mark == board3d.X {
		return s.Score.Wins
	}
	return s.Score.Losses
}

// Snapshot returns how things stand now.
func (m *Match) Snapshot() Snapshot {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.snapshot(Updated)
}

func (m *Match) snapshot(event Event) Snapshot {
	s := StoredSnapshot(m.options.Store, m.record)
	s.Event = event
	s.Revision = m.revision
	s.AtStake = m.atStake()
	return s
}
