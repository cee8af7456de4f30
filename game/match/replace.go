package match

import (
	"slices"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// MostKept is how many unfinished games are kept besides the current one.
const MostKept = 20

// Start begins a scored game. Like every command that replaces the game, it
// keeps an unfinished one: see [Snapshot.WouldDrop].
func (m *Match) Start(setup game.Setup) {
	m.replace(func() { m.record = game.NewRecord(setup) })
}

// PlayAgain starts the same players on the same board, the other side first.
func (m *Match) PlayAgain() { m.replace(func() { m.record = m.record.Rematch() }) }

// Open plays on from a record, as practice.
func (m *Match) Open(record game.Record) {
	m.replace(func() {
		record = record.AsPractice()
		record.Origin = m.originOf(record)
		m.record = record
	})
}

// originOf returns the ticket of the kept game, if any, that record goes along with furthest.
func (m *Match) originOf(record game.Record) (ticket string) {
	longest := 0
	for _, kept := range m.options.Store.Kept() {
		shared := min(len(record.Moves), len(kept.Game.Moves))
		same := record.Setup == kept.Game.Setup && slices.Equal(record.Moves[:shared], kept.Game.Moves[:shared])
		if same && kept.Game.Scored() && shared > longest {
			ticket, longest = kept.Game.Ticket, shared
		}
	}
	return ticket
}

func (m *Match) replace(begin func()) {
	m.lock()
	defer m.unlock()
	dropped := m.wouldDrop()
	m.keep()
	begin()
	m.setRecord(m.record, Began)
	if dropped != nil {
		m.options.Store.Forget(dropped.ID)
	}
}

// Continue returns to a kept game, as it was, and reports whether it is still there.
func (m *Match) Continue(id string) bool {
	m.lock()
	defer m.unlock()
	all := m.options.Store.Kept()
	i := slices.IndexFunc(all, func(k store.Kept) bool { return k.ID == id })
	if i < 0 {
		return false
	}
	m.keep()
	m.record = all[i].Game
	if all[i].Names != (game.Names{}) {
		m.slot.setNames(all[i].Names)
	}
	m.setRecord(m.record, Began)
	m.options.Store.Forget(id)
	return true
}

// Delete forgets a kept game.
func (m *Match) Delete(id string) {
	m.lock()
	defer m.unlock()
	m.options.Store.Forget(id)
	m.report(Updated)
}

func (m *Match) keep() {
	if m.worthKeeping() {
		m.options.Store.Keep(m.record, m.names())
	}
}

// worthKeeping leaves out a game in which a person's CPU has only opened.
func (m *Match) worthKeeping() bool {
	begun := m.record.CanUndo() || m.record.CanRedo() || (!m.record.Setup.HasPerson() && len(m.record.Moves) > 0)
	return begun && !m.record.Over()
}

func (m *Match) wouldDrop() *store.Kept {
	all, text := m.options.Store.Kept(), m.record.String()
	if len(all) < MostKept || !m.worthKeeping() || slices.ContainsFunc(all, func(k store.Kept) bool { return k.Game.String() == text }) {
		return nil
	}
	return &all[len(all)-1]
}

func (m *Match) isKept(ticket string) bool {
	return ticket != "" && slices.ContainsFunc(m.options.Store.Kept(), func(k store.Kept) bool { return k.Game.Ticket == ticket })
}

func (m *Match) scoreAtStake() bool {
	return (m.record.Scored() && !m.record.Over()) || m.isKept(m.record.Origin)
}
