package store

import (
	"encoding/json"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
)

// Settings is what the window remembers between runs.
type Settings struct {
	NewGame Choices `json:"newGame"`
	// Width and Height are the window's size, or 0 before it has had one.
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// NameX and NameO are two players' names, as typed.
	NameX        string `json:"nameX"`
	NameO        string `json:"nameO"`
	Theme        string `json:"theme"`
	HideCube     bool   `json:"hideCube"`
	Mute         bool   `json:"mute"`
	ReduceMotion bool   `json:"reduceMotion"`
	// SoloName is that of the person who plays the CPU.
	SoloName string `json:"soloName,omitempty"`
	// HelpUnasked gives help in a scored game without asking first.
	HelpUnasked bool `json:"helpUnasked,omitempty"`
	// Language is a tag such as "de", or empty for the system's.
	Language string `json:"language,omitempty"`
	// Puzzle is the key of the puzzle that is on the screen, if one is.
	Puzzle string `json:"puzzle,omitempty"`
}

// Names returns the two players' names.
func (s Settings) Names() game.Names { return game.Names{X: s.NameX, O: s.NameO} }

func (s Settings) namesIn(setup game.Setup) game.Names {
	if !setup.TwoPeople() {
		return game.Names{}
	}
	return s.Names()
}

// Choices are the answers to the New Game dialog.
type Choices struct {
	Board      board3d.Spec `json:"board"`
	TwoPlayers bool         `json:"twoPlayers"`
	Level      player.Level `json:"level"`
	OStarts    bool         `json:"oStarts"`
	PlayAsO    bool         `json:"playAsO,omitempty"` // against the CPU
}

// Setup returns the game that the choices describe.
func (c Choices) Setup() (game.Setup, error) {
	shape, err := board3d.NewShape(c.Board)
	setup := game.Setup{Shape: shape, First: board3d.X}
	if !c.TwoPlayers {
		setup.O = game.CPU(c.Level)
	}
	if c.PlayAsO {
		setup.X, setup.O = setup.O, setup.X
	}
	if c.OStarts {
		setup.First = board3d.O
	}
	return setup, err
}

func defaultSettings() Settings {
	setup := game.DefaultSetup()
	return Settings{NewGame: Choices{Board: setup.Shape.Spec(), Level: setup.O.Level}}
}

var settingsDocument = jsonDocument("settings.json", "settings", defaultSettings(), func(s Settings, p part) (Settings, bool) {
	err := json.Unmarshal(p, &s)
	_, impossible := s.NewGame.Setup()
	return s, err == nil && impossible == nil
}, func(s Settings) bool {
	return s.NewGame.PlayAsO || levelNeedsFormat2(s.NewGame.Level) || !s.NewGame.Board.Plain()
})

// Settings returns the settings.
func (s *Store) Settings() Settings { return s.settings.get() }

// ChangeSettings applies change now, and again to what is stored when it is
// written, so it must not depend on anything that varies.
func (s *Store) ChangeSettings(change func(*Settings)) {
	s.settings.edit(func(settings Settings) Settings {
		change(&settings)
		return settings
	})
}
