package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/kit"
)

// homeScreen lists the games.
type homeScreen struct{ page }

func (a *app) showHome() {
	section := func(heading string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return kit.Column(kit.NewText(heading, kit.Style{Size: 13, Bold: true, Colour: kit.Muted}), kit.Row(buttons...))
	}
	board, resume := a.game.game.Board(), "Back to the board"
	if board.UnderWay() {
		resume = "Continue"
	}
	guess := "Guess game"
	if a.guess != nil && a.guess.underWay() {
		guess = "Continue guessing"
	}
	body := kit.Beside(
		kit.Column(
			section("Tic-tac-toe · "+board.Shape().String(), kit.NewPrimary(resume, func() { a.show(a.game) }), kit.NewButton("New Game", a.askNewGame)),
			section("Get better", kit.NewButton("Learn 3D", a.showLesson), kit.NewButton("Puzzles", a.showPuzzles))),
		kit.Column(
			section("Two small games", kit.NewButton("Die game", a.showDie), kit.NewButton(guess, a.showGuess)),
			section("Your record", kit.NewButton("Statistics", a.showStatistics), kit.NewButton("Finished games", a.showFinished))))

	buttons := []fyne.CanvasObject{kit.NewButton("Help", a.showHelp)}
	if a.canQuit() {
		buttons = append(buttons, kit.NewButton("Quit", a.native.Quit))
	}
	home := &homeScreen{newPage(a, "3D Tic-Tac-Toe", body, buttons...)}
	home.card.Emblem = appIcon(56)
	a.show(home)
}

func (a *app) homeButton() *kit.Button { return kit.NewButton("Home", a.showHome) }
