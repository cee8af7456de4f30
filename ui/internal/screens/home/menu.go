package home

import (
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
)

// OpenMenu opens what Escape does. Quit is nil where the system ends an app.
func OpenMenu(n *nav.Navigator, quit func()) {
	body := kit.Beside(
		kit.NewLink(icon.Plus, "New Game", n.CloseThen(n.To(nav.NewGame))),
		kit.NewLink(icon.Home, "Home", n.To(nav.Home)),
		kit.NewLink(icon.Help, "Help", n.CloseThen(n.To(nav.Help))))
	if quit != nil {
		body.Add(kit.NewLink(icon.Cross, "Quit", quit))
	}
	n.Open("Menu", body, n.Close, kit.NewPrimary("Resume", n.Close)).SetWidth(300)
}
