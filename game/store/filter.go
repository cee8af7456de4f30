package store

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/score"
)

// Filter narrows a list of games. The zero value lets every game through.
type Filter struct {
	PlayerID string
	Shape    *board3d.Shape
	Outcome  Outcome
	// Unclaimed also lets through the games in which neither side is one of this device's players.
	Unclaimed bool
}

// Outcome is how a game ended for the filter's player. With no player named, it is how
// the game ended for any of this device's players.
type Outcome uint8

// The outcomes.
const (
	AnyOutcome Outcome = iota
	Won
	Lost
	Drawn
)

// Matches reports whether a game passes the filter.
func (f Filter) Matches(g game.Summary) bool {
	if !f.hasPlayer(g.People) || (f.Shape != nil && f.Shape != g.Setup.Shape) {
		return false
	}
	switch f.Outcome {
	case Won:
		return g.Winner != board3d.Blank && f.isPlayer(g.People.Of(g.Winner))
	case Lost:
		return g.Winner != board3d.Blank && f.isPlayer(g.People.Of(g.Winner.Other()))
	case Drawn:
		return g.Over && g.Winner == board3d.Blank
	}
	return true
}

func (f Filter) matchesTally(tally score.Tally) bool {
	return f.hasPlayer(tally.People) && (f.Shape == nil || f.Shape.Spec() == tally.Board)
}

func (f Filter) hasPlayer(people game.People) bool {
	if f.Unclaimed && people.X.PlayerID == "" && people.O.PlayerID == "" {
		return true
	}
	return f.PlayerID == "" || people.MarkOf(f.PlayerID) != board3d.Blank
}

func (f Filter) isPlayer(person game.Person) bool {
	return person.PlayerID != "" && (f.PlayerID == "" || f.PlayerID == person.PlayerID)
}
