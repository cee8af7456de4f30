package home

import (
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
)

// OpenMenu opens what Escape does. Quit is nil where the system ends an app.
func OpenMenu(n *nav.Navigator, quit func()) {
	body := kit.Column(
		kit.NewPrimary("Resume", n.Close),
		kit.NewButton("New Game", n.CloseThen(n.To(nav.NewGame))),
		kit.NewButton("Home", n.To(nav.Home)),
		kit.NewButton("Help", n.CloseThen(n.To(nav.Help))))
	if quit != nil {
		body.Add(kit.NewButton("Quit", quit))
	}
	n.Open("Menu", body, n.Close).SetWidth(300)
}
