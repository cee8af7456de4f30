// Package players holds the dialogs that choose, add, rename and delete this device's players.
package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

const (
	dialogWidth = 380
	rowHeight   = 52
)

// Dialogs opens the dialogs of this package.
type Dialogs struct {
	Nav   *nav.Navigator
	Store *store.Store
	// Switch makes a player the current one.
	Switch func(id string)
	// Edited is called after a player is given another name or colour.
	Edited func()
}

// Choose asks who is playing, and makes them the current player. It calls chosen with the
// current player after that, and after any player is renamed or deleted.
func (d Dialogs) Choose(chosen func(game.Person)) {
	report := func() { chosen(d.Store.Player().Person()) }
	d.openList(list{
		title:   lang.Text("players.who"),
		current: func() game.Person { return d.Store.Player().Person() },
		choose: func(person game.Person) {
			d.Switch(person.PlayerID)
			report()
		},
		changed: report,
	})
}

// Pick asks who is playing, starting from one player, and leaves the current player as it is.
// It calls picked with the answer, and again after any player is renamed or deleted.
func (d Dialogs) Pick(id string, picked func(store.Player)) {
	d.openList(list{
		title:   lang.Text("players.who"),
		current: func() game.Person { return d.Latest(id).Person() },
		choose:  func(person game.Person) { picked(d.Latest(person.PlayerID)) },
		changed: func() { picked(d.Latest(id)) },
	})
}

// Latest returns a player as they are now, or the current player if they have been deleted.
func (d Dialogs) Latest(id string) store.Player {
	for _, p := range d.Store.Players() {
		if p.ID == id {
			return p
		}
	}
	return d.Store.Player()
}

// MakeCurrent makes a player the current one, unless they already are.
func (d Dialogs) MakeCurrent(id string) {
	if id != d.Store.Player().ID {
		d.Switch(id)
	}
}

// list is a dialog that lists the players.
type list struct {
	title      string
	current    func() game.Person // is shown as chosen
	allowGuest bool
	choose     func(game.Person) // is called once the dialog has closed
	changed    func()            // is called after a player is renamed or deleted
}

func (d Dialogs) openList(l list) {
	rows := widgets.Column()
	dialog := d.Nav.Notice(l.title, rows)
	var fill func()
	fill = func() {
		rows.Objects = d.rows(l, func() {
			l.changed()
			fill()
		})
		dialog.SetWidth(dialogWidth) // which lays it out again
	}
	fill()
}

func (d Dialogs) rows(l list, edited func()) []fyne.CanvasObject {
	choose := func(person game.Person) {
		d.Nav.Close()
		l.choose(person)
	}
	var rows []fyne.CanvasObject
	for _, p := range d.Store.Players() {
		name := words.Person(p.Person())
		button := personButton(widgets.Avatar(p.Name, p.Colour), name, func() { choose(p.Person()) })
		button.Chosen = p.ID == l.current().PlayerID
		if p.Name == "" {
			button.Detail = lang.Text("players.nameless")
		}
		edit := widgets.New(&widgets.Button{
			Icon:     icon.Pencil,
			Label:    lang.Text("players.edit", lang.With{"Name": name}),
			Kind:     widgets.Flat,
			OnTapped: func() { d.edit(p, edited) },
		})
		rows = append(rows, container.NewBorder(nil, nil, nil, edit, button))
	}
	if l.allowGuest {
		avatar := widgets.Avatar("", widgets.GuestColour)
		guest := personButton(avatar, lang.Text("players.guest"), func() { choose(game.Person{}) })
		guest.Chosen = l.current().PlayerID == ""
		rows = append(rows, guest)
	}
	add := widgets.New(&widgets.Button{Icon: icon.Plus, Text: lang.Text("players.add"), OnTapped: func() {
		d.add(func(added store.Player) { choose(added.Person()) })
	}})
	return append(rows, add)
}

func personButton(avatar fyne.CanvasObject, name string, tapped func()) *widgets.Button {
	return widgets.New(&widgets.Button{
		Picture:  avatar,
		Text:     words.ShortName(name),
		Label:    name,
		Kind:     widgets.Raised,
		Form:     widgets.Strip,
		Height:   rowHeight,
		OnTapped: tapped,
	})
}
