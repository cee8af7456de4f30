package store

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"tictactoe3d/game"
)

// Kept is an unfinished game that another has replaced.
type Kept struct {
	ID    string      `json:"id"`
	When  time.Time   `json:"when"`
	Game  game.Record `json:"game"`
	Names game.Names  `json:"names,omitzero"`
}

type keptGames struct {
	Games []Kept `json:"games"` // the newest first
}

var keptDocument = jsonDocument("games.json", "list of games", keptGames{}, func(all keptGames, p part) (keptGames, bool) {
	var more keptGames
	ok := json.Unmarshal(p, &more) == nil && !slices.ContainsFunc(more.Games, func(k Kept) bool {
		return k.Game.Setup.Shape == nil || k.ID == "" || slices.ContainsFunc(all.Games, func(old Kept) bool { return old.ID == k.ID })
	})
	return keptGames{append(all.Games, more.Games...)}, ok
}, func(all keptGames) bool {
	return slices.ContainsFunc(all.Games, func(k Kept) bool {
		return levelNeedsFormat2(k.Game.Setup.X.Level) || levelNeedsFormat2(k.Game.Setup.O.Level) || !k.Game.Setup.Shape.Rules().Plain()
	})
})

func (all keptGames) without(unwanted func(Kept) bool) keptGames {
	return keptGames{slices.DeleteFunc(slices.Clone(all.Games), unwanted)}
}

// keeping returns an edit that adds a game in place of those that it outdates.
func keeping(record game.Record, names game.Names, outdates func(later, earlier game.Record) bool) func(keptGames) keptGames {
	kept := Kept{rand.Text(), time.Now(), record, names}
	return func(all keptGames) keptGames {
		rest := all.without(func(old Kept) bool { return outdates(record, old.Game) })
		return keptGames{slices.Insert(rest.Games, 0, kept)}
	}
}

// sameGame reports whether later is earlier, or is known by its ticket to be earlier played on.
func sameGame(later, earlier game.Record) bool {
	return later.String() == earlier.String() || (later.Scored() && playedOn(later, earlier))
}

func playedOn(later, earlier game.Record) bool {
	return later.Setup == earlier.Setup && later.Ticket == earlier.Ticket && later.Continues(earlier)
}

// Game returns the game to resume, if there is one.
func (s *Store) Game() (game.Record, bool) {
	if record := s.game.get(); record != nil {
		return *record, true
	}
	return game.Record{}, false
}

// SaveGame makes record the game to resume.
func (s *Store) SaveGame(record game.Record) {
	s.game.edit(func(*game.Record) *game.Record { return &record })
}

// Kept returns the unfinished games besides the current one, the newest first.
func (s *Store) Kept() []Kept { return slices.Clone(s.kept.get().Games) }

// Keep adds an unfinished game. Call it before saving the one that replaces it.
func (s *Store) Keep(record game.Record, names game.Names) {
	s.kept.edit(keeping(record, names, sameGame))
}

// Forget removes a kept game, once the current game is safely written.
func (s *Store) Forget(id string) {
	s.kept.editDeferred(func(all keptGames) keptGames { return all.without(func(k Kept) bool { return k.ID == id }) })
}

// MakePractice leaves the kept game that has this ticket out of the score.
func (s *Store) MakePractice(ticket string) {
	s.kept.edit(func(all keptGames) keptGames {
		games := slices.Clone(all.Games)
		for i := range games {
			if record := &games[i].Game; record.Scored() && record.Ticket == ticket {
				record.Ticket, record.Origin = "", ticket
			}
		}
		return keptGames{games}
	})
}

// reconcile mends a stop between two writes that belong together.
func (s *Store) reconcile() {
	current, saved := s.Game()
	for _, kept := range s.Kept() {
		_, counted := s.Scores().Ending(kept.Game)
		if !counted && saved && sameGame(kept.Game, current) {
			current = kept.Game
			s.SaveGame(current)
		}
		if counted || (saved && sameGame(current, kept.Game)) {
			s.Forget(kept.ID)
		}
	}
	if !current.Scored() {
		return
	}
	if ending, counted := s.Scores().Ending(current); counted && ending.String() != current.String() {
		s.SaveGame(ending)
	} else if _, over := current.Result(); over && !counted {
		s.AddResult(game.Finished{When: time.Now(), Game: current, Names: s.Settings().namesIn(current.Setup)})
	}
}

// otherCopysGame returns the unfinished game, if any, that another copy of the
// program has saved as the current one. It is kept before it is overwritten.
func (s *Store) otherCopysGame() *game.Record {
	stored, _ := gameDocument.load(s.storage, s.notice) // a fault comes up again in writing
	record, known := stored.value, s.game.stored
	if record == nil || !record.UnderWay() || (known != nil && known.String() == record.String()) {
		return nil
	}
	return record
}
