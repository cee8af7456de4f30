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

// AskNames opens the dialog for two people, on the name of mark's player.
func AskNames(n *nav.Navigator, names game.Names, mark board3d.Square, rename func(game.Names)) {
	fields := map[board3d.Square]*widgets.Entry{board3d.X: widgets.NewEntry(names.X, lang.Text("players.unnamed", words.Mark(board3d.X))), board3d.O: widgets.NewEntry(names.O, lang.Text("players.unnamed", words.Mark(board3d.O)))}
	x, o := fields[board3d.X], fields[board3d.O]
	swap := widgets.New(&widgets.Button{Icon: icon.Swap, Text: lang.Text("names.swap"), OnTapped: func() {
		wasX := x.Text
		x.SetText(o.Text)
		o.SetText(wasX)
	}})
	body := widgets.Column(widgets.Beside(widgets.Labelled("X", x), widgets.Labelled("O", o)), swap, widgets.Caption(lang.Text("names.about")))
	n.Ask(lang.Text("names.title"), body, lang.Text("action.save"), func() { rename(game.Names{X: x.Text, O: o.Text}) })
	fields[mark].SelectAll()
	n.Focus(fields[mark])
}

// AskName opens the dialog for the person who plays the CPU.
func AskName(n *nav.Navigator, name string, rename func(string)) {
	field := widgets.NewEntry(name, lang.Text("players.you"))
	n.Ask(lang.Text("names.yours"), widgets.Column(field), lang.Text("action.save"), func() { rename(field.Text) })
	field.SelectAll()
	n.Focus(field)
}
