// Package match runs a Game in the background, and its rematches. Commands go in and
// snapshots come out. It adds what a Game lacks: pausing, undo, saving, and the rule that
// help makes a game practice. So a front end only draws and reads input.
package match

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// Options are what a match is played with.
type Options struct {
	Store *store.Store
	CPU   CPUOptions
	// Delay is the least time before a CPU's move, so that it is seen.
	Delay time.Duration
	// Observe is given a snapshot after each change, in order, on whichever goroutine
	// made the change. It must neither block nor call the match.
	Observe func(Snapshot)
}

// CPUOptions are the search limits and the source of chance of a match's CPU players.
type CPUOptions struct {
	Limits engine.Limits
	Random *rand.Rand // it becomes the match's own
}

// Match owns the current game. It is safe for concurrent use.
type Match struct {
	options Options

	// commands is held for the whole of a command. Play lets go of mu while the Game takes
	// the move, and no other command may come between.
	commands sync.Mutex

	mu       sync.Mutex
	record   game.Record
	revision int
	// nextPeople, if not nil, play the rematch of a finished game instead of its own people.
	nextPeople *game.People

	players      [2]player.Player
	humans       map[board3d.Square]*player.HumanPlayer // those of the players who are not CPUs
	running      bool
	stopGame     context.CancelFunc
	games        sync.WaitGroup // the goroutines in which a Game is played
	moveRecorded sync.Cond
}

// New returns a match on the store's current game, or else on a default one that is not
// saved yet. Nobody is asked for a move until [Match.Resume].
func New(options Options) *Match {
	record, saved := options.Store.CurrentGame()
	if !saved {
		setup := game.DefaultSetup()
		record = game.NewRecord(setup, setup.Solo(options.Store.Player().Person()))
	}
	record.Series = ""
	return newMatch(options, record)
}

func newMatch(options Options, record game.Record) *Match {
	m := &Match{options: options, record: record, stopGame: func() {}}
	m.moveRecorded.L = &m.mu
	m.seatPlayers()
	return m
}

func (m *Match) lock() {
	m.commands.Lock()
	m.mu.Lock()
}

func (m *Match) unlock() {
	m.mu.Unlock()
	m.commands.Unlock()
}

// Undo takes back a person's last move, which is help. It reports whether there was one.
// A finished game stays in the library as it ended, and play goes on in a copy.
func (m *Match) Undo() bool {
	m.lock()
	defer m.unlock()
	if !m.record.CanUndo() {
		return false
	}
	m.makePractice()
	if m.record.Over() {
		m.switchTo(practiceCopy(m.record.Undo(), m.record.ID))
	} else {
		m.savePlay(m.record.Undo())
	}
	m.restartGame()
	m.report(Stepped)
	return true
}

// Redo plays again what Undo took back, and reports whether there was any.
func (m *Match) Redo() bool {
	m.lock()
	defer m.unlock()
	if !m.record.CanRedo() {
		return false
	}
	m.savePlay(m.record.Redo())
	m.restartGame()
	m.report(Stepped)
	return true
}

// Resign gives the game up for the person to move, or for the one who plays the CPU.
// It reports whether there was a game to give up.
func (m *Match) Resign() bool {
	m.lock()
	defer m.unlock()
	if !canResign(m.record) {
		return false
	}
	loser := m.record.Turn()
	if m.record.Setup.Seat(loser).CPU {
		loser = loser.Other()
	}
	m.resign(loser)
	return true
}

func canResign(record game.Record) bool { return record.UnderWay() && record.Setup.HasPerson() }

func (m *Match) resign(loser board3d.Square) {
	m.savePlay(m.record.Resign(loser))
	m.restartGame()
	m.report(Resigned)
}

// Sync takes up what has changed in the store: a player's name, an import, or the moves
// that another copy of the program has made in this game.
func (m *Match) Sync() {
	m.lock()
	defer m.unlock()
	before := m.record
	m.record = m.options.Store.Latest(before)
	m.record.Series = before.Series
	if !m.record.SamePlay(before) {
		m.restartGame()
		m.report(Stepped)
	}
}

// savePlay stores a move, an undo or a resignation, with its time. If that makes the game a
// duplicate of the one that it was copied from, the original becomes the current game instead.
func (m *Match) savePlay(changed game.Record) {
	changed.When = time.Now()
	m.update(changed)
	if !m.record.Over() {
		return
	}
	// A copy that ends just as its original did is that game again, as after Undo and Redo.
	original, err := m.options.Store.Game(m.record.CopyOf)
	if err == nil && original.SamePlay(m.record) && original.Setup == m.record.Setup {
		copyID := m.record.ID
		original.Series = m.record.Series
		m.switchTo(original)
		m.options.Store.Delete(copyID)
	}
}

// update gives the store any change to the current game, and takes the store's version as the truth.
func (m *Match) update(changed game.Record) {
	m.record = m.options.Store.Update(m.record, changed)
	m.record.Series = changed.Series
	if !m.record.SamePlay(changed) { // another copy of the program was further on
		m.restartGame()
	}
}

// switchTo makes another record the current one.
func (m *Match) switchTo(record game.Record) {
	m.options.Store.Begin(record, m.record.ID)
	m.record = record
}

func (m *Match) report(event Event) {
	if event != Updated {
		m.revision++
	}
	m.options.Observe(m.snapshot(event))
}
