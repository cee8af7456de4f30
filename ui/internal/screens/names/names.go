// Package names asks people what they are called.
package names

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

// Ask opens the dialog for two people, on the name of mark's player.
func Ask(n *nav.Navigator, names game.Names, mark board3d.Square, rename func(game.Names)) {
	fields := map[board3d.Square]*kit.Entry{board3d.X: kit.NewEntry(names.X, lang.Text("players.unnamed", words.Mark(board3d.X))), board3d.O: kit.NewEntry(names.O, lang.Text("players.unnamed", words.Mark(board3d.O)))}
	x, o := fields[board3d.X], fields[board3d.O]
	swap := kit.New(&kit.Button{Icon: icon.Swap, Text: lang.Text("names.swap"), OnTapped: func() {
		wasX := x.Text
		x.SetText(o.Text)
		o.SetText(wasX)
	}})
	body := kit.Column(kit.Beside(kit.Labelled("X", x), kit.Labelled("O", o)), swap, kit.Caption(lang.Text("names.about")))
	n.Ask(lang.Text("names.title"), body, lang.Text("action.save"), func() { rename(game.Names{X: x.Text, O: o.Text}) })
	fields[mark].SelectAll()
	n.Focus(fields[mark])
}

// AskOne opens the dialog for the person who plays the CPU.
func AskOne(n *nav.Navigator, name string, rename func(string)) {
	field := kit.NewEntry(name, lang.Text("players.you"))
	n.Ask(lang.Text("names.yours"), kit.Column(field), lang.Text("action.save"), func() { rename(field.Text) })
	field.SelectAll()
	n.Focus(field)
}
