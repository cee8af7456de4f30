package players

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// colourNames are for screen readers, in the order of the avatars' colours.
var colourNames = [store.Colours]lang.ID{
	"colour.violet", "colour.green", "colour.orange", "colour.blue",
	"colour.pink", "colour.teal", "colour.yellow", "colour.brown",
}

// add asks for a new player's name and colour.
func (d Dialogs) add(added func(store.Player)) {
	blank := store.Player{Colour: d.Store.FreeColour()}
	d.askDetails(lang.Text("players.add"), blank, func(name string, colour int) {
		added(d.Store.AddPlayer(name, colour))
	})
}

// edit lets a player be renamed, given another colour, or deleted.
func (d Dialogs) edit(p store.Player, changed func()) {
	extras := []fyne.CanvasObject{widgets.Caption(lang.Text("players.about-rename"))}
	// Somebody who plays alone comes here to give a name, and must not lose every game by a slip.
	if p.Name != "" || len(d.Store.Players()) > 1 {
		extras = append(extras, widgets.New(&widgets.Button{
			Icon:     icon.Bin,
			Text:     lang.Text("players.delete"),
			Kind:     widgets.Danger,
			OnTapped: func() { d.askDelete(p, changed) },
		}))
	}
	save := func(name string, colour int) {
		d.Store.RenamePlayer(p.ID, name, colour)
		d.Edited()
		changed()
	}
	d.askDetails(lang.Text("players.details"), p, save, extras...)
}

// askDetails stays open until the name is one that no other player has.
func (d Dialogs) askDetails(
	title string, p store.Player, save func(name string, colour int), extras ...fyne.CanvasObject,
) {
	field := widgets.NewEntry(p.Name, lang.Text("players.name"))
	problem := widgets.Alert("")
	colour := p.Colour
	var dialog *nav.Dialog
	showProblem := func(text string) {
		if text != problem.AccessibilityLabel() {
			problem.SetText(text)
			widgets.SetVisible(problem, text != "")
			dialog.Refresh()
		}
	}
	field.OnChanged = func(string) { showProblem("") }
	accept := func() {
		name := game.CleanName(field.Text)
		if objection := d.objection(p, name); objection != "" {
			showProblem(objection)
			d.Nav.Focus(field)
			return
		}
		d.Nav.Close()
		save(name, colour)
	}
	body := widgets.Column(field, problem, colourChoice(&colour))
	body.Objects = append(body.Objects, extras...)
	dialog = d.Nav.Open(title, body, accept,
		widgets.NewButton(lang.Text("action.cancel"), d.Nav.Close),
		widgets.NewPrimary(lang.Text("action.save"), accept))
	dialog.SetWidth(dialogWidth)
	field.SelectAll()
	d.Nav.Focus(field)
}

// objection says why a player cannot have a name, and is empty if they can.
func (d Dialogs) objection(p store.Player, name string) string {
	if p.ID != "" && name == p.Name {
		return ""
	}
	if name == "" {
		return lang.Text("players.no-name")
	}
	if other, taken := d.Store.PlayerNamed(name); taken && other.ID != p.ID {
		return lang.Text("players.taken", lang.With{"Name": words.ShortName(other.Name)})
	}
	return ""
}

func colourChoice(colour *int) fyne.CanvasObject {
	const across = 4
	var swatches []*widgets.Button
	for i, name := range colourNames {
		swatches = append(swatches, &widgets.Button{Face: widgets.Swatch(i), Label: lang.Text(name)})
	}
	var choice *widgets.Choice
	choice = widgets.NewTiles(across, func(i int) {
		*colour = i
		choice.Select(i)
	}, swatches...)
	choice.Select(*colour)
	return choice.Container
}

func (d Dialogs) askDelete(p store.Player, deleted func()) {
	title := lang.Text("players.ask-delete")
	warning := lang.Text("players.about-delete", lang.With{"Name": words.ShortName(words.Person(p.Person()))})
	d.Nav.Confirm(title, warning, lang.Text("games.delete"), func() {
		d.Nav.Close() // the dialog of that player's details
		d.Store.DeletePlayer(p.ID)
		d.Switch(d.Store.Player().ID) // in case the game on the board was theirs
		deleted()
	})
}
