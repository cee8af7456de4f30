package menu

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
)

// dialogHeight is fixed so that the tabs stay put when another menu is chosen.
const dialogHeight = 600

// openDialog shows the menus in a dialog, with a tab for each. Unlike Fyne's menus,
// the dialog answers Back, has rows large enough for a finger, and works with a screen reader.
func (b *Bar) openDialog() {
	var titles []string
	for _, menu := range b.Main.Items {
		titles = append(titles, menu.Label)
	}
	var showMenu func(index int)
	tabs := widgets.NewChoice(func(index int) { showMenu(index) }, titles...)
	list := widgets.Column()
	dialog := b.nav.Notice(lang.Text("menu.main"), widgets.Column(tabs.Container, list))
	dialog.Height = dialogHeight
	showMenu = func(index int) {
		tabs.Select(index)
		list.Objects = b.buttonGroups(b.items[index])
		dialog.Refresh()
	}
	showMenu(0)
}

// OpenShort opens the short menu that Escape leads to, which lists items above Resume.
func (b *Bar) OpenShort(items ...Item) {
	const width = 300
	list := widgets.Beside()
	for _, item := range items {
		list.Add(b.button(item))
	}
	resume := widgets.NewPrimary(lang.Text("home.resume"), b.nav.Close)
	b.nav.Open(lang.Text("home.menu"), list, b.nav.Close, resume).SetWidth(width)
}

// buttonGroups returns a block of buttons for each run of items between separators.
func (b *Bar) buttonGroups(items []Item) []fyne.CanvasObject {
	group := widgets.Row()
	groups := []fyne.CanvasObject{group}
	for _, item := range items {
		if item.isSeparator() {
			group = widgets.Row()
			groups = append(groups, group)
		} else {
			group.Add(b.button(item))
		}
	}
	return groups
}

func (b *Bar) button(item Item) *widgets.Button {
	action := b.nav.CloseThen(item.Do)
	var button *widgets.Button
	if item.Ticked != nil {
		button = widgets.NewCheck(item.Label, item.Ticked, action)
	} else {
		button = widgets.NewLink(item.Icon, item.Label, action)
	}
	button.SetEnabled(item.IsEnabled())
	return button
}
