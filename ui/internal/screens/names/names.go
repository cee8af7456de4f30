// Package names asks two people what they are called.
package names

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
)

// Ask opens the dialog, on the name of mark's player.
func Ask(n *nav.Navigator, names game.Names, mark board3d.Square, rename func(game.Names)) {
	fields := map[board3d.Square]*kit.Entry{board3d.X: kit.NewEntry(names.X, "Player X"), board3d.O: kit.NewEntry(names.O, "Player O")}
	x, o := fields[board3d.X], fields[board3d.O]
	swap := kit.NewButton("Swap sides", func() {
		wasX := x.Text
		x.SetText(o.Text)
		o.SetText(wasX)
	})
	body := kit.Column(kit.Caption("These are used when two people play. Their score follows their names."), x, o, swap)
	n.Ask("Players' names", body, "Save", func() { rename(game.Names{X: x.Text, O: o.Text}) })
	fields[mark].SelectAll()
	n.Focus(fields[mark])
}
