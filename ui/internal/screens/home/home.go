// Package home lists what there is to do.
package home

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

// New returns the home screen, which leads back to the current game.
func New(n *nav.Navigator, current game.Record) nav.Screen {
	section := func(heading string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return kit.Column(kit.NewText(heading, kit.Style{Size: look.Small, Bold: true, Colour: kit.Muted}), kit.Row(buttons...))
	}
	link := func(text string, place nav.Place) fyne.CanvasObject { return kit.NewButton(text, n.To(place)) }
	resume := kit.NewPrimary(words.If(current.UnderWay(), "Continue", "Back to the board"), n.To(nav.Game))
	return n.PageOf(kit.NewCard("3D Tic-Tac-Toe", kit.Beside(
		kit.Column(
			section("Tic-tac-toe · "+current.Setup.Shape.String(), resume, link("New Game", nav.NewGame)),
			section("Get better", link("Learn 3D", nav.Lesson), link("Puzzles", nav.Puzzles))),
		kit.Column(
			section("Two small games", link("Die game", nav.Die), link("Guess game", nav.Guess)),
			section("Your record", link("My games", nav.MyGames), link("Statistics", nav.Statistics)))), link("Help", nav.Help)))
}
