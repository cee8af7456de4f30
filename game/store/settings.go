package store

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// Settings is what the window remembers between runs, whoever is playing.
type Settings struct {
	NewGame Choices `json:"newGame,omitzero"`
	// Pair is who New Game offers for a game of two.
	Pair game.People `json:"pair,omitzero"`
	// Width and Height are the window's size, or 0 before it has had one.
	Width        float32 `json:"width,omitempty"`
	Height       float32 `json:"height,omitempty"`
	Theme        string  `json:"theme,omitempty"`
	HideCube     bool    `json:"hideCube,omitempty"`
	Mute         bool    `json:"mute,omitempty"`
	ReduceMotion bool    `json:"reduceMotion,omitempty"`
	// HelpUnasked gives help in a scored game without asking first.
	HelpUnasked bool `json:"helpUnasked,omitempty"`
	// Language is a tag such as "de", or empty for the system's.
	Language string `json:"language,omitempty"`
	// Puzzle is the key of the puzzle that is on the screen, if one is.
	Puzzle string `json:"puzzle,omitempty"`
	// WarnedOfClearing says that the player has been told that the browser may clear the data.
	WarnedOfClearing bool `json:"warnedOfClearing,omitempty"`
}

// Choices are the answers to the New Game dialog.
type Choices struct {
	Board      board3d.Spec `json:"board"`
	TwoPlayers bool         `json:"twoPlayers,omitempty"`
	Level      player.Level `json:"-"` // it is stored with the player
	OStarts    bool         `json:"oStarts,omitempty"`
	PlayAsO    bool         `json:"playAsO,omitempty"` // against the CPU
}

// Setup returns the game that the choices describe.
func (c Choices) Setup() (game.Setup, error) {
	shape, err := board3d.NewShape(c.Board)
	setup := game.Setup{Shape: shape, First: board3d.X}
	switch {
	case c.TwoPlayers:
	case c.PlayAsO:
		setup.X = game.CPU(c.Level)
	default:
		setup.O = game.CPU(c.Level)
	}
	if c.OStarts {
		setup.First = board3d.O
	}
	return setup, err
}

// Settings returns the settings. New Game's level is the current player's.
func (s *Store) Settings() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	settings := s.profile.Settings
	if settings.NewGame.Board == (board3d.Spec{}) {
		settings.NewGame.Board = game.DefaultSetup().Shape.Spec()
	}
	settings.NewGame.Level = s.currentPlayer().Level(settings.NewGame.Board)
	settings.Pair = s.profile.named(settings.Pair)
	return settings
}

// ChangeSettings applies change now, and perhaps again to what another copy of the program
// has stored, so it must not depend on anything that varies.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.edit(func(p *profile) {
		change(&p.Settings)
		p.Settings.Pair = withoutPlayersNames(p.Settings.Pair)
	})
}

// Choose makes choices those that New Game opens on. The level is remembered for the
// current player and that board.
func (s *Store) Choose(choices Choices) {
	s.ChangeSettings(func(settings *Settings) { settings.NewGame = choices })
	s.editCurrentPlayer(func(p *Player) { p.setLevel(choices.Board, choices.Level) })
}
