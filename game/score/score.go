// Package score works out scores and streaks from finished games.
package score

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
)

// Tally is the score of one pair of opponents on one board, from the side of People.X.
type Tally struct {
	Board  board3d.Spec `json:"board"`
	People game.People  `json:"people,omitzero"`
	// Opponent is the CPU that People.X plays, or else a person: People.O.
	Opponent game.Seat `json:"opponent"`
	// Series tells apart the guests on other devices who have given no name.
	Series string `json:"series,omitempty"`

	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
	// Streak counts the latest wins in a row. Below zero, they are the other side's.
	Streak int `json:"streak"`
	// BestStreak is the most wins in a row by a person.
	BestStreak int `json:"bestStreak"`
}

// Games returns how many games the tally counts.
func (t Tally) Games() int { return t.Wins + t.Losses + t.Draws }

// reversed returns the tally from the other side.
func (t Tally) reversed() Tally {
	t.People = t.People.Swapped()
	t.Wins, t.Losses = t.Losses, t.Wins
	t.Streak = -t.Streak
	return t
}

// followedBy returns the tally of t's games and then later's.
func (t Tally) followedBy(later Tally) Tally {
	t.Wins += later.Wins
	t.Losses += later.Losses
	t.Draws += later.Draws
	runGoesOn := later.Games() == max(later.Streak, -later.Streak) && t.Streak*later.Streak >= 0
	if runGoesOn {
		t.Streak += later.Streak
	} else {
		t.Streak = later.Streak
	}
	t.BestStreak = max(t.BestStreak, later.BestStreak, t.Streak)
	if !t.Opponent.CPU {
		t.BestStreak = max(t.BestStreak, -t.Streak)
	}
	return t
}

// TakeOut removes the latest of the tally's games, and reports whether g could be that.
// The tally must be [Tally.InOrder].
func (t *Tally) TakeOut(g game.Summary) bool {
	one, _ := Of(g)
	fits := one.Wins <= t.Wins && one.Losses <= t.Losses && one.Draws <= t.Draws
	if !g.Counts() || one.Pairing() != t.Pairing() || !fits {
		return false
	}
	t.Wins -= one.Wins
	t.Losses -= one.Losses
	t.Draws -= one.Draws
	// If the game was no part of the streak, the streak before it is not known, and no longer matters.
	if t.Streak*one.Streak > 0 {
		t.Streak -= one.Streak
	} else {
		t.Streak = 0
	}
	return true
}

// Of returns the tally of one game, and the mark from whose side that is kept. The
// tally of a game that does not count is all zeros.
func Of(g game.Summary) (Tally, board3d.Square) {
	t := Tally{Board: g.Setup.Shape.Spec(), People: g.People, Opponent: g.Setup.O}
	if g.People.X == (game.Person{}) || g.People.O == (game.Person{}) {
		t.Series = g.Series
	}
	switch {
	case !g.Counts():
	case g.Winner == board3d.X:
		t.Wins, t.Streak = 1, 1
	case g.Winner == board3d.O:
		t.Losses, t.Streak = 1, -1
	default:
		t.Draws = 1
	}
	if g.Setup.X.CPU {
		t.Opponent = g.Setup.X
		return t.reversed(), board3d.O
	}
	if !t.inOrder() {
		return t.reversed(), board3d.O
	}
	return t, board3d.X
}

// inOrder reports whether the tally is kept from the right side. Of two people that is
// always the same one, so that their score follows them when they swap marks.
func (t Tally) inOrder() bool {
	return t.Opponent.CPU || compareIdentities(identityOf(t.People.X), identityOf(t.People.O)) <= 0
}

// identity tells people apart: a player by ID, and a guest by name in any letter case.
type identity struct{ playerID, guestName string }

func identityOf(person game.Person) identity {
	if person.PlayerID != "" {
		return identity{playerID: person.PlayerID}
	}
	return identity{guestName: strings.ToLower(person.Name)}
}

func compareIdentities(a, b identity) int {
	return cmp.Or(strings.Compare(a.playerID, b.playerID), strings.Compare(a.guestName, b.guestName))
}

// Pairing is what has a score of its own. Equal pairings compare with ==.
type Pairing struct {
	board    board3d.Spec
	people   [2]identity
	opponent game.Seat
	series   string
}

// Pairing returns whose score the tally is.
func (t Tally) Pairing() Pairing {
	people := [2]identity{identityOf(t.People.X), identityOf(t.People.O)}
	return Pairing{board: t.Board, people: people, opponent: t.Opponent, series: t.Series}
}

// InOrder returns the tally from the side that a [Table] keeps it from.
func (t Tally) InOrder() Tally {
	if t.inOrder() {
		return t
	}
	return t.reversed()
}

// Table holds the tally of every pairing. The zero value is empty.
type Table struct {
	index   map[Pairing]int
	tallies []Tally // in the order of their first games
}

// Add counts games that came after all those counted so far.
func (table *Table) Add(later Tally) {
	later = later.InOrder()
	i, known := table.index[later.Pairing()]
	if !known {
		if table.index == nil {
			table.index = map[Pairing]int{}
		}
		i = len(table.tallies)
		table.index[later.Pairing()] = i
		table.tallies = append(table.tallies, later.withNoGames())
	}
	table.tallies[i] = table.tallies[i].followedBy(later)
}

func (t Tally) withNoGames() Tally {
	return Tally{Board: t.Board, People: t.People, Opponent: t.Opponent, Series: t.Series}
}

// AddGame counts a game, unless it is unfinished or practice.
func (table *Table) AddGame(g game.Summary) {
	if g.Counts() {
		tally, _ := Of(g)
		table.Add(tally)
	}
}

// All returns every tally, in the order of their first games.
func (table *Table) All() []Tally { return slices.Clone(table.tallies) }

// ForX returns the score between a game's two sides, from the side of whoever has X in it.
func (table *Table) ForX(g game.Summary) Tally {
	tally, side := Of(g)
	tally = tally.withNoGames()
	if i, known := table.index[tally.Pairing()]; known {
		tally = table.tallies[i]
	}
	if side == board3d.O {
		return tally.reversed()
	}
	return tally
}
