package store

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"tictactoe3d/game"
)

// Shared is a game between two devices, and its rematches, as this device keeps it.
type Shared struct {
	ID       string       `json:"id"`
	When     time.Time    `json:"when"` // it was begun or joined
	Game     game.Record  `json:"game"`
	Previous *game.Record `json:"previous,omitempty"` // the game before, if this is a rematch
	Names    game.Names   `json:"names,omitzero"`

	// A game has either Hosting, or the Link by which it was joined.
	Hosting Hosting `json:"hosting,omitzero"`
	Link    string  `json:"link,omitempty"`
	PlayAsO bool    `json:"playAsO,omitempty"` // the Link's seat
}

// Hosting is what a host needs to make the same links again.
type Hosting struct {
	// The secrets end the links. A seat that is played on this device has none.
	SecretX string `json:"secretX,omitempty"`
	SecretO string `json:"secretO"`
	Address string `json:"address,omitempty"`
	Port    int    `json:"port,omitempty"`
	Arrived bool   `json:"arrived,omitempty"` // a link has been opened
}

// secretLength is that of [rand.Text], which holds 128 bits.
const secretLength = 26

func (s Shared) whole() bool {
	h := s.Hosting
	hosted := len(h.SecretO) >= secretLength && (h.SecretX == "" || len(h.SecretX) >= secretLength)
	return s.ID != "" && s.Game.Setup.Shape != nil && s.Game.Setup.TwoPeople() && s.Game.Scored() && hosted != (s.Link != "")
}

type sharedGames struct {
	Games   []Shared `json:"games"` // the newest first
	Current string   `json:"current,omitempty"`
}

var sharedDocument = jsonDocument("shared.json", "list of games between two devices", sharedGames{}, func(all sharedGames, p part) (sharedGames, bool) {
	more := sharedGames{Current: all.Current}
	ok := json.Unmarshal(p, &more) == nil && !slices.ContainsFunc(more.Games, func(s Shared) bool { return !s.whole() || all.index(s.ID) >= 0 })
	return sharedGames{append(all.Games, more.Games...), more.Current}, ok
}, nil)

func (all sharedGames) index(id string) int {
	return slices.IndexFunc(all.Games, func(s Shared) bool { return s.ID == id })
}

func (all sharedGames) without(unwanted func(Shared) bool) sharedGames {
	return sharedGames{slices.DeleteFunc(slices.Clone(all.Games), unwanted), all.Current}
}

// SharedGames returns the games between two devices, the newest first.
func (s *Store) SharedGames() []Shared { return slices.Clone(s.shared.get().Games) }

// Shared returns one game between two devices, if it is there.
func (s *Store) Shared(id string) (Shared, bool) {
	all := s.shared.get()
	if i := all.index(id); i >= 0 {
		return all.Games[i], true
	}
	return Shared{}, false
}

// AddShared stores a game, and returns it with its ID and time. Of the others,
// only those under way stay.
func (s *Store) AddShared(shared Shared) Shared {
	shared.ID, shared.When = rand.Text(), time.Now()
	s.shared.edit(func(all sharedGames) sharedGames {
		all = all.without(func(old Shared) bool { return !old.Game.UnderWay() })
		all.Games = slices.Insert(all.Games, 0, shared)
		return all
	})
	return shared
}

// ChangeShared is [Store.ChangeSettings] for a game between two devices.
func (s *Store) ChangeShared(id string, change func(*Shared)) {
	s.shared.edit(func(all sharedGames) sharedGames {
		if i := all.index(id); i >= 0 {
			all.Games = slices.Clone(all.Games)
			change(&all.Games[i])
		}
		return all
	})
}

// ForgetShared removes a game between two devices, and so ends its links.
func (s *Store) ForgetShared(id string) {
	s.shared.edit(func(all sharedGames) sharedGames { return all.without(func(old Shared) bool { return old.ID == id }) })
}

// CurrentShared returns the game between two devices that is to be resumed
// rather than [Store.Game], if there is one.
func (s *Store) CurrentShared() (Shared, bool) { return s.Shared(s.shared.get().Current) }

// SetCurrentShared names the game for CurrentShared, or with "" none.
func (s *Store) SetCurrentShared(id string) {
	if s.shared.get().Current != id {
		s.shared.edit(func(all sharedGames) sharedGames { return sharedGames{all.Games, id} })
	}
}
