// Package match is a game being played, and its rematches: commands go in and
// snapshots come out. It runs the CPU's turns, saves, scores and decides what
// counts as help, so that a front end only draws and reads input.
package match

import (
	"context"
	"sync"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// Options are what a match is played with.
type Options struct {
	Store *store.Store
	CPU   game.CPUOptions // its Random becomes the match's own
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

	mu       sync.Mutex
	slot     slot
	game     *game.Game
	origin   string // see game.Record.Origin
	revision int
	running  bool
	cancel   context.CancelFunc // stops whoever is choosing a move
	fileErr  error
	choosing sync.WaitGroup
}

// New returns a match on the store's game, or else on an unsaved default one.
// Nobody is asked for a move until [Match.Resume].
func New(options Options) *Match {
	m := &Match{options: options, slot: currentSlot{options.Store}, cancel: func() {}}
	record, saved := options.Store.Game()
	if !saved {
		m.game = game.New(game.DefaultSetup(), options.CPU)
		return m
	}
	m.load(record)
	return m
}

// load panics on an illegal move, which no record from a parser or a Game holds.
func (m *Match) load(record game.Record) {
	g, err := game.Resume(record, m.options.CPU)
	if err != nil {
		panic("match: " + err.Error())
	}
	m.game, m.origin = g, record.Origin
}

func (m *Match) record() game.Record {
	record := m.game.Record()
	if !record.Scored() {
		record.Origin = m.origin
	}
	return record
}

// Play makes a person's move. A refused move changes nothing.
func (m *Match) Play(c board3d.Cell) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.play(c)
}

func (m *Match) play(c board3d.Cell) error {
	err := m.game.Play(m.game.Person(), c)
	if err == nil {
		m.changed(Moved)
	}
	return err
}

// Undo takes back a person's last move, which is help. It reports whether there was one.
func (m *Match) Undo() bool {
	return m.try(Stepped, func() bool {
		if m.game.CanUndo() {
			m.makePractice()
		}
		return m.game.Undo()
	})
}

// Redo plays again what Undo took back, and reports whether there was any.
func (m *Match) Redo() bool { return m.try(Stepped, func() bool { return m.game.Redo() }) }

// Resign gives the game up for the person to move, or for the one who plays the
// CPU. It reports whether there was a game to give up.
func (m *Match) Resign() bool { return m.try(Resigned, func() bool { return m.game.Resign() }) }

func (m *Match) try(event Event, command func() bool) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	done := command()
	if done {
		m.changed(event)
	}
	return done
}

// UseHelp is the price of a hint or the like. An unfinished game becomes
// practice, and so does any scored game that it is a copy of.
func (m *Match) UseHelp() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.scoreAtStake() {
		m.makePractice()
		m.save()
		m.report(Updated)
	}
}

// StakesIn reports whether a finished game is a copy of one that is still to be
// scored, so that a review of it would be help.
func (m *Match) StakesIn(finished game.Record) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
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
	return ticket != "" && ticket == m.game.Record().Ticket
}

func (m *Match) makePractice() {
	if record := m.game.Record(); record.Scored() {
		m.origin = record.Ticket
	}
	m.game.MakePractice()
	if m.origin != "" { // another copy of the program may have kept it, unknown to this one
		m.options.Store.MakePractice(m.origin)
	}
}

// Rename gives two people their names, which their score follows.
func (m *Match) Rename(names game.Names) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.slot.setNames(names)
	m.report(Updated)
}

// names returns none unless two people are playing.
func (m *Match) names() game.Names {
	if !m.game.Setup().TwoPeople() {
		return game.Names{}
	}
	return m.slot.names()
}

// changed follows every change of position.
func (m *Match) changed(event Event) {
	if _, ended := m.game.TakeResult(); ended && !m.counted() {
		m.addResult()
	}
	m.save()
	m.revision++
	m.askForMove()
	m.report(event)
}

func (m *Match) addResult() {
	m.options.Store.AddResult(game.Finished{When: time.Now(), Game: m.record(), Names: m.names()})
}

// counted reports whether a practice game stands at the very end that was scored.
func (m *Match) counted() bool {
	record := m.record()
	record.Ticket = record.Origin
	return record.Scored() && m.options.Store.Scores().Lists(record)
}

func (m *Match) save() {
	record := m.record()
	m.slot.save(record)
	// A game that has not begun leaves the last one in the file.
	if m.options.File != "" && len(record.Moves)+len(record.Undone) > 0 {
		m.fileErr = store.WriteGame(m.options.File, record)
	}
}

func (m *Match) report(event Event) { m.options.Observe(m.snapshot(event)) }
