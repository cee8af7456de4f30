package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Content is all that a board screen shows.
type Content struct {
	State   boardview.State
	Title   string   // stands where there are no players
	Players []Player // none, or X and O
	Status
	Moves Moves

	// Tools stand in the toolbar between Home and More. A screen keeps the same
	// ones in the same order, and disables those that do not apply.
	Tools [3]Action
	More  []Action
}

// Status is what the coach's card says.
type Status struct {
	Mark              board3d.Square // pictured over the headline, where there is room; may be Blank
	Headline, Message string
	Detail            string            // follows the message, where there is room
	Flagged           bool              // the headline tells of a fault
	Note              string            // a few words, such as that the game is practice
	Alarm             bool              // the note tells of trouble
	Strip             fyne.CanvasObject // goes with the message; may be nil
	Actions           []Action          // at most two that the message invites, the main one first; a strip may leave room for one
	Offer             Offer             // goes with two Actions, in place of a note; may be zero
}

// Offer is a further action, with a few words on why it is offered.
type Offer struct {
	Reason string
	Action
}

// Moves is the list of moves. The zero value shows none.
type Moves struct {
	Game  game.Record
	Shown int                // how many of them are on the board
	Flags map[int]coach.Flag // of the move that leads to so many
	GoTo  func(shown int)    // if nil, a tap on a move selects its square
}

// Player is one side's name and score.
type Player struct {
	Name   string
	Wins   int
	ToMove bool
	Edit   func()
}

// Action is something that the player can ask for.
type Action struct {
	Label    string
	Icon     icon.Icon
	Do       func()
	Disabled bool
	On       bool
}
