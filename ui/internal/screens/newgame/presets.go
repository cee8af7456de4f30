package newgame

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
)

// preset is a board that is offered by name.
type preset struct {
	name, about lang.ID
	spec        board3d.Spec
	moves       string // the position in its thumbnail
}

// firstPresets is how many of the presets have a tile in New Game. The rest are under More boards.
const firstPresets = 2

var presets = []preset{
	{name: "new.3d", about: "new.about-3d", spec: board3d.Cube().Spec(), moves: "14 1 27"},
	{name: "new.2d", about: "new.about-2d", spec: board3d.Flat().Spec(), moves: "1 5 9"},
	{name: "new.4x4x4", about: "new.about-4x4x4", spec: board3d.Qubic().Spec(), moves: "22 1 43"},
	{name: "new.gomoku", about: "new.about-gomoku", spec: board3d.Gomoku().Spec(), moves: "113 114 129 97 128 98"},
	{
		name:  "board.upright",
		about: "new.about-upright",
		spec:  board3d.FourInARow().Spec(),
		moves: "39 40 32 38 33 25 31 37 26",
	},
	{
		name:  "board.drop-four",
		about: "new.about-drop-four",
		spec:  board3d.DropFour().Spec(),
		moves: "54 38 22 59 43 64",
	},
}

func (p preset) picture() fyne.CanvasObject {
	position, _ := board3d.ParsePosition(mustShape(p.spec), p.moves) // the moves above are legal
	return boardview.Picture(position)
}
