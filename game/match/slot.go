package match

import (
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// slot is where in the store a match keeps its game and its players' names.
type slot interface {
	save(game.Record)
	names() game.Names
	setNames(game.Names)
	previous() *game.Record
}

// currentSlot is the game that is played on this device alone.
type currentSlot struct{ store *store.Store }

func (s currentSlot) save(record game.Record) { s.store.SaveGame(record) }
func (s currentSlot) names() game.Names       { return s.store.Settings().Names() }
func (s currentSlot) previous() *game.Record  { return nil }

func (s currentSlot) setNames(names game.Names) {
	s.store.ChangeSettings(func(settings *store.Settings) { settings.NameX, settings.NameO = names.X, names.O })
}

// sharedSlot is one of the games between two devices.
type sharedSlot struct {
	store *store.Store
	kept  store.Shared
}

func (s *sharedSlot) names() game.Names      { return s.kept.Names }
func (s *sharedSlot) previous() *game.Record { return s.kept.Previous }

func (s *sharedSlot) save(record game.Record) {
	last, previous := s.kept.Game, s.kept.Previous
	if last.Ticket != record.Ticket {
		previous = &last
	}
	s.change(func(kept *store.Shared) { kept.Game, kept.Previous = record, previous })
}

func (s *sharedSlot) setNames(names game.Names) {
	s.change(func(kept *store.Shared) { kept.Names = names })
}

func (s *sharedSlot) change(change func(*store.Shared)) {
	change(&s.kept)
	s.store.ChangeShared(s.kept.ID, change)
}
