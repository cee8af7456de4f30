package newgame

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// AskNames opens the dialog in which two people give their names. The name of
// whoever plays mark is selected, ready to be typed over.
func AskNames(n *nav.Navigator, names game.Names, mark board3d.Square, rename func(game.Names)) {
	x := widgets.NewEntry(names.X, lang.Text("players.unnamed", words.Mark(board3d.X)))
	o := widgets.NewEntry(names.O, lang.Text("players.unnamed", words.Mark(board3d.O)))
	swap := widgets.New(&widgets.Button{Icon: icon.Swap, Text: lang.Text("names.swap"), OnTapped: func() {
		wasX := x.Text
		x.SetText(o.Text)
		o.SetText(wasX)
	}})
	fields := widgets.Beside(widgets.Labelled("X", x), widgets.Labelled("O", o))
	body := widgets.Column(fields, swap, widgets.Caption(lang.Text("names.about")))
	n.Ask(lang.Text("names.title"), body, lang.Text("action.save"), func() {
		rename(game.Names{X: x.Text, O: o.Text})
	})

	selected := x
	if mark == board3d.O {
		selected = o
	}
	selected.SelectAll()
	n.Focus(selected)
}

// AskName opens the dialog in which one person gives a name, to play the CPU or
// a friend on another device.
func AskName(n *nav.Navigator, name string, rename func(string)) {
	field := widgets.NewEntry(name, lang.Text("players.you"))
	n.Ask(lang.Text("names.yours"), widgets.Column(field), lang.Text("action.save"), func() { rename(field.Text) })
	field.SelectAll()
	n.Focus(field)
}
