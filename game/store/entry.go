package store

import (
	"strings"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// entry is a game in the library. Its moves stay text until the game is opened, so that
// a large library is quick to load. An entry is never changed, only replaced.
type entry struct {
	game.Summary // its players have IDs and no names
	copyOf       string
	text         string // a game file without names
}

func newEntry(record game.Record) *entry {
	e := &entry{Summary: record.Summary(), copyOf: record.CopyOf}
	e.People = withoutPlayersNames(record.People)
	record.People = game.People{}
	e.text = record.String()
	return e
}

// withoutPlayersNames leaves only the guests' names, as a player's is in the profile.
func withoutPlayersNames(people game.People) game.People {
	for _, person := range []*game.Person{&people.X, &people.O} {
		if person.PlayerID != "" {
			person.Name = ""
		} else if person.Name != "" {
			person.Name = game.CleanName(person.Name)
		}
	}
	return people
}

// record replays the game through the rules. It fails only for a damaged one.
func (e *entry) record() (game.Record, error) {
	record, err := game.ParseText(e.text)
	record.ID = e.ID
	record.People = e.People
	record.When = e.When
	record.Scoring = e.Scoring
	record.CopyOf = e.copyOf
	record.Series = e.Series
	return record, err
}

// sameVersion reports whether both entries have the same play and scoring. Other may be nil.
func (e *entry) sameVersion(other *entry) bool {
	return other != nil && e.text == other.text && e.Scoring == other.Scoring
}

// storedGame is an entry as it is written.
type storedGame struct {
	ID   string    `json:"id"`
	When time.Time `json:"when"`
	game.People
	Result  string       `json:"result"`
	Scoring game.Scoring `json:"scoring,omitempty"`
	CopyOf  string       `json:"copyOf,omitempty"`
	Series  string       `json:"series,omitempty"`
	Game    string       `json:"game"`
}

// The values of a stored game's Result.
const (
	notBegun   = "not begun"
	unfinished = "unfinished"
	xWon       = "x"
	oWon       = "o"
	drawn      = "draw"
)

func (e *entry) stored() storedGame {
	return storedGame{
		ID:      e.ID,
		When:    e.When,
		People:  e.People,
		Result:  e.result(),
		Scoring: e.Scoring,
		CopyOf:  e.copyOf,
		Series:  e.Series,
		Game:    e.text,
	}
}

func (e *entry) result() string {
	switch {
	case !e.Begun && !e.Over:
		return notBegun
	case !e.Over:
		return unfinished
	case e.Winner == board3d.X:
		return xWon
	case e.Winner == board3d.O:
		return oWon
	}
	return drawn
}

// entriesOf returns the entries of stored games, and whether they could all be read.
func entriesOf(games []storedGame, setups setupCache) ([]*entry, bool) {
	entries := make([]*entry, len(games))
	for i, stored := range games {
		e := &entry{copyOf: stored.CopyOf, text: stored.Game}
		e.Summary = game.Summary{
			ID:      stored.ID,
			Setup:   setups.of(stored.Game),
			People:  withoutPlayersNames(stored.People),
			When:    stored.When,
			Begun:   stored.Result != notBegun,
			Over:    stored.Result != notBegun && stored.Result != unfinished,
			Scoring: stored.Scoring,
			Series:  stored.Series,
		}
		switch stored.Result {
		case xWon:
			e.Winner = board3d.X
		case oWon:
			e.Winner = board3d.O
		}
		if e.ID == "" || e.Setup.Shape == nil || e.result() != stored.Result {
			return nil, false
		}
		entries[i] = e
	}
	return entries, true
}

// setupCache maps the lines above a game's moves to what they say. Most games share theirs.
type setupCache map[string]game.Setup

// of returns a game file's setup, which has no shape if it cannot be read.
func (cache setupCache) of(text string) game.Setup {
	aboveMoves, _, _ := strings.Cut(text, "\nmoves:")
	setup, known := cache[aboveMoves]
	if !known {
		record, _ := game.ParseText(aboveMoves + "\nmoves:")
		setup = record.Setup
		cache[aboveMoves] = setup
	}
	return setup
}
