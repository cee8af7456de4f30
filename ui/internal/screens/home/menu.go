package home

import (
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/nav"
)

// OpenMenu opens what Escape does. Quit is nil where the system ends an app.
func OpenMenu(n *nav.Navigator, quit func()) {
	body := kit.Beside(
		kit.NewLink(icon.Plus, lang.Text("action.new-game"), n.CloseThen(n.To(nav.NewGame))),
		kit.NewLink(icon.Home, lang.Text("home.home"), n.To(nav.Home)),
		kit.NewLink(icon.Help, lang.Text("home.help"), n.CloseThen(n.To(nav.Help))))
	if quit != nil {
		body.Add(kit.NewLink(icon.Cross, lang.Text("home.quit"), quit))
	}
	n.Open(lang.Text("home.menu"), body, n.Close, kit.NewPrimary(lang.Text("home.resume"), n.Close)).SetWidth(300)
}
