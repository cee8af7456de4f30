package home

import (
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

const menuWidth = 300

// OpenMenu opens the short menu that Escape leads to. If quit is nil the menu has
// no Quit, which suits platforms where only the system ends an app.
func OpenMenu(n *nav.Navigator, quit func()) {
	body := widgets.Beside(
		widgets.NewLink(icon.Plus, lang.Text("action.new-game"), n.CloseThen(n.To(nav.NewGame))),
		widgets.NewLink(icon.Home, lang.Text("home.home"), n.To(nav.Home)),
		widgets.NewLink(icon.Help, lang.Text("home.help"), n.CloseThen(n.To(nav.Help))))
	if quit != nil {
		body.Add(widgets.NewLink(icon.Cross, lang.Text("home.quit"), quit))
	}
	dialog := n.Open(lang.Text("home.menu"), body, n.Close, widgets.NewPrimary(lang.Text("home.resume"), n.Close))
	dialog.SetWidth(menuWidth)
}
