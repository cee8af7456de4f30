package store

import (
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
)

// Colours is how many colours there are for players to choose from.
const Colours = 8

// Player is somebody who plays on this device. There is always at least one, who need not
// have a name.
type Player struct {
	ID     string `json:"id"`
	Name   string `json:"name,omitempty"`
	Colour int    `json:"colour"` // from 0 to Colours-1

	Levels   []BoardLevel          `json:"levels,omitempty"`
	Puzzles  puzzle.Progress       `json:"puzzles,omitzero"`
	Attempts []puzzle.SavedAttempt `json:"attempts,omitempty"`
	// Lessons are the IDs of the lessons that the player has finished.
	Lessons []string `json:"lessons,omitempty"`

	// OtherIDs are this player's IDs on the devices whose backups have been imported.
	OtherIDs []string `json:"otherIDs,omitempty"`
	// Deleted leaves only the name, for the games that other people played against it.
	Deleted bool `json:"deleted,omitempty"`
}

// Person returns the player as one side of a game.
func (p Player) Person() game.Person { return game.Person{PlayerID: p.ID, Name: p.Name} }

func (p Player) sound() bool {
	for _, attempt := range p.Attempts {
		if !attempt.Sound() {
			return false
		}
	}
	return p.ID != "" && p.Colour >= 0 && p.Colour < Colours && p.Name == game.CleanName(p.Name)
}

// player returns nil if there is no such player, even a deleted one.
func (p *profile) player(id string) *Player {
	for i := range p.Players {
		if p.Players[i].ID == id {
			return &p.Players[i]
		}
	}
	return nil
}

// playerNamed ignores letter case and deleted players. It returns nil if there is none.
func (p *profile) playerNamed(name string) *Player {
	for i := range p.Players {
		if !p.Players[i].Deleted && strings.EqualFold(p.Players[i].Name, name) {
			return &p.Players[i]
		}
	}
	return nil
}

func (p *profile) isPresent(playerID string) bool {
	found := p.player(playerID)
	return found != nil && !found.Deleted
}

func (p *profile) presentPlayers() []Player {
	return slices.DeleteFunc(slices.Clone(p.Players), func(p Player) bool { return p.Deleted })
}

// named gives each player among people their present name.
func (p *profile) named(people game.People) game.People {
	for _, person := range []*game.Person{&people.X, &people.O} {
		if found := p.player(person.PlayerID); found != nil {
			person.Name = found.Name
		}
	}
	return people
}

// freeColour returns the first of the colours that the fewest players have.
func (p *profile) freeColour() int {
	var users [Colours]int
	for _, present := range p.presentPlayers() {
		users[present.Colour]++
	}
	return slices.Index(users[:], slices.Min(users[:]))
}

// Players returns the players, in the order in which they were added.
func (s *Store) Players() []Player {
	current := s.currentProfile()
	return current.presentPlayers()
}

// Player returns the current player: the one who plays the CPU and the puzzles.
func (s *Store) Player() Player {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.currentPlayer()
}

func (s *Store) currentPlayer() Player {
	if found := s.profile.player(s.player); found != nil {
		return *found
	}
	return Player{ID: s.player} // only while another copy's profile is being taken in
}

// PlayerNamed returns the player who has a name, in any letter case, if there is one.
func (s *Store) PlayerNamed(name string) (Player, bool) {
	current := s.currentProfile()
	if found := current.playerNamed(game.CleanName(name)); found != nil {
		return *found, true
	}
	return Player{}, false
}

// WithoutDeleted returns people with a guest in the place of any player who has been deleted.
func (s *Store) WithoutDeleted(people game.People) game.People {
	current := s.currentProfile()
	for _, person := range []*game.Person{&people.X, &people.O} {
		if person.PlayerID != "" && !current.isPresent(person.PlayerID) {
			*person = game.Person{}
		}
	}
	return current.named(people)
}

// FreeColour returns the colour to offer a new player.
func (s *Store) FreeColour() int {
	current := s.currentProfile()
	return current.freeColour()
}

// SetPlayer makes a player the current one.
func (s *Store) SetPlayer(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if id != s.player && s.profile.isPresent(id) {
		s.player = id
		s.editLocked(func(p *profile) { p.Player = id })
	}
}

// AddPlayer adds a player who has no games yet.
func (s *Store) AddPlayer(name string, colour int) Player {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addPlayer(name, colour)
}

func (s *Store) addPlayer(name string, colour int) Player {
	added := Player{ID: game.NewID(), Name: game.CleanName(name), Colour: colour}
	s.editLocked(func(p *profile) {
		if p.player(added.ID) == nil {
			p.Players = append(p.Players, added)
		}
	})
	return added
}

// RenamePlayer changes a player's name and colour. The games and puzzles stay theirs.
func (s *Store) RenamePlayer(id, name string, colour int) {
	s.editPlayer(id, func(p *Player) {
		p.Name = game.CleanName(name)
		p.Colour = colour
	})
}

// DeletePlayer removes a player, with their puzzles and their games against the CPU. Games
// against other people stay whole, under the player's last name.
func (s *Store) DeletePlayer(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, found := range s.games.all() {
		if found.Setup.AgainstCPU() && found.People.MarkOf(id) != board3d.Blank {
			s.setGame(found.ID, nil)
		}
	}
	s.editLocked(func(p *profile) {
		if old := p.player(id); old != nil {
			*old = Player{ID: id, Name: old.Name, Colour: old.Colour, OtherIDs: old.OtherIDs, Deleted: true}
		}
		p.Balances = slices.DeleteFunc(p.Balances, func(opening balance) bool {
			return opening.Opponent.CPU && opening.People.X.PlayerID == id
		})
		if mark := p.Settings.Pair.MarkOf(id); mark != board3d.Blank {
			p.Settings.Pair = p.Settings.Pair.With(mark, game.Person{})
		}
	})
	s.games.forgetScores()
	s.ensurePlayerLocked()
}

func (s *Store) editPlayer(id string, change func(*Player)) {
	s.edit(func(p *profile) {
		if p.isPresent(id) {
			change(p.player(id))
		}
	})
}

func (s *Store) editCurrentPlayer(change func(*Player)) { s.editPlayer(s.Player().ID, change) }

// ensurePlayer sees to it that there is a current player, without asking for a name.
func (s *Store) ensurePlayer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ensurePlayerLocked()
}

func (s *Store) ensurePlayerLocked() {
	switch present := s.profile.presentPlayers(); {
	case s.profile.isPresent(s.player):
	case s.profile.isPresent(s.profile.Player):
		s.player = s.profile.Player
	case len(present) > 0:
		s.player = present[0].ID
	default:
		s.player = s.addPlayer("", 0).ID
	}
}

// restoreMissingPlayers gives a player, with no name, to the games of any whose record was
// in a damaged part of the file.
func (s *Store) restoreMissingPlayers() {
	for _, found := range s.games.all() {
		for _, id := range []string{found.People.X.PlayerID, found.People.O.PlayerID} {
			if id == "" || s.profile.player(id) != nil {
				continue
			}
			s.editLocked(func(p *profile) {
				if p.player(id) == nil {
					p.Players = append(p.Players, Player{ID: id, Colour: p.freeColour()})
				}
			})
		}
	}
}
