package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/boardview"
)

// Content is all that a board screen shows.
type Content struct {
	State   boardview.State
	Title   string
	Players []Player // none, or X and O

	Headline, Message string
	Note              string // such as that the game is practice
	Warning           string
	Strip             fyne.CanvasObject // goes with the message; may be nil

	Actions []Action // what the message invites, the main one first
	Tools   []Action // always the same ones, in the same order
	More    []Action
}

// Player is one side's name and score.
type Player struct {
	Name   string
	Wins   int
	ToMove bool
}

// Action is something that the player can ask for.
type Action struct {
	Label    string
	Do       func()
	Disabled bool
	On       bool
}
