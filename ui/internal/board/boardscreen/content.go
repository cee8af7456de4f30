package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/review"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// Content is everything that a board screen shows.
type Content struct {
	State   boardview.State
	Title   string   // shown above the board if there are no Players
	Players []Player // either nil, or X and then O
	Status
	Moves Moves

	// Tools stand in the toolbar between Home and More. A screen should keep the same tools in the same order,
	// and disable those that do not apply, so that no button moves under a finger.
	Tools [3]Action
	// More lists the screen's own actions in the dialog that the More button opens.
	More []Action

	app     []Action // the Host's, which More lists last
	confirm []Action // plays the selected square of a crowded board; the card shows it if it has no Actions
}

// Status is what the card beside or below the board says.
type Status struct {
	Mark     board3d.Square // pictured with the headline if there is room; may be Blank
	Headline string
	Flagged  bool // the headline reports a mistake, and is shown as a warning
	Message  string
	Detail   string // follows the message if there is room
	Note     string // a few words, for example that the game is only practice
	Alarm    bool   // the note reports trouble, and is shown as a warning

	// Praise is one line that celebrates, such as a run of wins. A short card shows it instead of the Message.
	Praise string
	// Opponent is the CPU's face, which takes the place of the Mark's picture. It may be nil.
	Opponent *portrait.Look

	// Strip is shown under the message, at its minimum height if there is room, and on a roomy card at twice that.
	// It may be nil, and a screen must always give the same one.
	Strip fyne.CanvasObject
	// Actions are at most three buttons, the main one first. Those that do not fit are listed under More.
	Actions []Action
}

// Moves is the list of a game's moves. With the zero value, the screen has no list.
type Moves struct {
	Game  game.Record
	Shown int                 // how many of the moves are on the board
	Flags map[int]review.Flag // the coach's criticism, by move number, counting from 1
	GoTo  func(shown int)     // is given the number of a tapped move; if nil, a tap selects the move's square

	// OnRequest hides the list until the player asks for it under More.
	OnRequest bool
	requested bool
}

// exist reports whether the screen shows a list of moves where there is room, even an empty one.
func (m *Moves) exist() bool { return m.Game.Setup.Shape != nil && (m.requested || !m.OnRequest) }

// Player is one side's name and score.
type Player struct {
	Name   string
	Wins   int
	ToMove bool
	Edit   func() // is called when the name is tapped

	// A side is pictured by a CPU's Face, by a player's Avatar, or if both are nil by its mark alone.
	Face   *portrait.Look
	Avatar *Avatar
}

// Avatar is a player's initial on a disc of their colour.
type Avatar struct {
	Name   string
	Colour int
}

// Action is something that the player can ask for.
type Action struct {
	Label    string
	Icon     icon.Icon
	Do       func()
	Disabled bool
	On       bool // it is a switch, and is turned on
	Repeats  bool // every quick tap counts; otherwise a double tap acts once
}

// ActionsOf returns the items of a menu as they stand now.
func ActionsOf(items ...menu.Item) []Action {
	var actions []Action
	for _, item := range items {
		actions = append(actions, Action{
			Label: item.Label, Icon: item.Icon, Do: item.Do, Disabled: !item.IsEnabled(), On: item.IsTicked(),
		})
	}
	return actions
}

// StepBack returns the Back arrow of a screen that steps through positions.
func StepBack(do func(), disabled bool) Action {
	return Action{Label: lang.Text("action.back"), Icon: icon.Back, Do: do, Disabled: disabled, Repeats: true}
}

// StepForward returns the Next arrow that goes with [StepBack].
func StepForward(do func(), disabled bool) Action {
	return Action{Label: lang.Text("action.next"), Icon: icon.Next, Do: do, Disabled: disabled, Repeats: true}
}

// applyTo makes a button show and perform the action. A new icon appears only when the button is next refreshed,
// so change the label along with it.
func (a Action) applyTo(button *widgets.Button) {
	button.Icon = a.Icon
	button.OnTapped = a.Do
	button.Repeats = a.Repeats
	button.SetText(a.Label)
	button.SetChosen(a.On)
	button.SetEnabled(!a.Disabled)
}
