package home

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// openExtras offers the two small games.
func openExtras(n *nav.Navigator) {
	const width, tileHeight = 380, 136
	tile := func(picture fyne.CanvasObject, text lang.ID, place nav.Place) fyne.CanvasObject {
		return widgets.New(&widgets.Button{
			Picture: picture, Text: lang.Text(text), Kind: widgets.Raised, Form: widgets.Tile, Height: tileHeight,
			OnTapped: n.CloseThen(n.To(place)),
		})
	}
	die := tile(widgets.Badge(icon.Die, 0), "home.die", nav.Die)
	guess := tile(widgets.Badge(icon.Lock, 2), "home.guess", nav.Guess)
	n.Notice(lang.Text("home.extras"), widgets.Grid(2, die, guess)).SetWidth(width)
}
