package store

import (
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
}

// Choices are the answers to the New Game dialog.
type Choices struct {
	Board      board3d.Spec `json:"board"`
	TwoPlayers bool         `json:"twoPlayers"`
	Level      player.Level `json:"level"`
	OStarts    bool         `json:"oStarts"`
}

// Setup returns the game that the choices describe. Against the CPU the person is X.
func (c Choices) Setup() (game.Setup, error) {
	shape, err := board3d.NewShape(c.Board)
	setup := game.Setup{Shape: shape, First: board3d.X}
	if !c.TwoPlayers {
		setup.O = game.CPU(c.Level)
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
