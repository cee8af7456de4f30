package match

import (
	"cmp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// Start begins a new game, which counts unless two CPUs play it. The one that it replaces stays in the library.
func (m *Match) Start(setup game.Setup, people game.People) {
	m.lock()
	defer m.unlock()
	m.begin(game.NewRecord(setup, people))
}

// PlayAgain starts the same people on the same board, the other side first.
func (m *Match) PlayAgain() {
	m.lock()
	defer m.unlock()
	m.begin(m.rematch())
}

func (m *Match) rematch() game.Record {
	next := m.record.Rematch()
	if m.nextPeople != nil {
		next.People = *m.nextPeople
	}
	if next.Setup.AgainstCPU() {
		next.People = next.Setup.Solo(m.options.Store.Player().Person())
	}
	next.People = m.options.Store.WithoutDeleted(next.People)
	return next
}

// Open plays on from a record, as practice. If nobody is named in a game against the CPU,
// it is the current player's. If it is a scored game from the library, the copy remembers which,
// so that playing it to the same end does not list the game twice.
func (m *Match) Open(record game.Record) {
	m.lock()
	defer m.unlock()
	if record.Setup.AgainstCPU() && record.People == (game.People{}) {
		record.People = record.Setup.Solo(m.options.Store.Player().Person())
	}
	m.begin(practiceCopy(record, m.originalOf(record)))
}

// Continue makes a game in the library the current one, and its player the current player.
func (m *Match) Continue(id string) error {
	m.lock()
	defer m.unlock()
	return m.continueGame(id)
}

func (m *Match) continueGame(id string) error {
	record, err := m.options.Store.Game(id)
	if err != nil {
		return err
	}
	if record.Setup.AgainstCPU() {
		m.options.Store.SetPlayer(cmp.Or(record.People.X.PlayerID, record.People.O.PlayerID))
	}
	record.Series = "" // a game whose series has closed goes on at this device
	m.begin(record)
	return nil
}

// Delete takes a game out of the library. If it is the current one, its rematch begins.
func (m *Match) Delete(id string) {
	m.lock()
	defer m.unlock()
	if id == m.record.ID {
		m.begin(m.rematch())
	}
	m.options.Store.Delete(id)
	m.report(Updated)
}

// NextPeople returns who would play the rematch.
func (m *Match) NextPeople() game.People {
	m.lock()
	defer m.unlock()
	return m.rematch().People
}

// SetPeople says who plays a game of two. A finished game keeps those who played it, and
// the change is for its rematch.
func (m *Match) SetPeople(people game.People) {
	m.lock()
	defer m.unlock()
	m.setPeople(people)
}

func (m *Match) setPeople(people game.People) {
	switch {
	case !m.record.Setup.TwoPeople():
	case m.record.Over():
		m.nextPeople = &people
	default:
		changed := m.record
		changed.People = people
		m.update(changed)
	}
	m.report(Updated)
}

// SwitchPlayer makes a player the current one. Somebody else's game against the CPU gives
// way to this player's latest unfinished one, or else to a new one at their own level.
func (m *Match) SwitchPlayer(id string) {
	m.lock()
	defer m.unlock()
	saved, setup := m.options.Store, m.record.Setup
	saved.SetPlayer(id)
	if !setup.AgainstCPU() || m.record.People.MarkOf(id) != board3d.Blank {
		return
	}
	for _, summary := range saved.Unfinished(store.Filter{PlayerID: id}) {
		if summary.Setup.AgainstCPU() && m.continueGame(summary.ID) == nil {
			return
		}
	}
	setup = setup.WithCPULevel(saved.Level(setup.Shape))
	m.begin(game.NewRecord(setup, setup.Solo(saved.Player().Person())))
}

func (m *Match) begin(record game.Record) {
	m.switchTo(record)
	m.nextPeople = nil
	m.seatPlayers()
	m.restartGame()
	m.report(Began)
}
