package match

import (
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// UseHelp is the price of a hint or the like. An unfinished game becomes practice, and so
// does an unfinished game that this one is a copy of.
func (m *Match) UseHelp() {
	m.lock()
	defer m.unlock()
	if m.atStake() {
		m.makePractice()
		m.report(Updated)
	}
}

// atStake reports whether help would cost some game its score.
func (m *Match) atStake() bool {
	return (m.record.Scored() && !m.record.Over()) || m.options.Store.AtStake(m.record.CopyOf)
}

func (m *Match) makePractice() {
	m.options.Store.MakePractice(m.record.CopyOf)
	if m.record.Scored() && !m.record.Over() {
		helped := m.record
		helped.Scoring = game.Practice
		m.update(helped)
	}
}

// originalOf returns the ID of the unfinished scored game that record is a copy of, if any.
// That is one with just the same moves. A first move alone is shared by too many games.
func (m *Match) originalOf(record game.Record) string {
	if len(record.Moves) < 2 {
		return ""
	}
	for _, summary := range m.options.Store.Unfinished(store.Filter{Shape: record.Setup.Shape}) {
		if summary.Scoring != game.Scored || summary.Setup != record.Setup || summary.Series != "" {
			continue
		}
		if kept, err := m.options.Store.Game(summary.ID); err == nil && kept.SamePlay(record) {
			return kept.ID
		}
	}
	return ""
}

func practiceCopy(record game.Record, originalID string) game.Record {
	record = record.AsPractice()
	record.ID = game.NewID()
	record.CopyOf = originalID
	record.When = time.Now()
	return record
}
