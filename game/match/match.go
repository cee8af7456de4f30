// Package match is a game being played, and its rematches: commands go in and
// snapshots come out. It runs the CPU's turns, saves, scores and decides what
// counts as help, so that a front end only draws and reads input.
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
	"tictactoe3d/player/search"
)

// CPUOptions are the search limits and the source of chance of a match's CPU players.
type CPUOptions struct {
	Limits search.Limits
	Random *rand.Rand
}

// Options are what a match is played with.
type Options struct {
	Store *store.Store
	CPU   CPUOptions // its Random becomes the match's own
	// Delay is the least time before a CPU's move, so that it is seen.
	Delay time.Duration
	// File, if named, is a game file that is written before any change is reported.
	File string
	// Observe is given a snapshot after each change, in order, on whichever
	// goroutine made it. It must neither block nor call the match.
	Observe func(Snapshot)
}

// Match owns the current game. It is safe for concurrent use.
type Match struct {
	options Options

	// commands is held for the whole of a command. Play lets go of mu while the Game
	// takes the move, and no other command may come between.
	commands sync.Mutex

	mu           sync.Mutex
	moveRecorded sync.Cond
	slot         slot
	record       game.Record
	revision     int
	running      bool
	players      [2]player.Player
	people       map[board3d.Square]*player.HumanPlayer // those of the players who are not CPUs
	stopGame     context.CancelFunc
	games        sync.WaitGroup
	fileErr      error
}

func newMatch(options Options, place slot) *Match {
	m := &Match{options: options, slot: place, stopGame: func() {}}
	m.moveRecorded.L = &m.mu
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

// New returns a match on the store's game, or else on an unsaved default one.
// Nobody is asked for a move until [Match.Resume].
func New(options Options) *Match {
	m := newMatch(options, currentSlot{options.Store})
	record, saved := options.Store.Game()
	if !saved {
		record = game.NewRecord(game.DefaultSetup())
	}
	if record.Setup.X.CPU && record.Setup.O.CPU {
		record.Ticket = ""
	}
	m.record = record
	m.seatPlayers()
	return m
}

// Undo takes back a person's last move, which is help. It reports whether there was one.
func (m *Match) Undo() bool {
	m.lock()
	defer m.unlock()
	if !m.record.CanUndo() {
		return false
	}
	m.makePractice()
	m.setRecord(m.record.Undo(), Stepped)
	return true
}

// Redo plays again what Undo took back, and reports whether there was any.
func (m *Match) Redo() bool {
	m.lock()
	defer m.unlock()
	if !m.record.CanRedo() {
		return false
	}
	m.setRecord(m.record.Redo(), Stepped)
	return true
}

// Resign gives the game up for the person to move, or for the one who plays the
// CPU. It reports whether there was a game to give up.
func (m *Match) Resign() bool {
	m.lock()
	defer m.unlock()
	if !m.canResign() {
		return false
	}
	loser := m.record.Turn()
	if m.record.Setup.Seat(loser).CPU {
		loser = loser.Other()
	}
	m.setRecord(m.record.Resign(loser), Resigned)
	return true
}

func (m *Match) canResign() bool { return m.record.UnderWay() && m.record.Setup.HasPerson() }

// setRecord changes the position by any means but a move.
func (m *Match) setRecord(record game.Record, event Event) {
	m.record = record
	if event == Began {
		m.seatPlayers()
	}
	m.restartGame()
	m.changed(event)
}

// UseHelp is the price of a hint or the like. An unfinished game becomes
// practice, and so does any scored game that it is a copy of.
func (m *Match) UseHelp() {
	m.lock()
	defer m.unlock()
	if m.scoreAtStake() {
		m.makePractice()
		m.save()
		m.report(Updated)
	}
}

// StakesIn reports whether a finished game is a copy of one that is still to be
// scored, so that a review of it would be help.
func (m *Match) StakesIn(finished game.Record) bool {
	m.lock()
	defer m.unlock()
	return m.isKept(finished.Origin) || (m.scoreAtStake() && m.isCurrent(finished.Origin))
}

// UseHelpOn is UseHelp for the game that a finished one is a copy of.
func (m *Match) UseHelpOn(finished game.Record) {
	m.mu.Lock()
	current := m.isCurrent(finished.Origin)
	if m.isKept(finished.Origin) {
		m.options.Store.MakePractice(finished.Origin)
	}
	m.mu.Unlock()
	if current {
		m.UseHelp()
	}
}

func (m *Match) isCurrent(ticket string) bool {
	return ticket != "" && ticket == m.record.Ticket
}

func (m *Match) makePractice() {
	if m.record.Scored() {
		m.record.Origin = m.record.Ticket
		m.record.Ticket = ""
	}
	if m.record.Origin != "" { // another copy of the program may have kept it, unknown to this one
		m.options.Store.MakePractice(m.record.Origin)
	}
}

// Rename gives two people their names, which their score follows.
func (m *Match) Rename(names game.Names) {
	m.lock()
	defer m.unlock()
	m.slot.setNames(names)
	m.report(Updated)
}

// names returns none unless two people are playing.
func (m *Match) names() game.Names {
	if !m.record.Setup.TwoPeople() {
		return game.Names{}
	}
	return m.slot.names()
}

// changed follows every change of position.
func (m *Match) changed(event Event) {
	if event != Began && m.record.Over() && !m.counted() {
		m.addResult()
	}
	m.save()
	m.revision++
	m.report(event)
}

func (m *Match) addResult() {
	m.options.Store.AddResult(game.Finished{When: time.Now(), Game: m.record, Names: m.names()})
}

// counted reports whether a practice game stands at the very end that was scored.
func (m *Match) counted() bool {
	record := m.record
	record.Ticket = record.Origin
	return record.Scored() && m.options.Store.Scores().Lists(record)
}

func (m *Match) save() {
	record := m.record
	m.slot.save(record)
	// A game that has not begun leaves the last one in the file.
	if m.options.File != "" && len(record.Moves)+len(record.Undone) > 0 {
		m.fileErr = store.WriteGame(m.options.File, record)
	}
}

func (m *Match) report(event Event) { m.options.Observe(m.snapshot(event)) }
