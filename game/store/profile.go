package store

import (
	"slices"

	"tictactoe3d/board3d"
)

// profile is all that is stored besides the games. It is small, and is written whole.
type profile struct {
	Settings Settings `json:"settings"`
	Players  []Player `json:"players"`
	// Player and Game are the IDs of the player and the game to start with.
	Player string `json:"player,omitempty"`
	Game   string `json:"game,omitempty"`

	Series []Series `json:"series,omitempty"`
	// CurrentSeries, if it is set, is resumed instead of Game.
	CurrentSeries string `json:"currentSeries,omitempty"`

	// Analyses has the latest first. If Analysing is set, that one is resumed before any game.
	Analyses  []storedAnalysis `json:"analyses,omitempty"`
	Analysing bool             `json:"analysing,omitempty"`

	Balances []balance `json:"balances,omitempty"`
	// Migrated identifies the files of older formats whose contents are already here.
	Migrated []string `json:"migrated,omitempty"`
}

// edited returns a changed copy. An edit may change the elements of the profile's own
// slices, but must replace any slice or map within those.
func (p profile) edited(edits ...func(*profile)) profile {
	p.Players = slices.Clone(p.Players)
	p.Series = slices.Clone(p.Series)
	p.Analyses = slices.Clone(p.Analyses)
	p.Balances = slices.Clone(p.Balances)
	p.Migrated = slices.Clone(p.Migrated)
	for _, edit := range edits {
		edit(&p)
	}
	return p
}

// sound reports whether a profile that has been read can be used without further checks.
func (p *profile) sound() bool {
	for _, person := range p.Players {
		if !person.sound() {
			return false
		}
	}
	for _, series := range p.Series {
		if !series.sound() {
			return false
		}
	}
	for _, opening := range p.Balances {
		if !isBoard(opening.Board) {
			return false
		}
	}
	return p.Settings.NewGame == (Choices{}) || isBoard(p.Settings.NewGame.Board)
}

func isBoard(spec board3d.Spec) bool {
	_, err := board3d.NewShape(spec)
	return err == nil
}
