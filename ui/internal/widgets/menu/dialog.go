package menu

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// open shows the menus in a dialog. Unlike Fyne's own, that answers Back, fits
// a finger, and is within a screen reader's reach.
func (b *Bar) open() {
	var titles []string
	for _, menu := range b.Main.Items {
		titles = append(titles, menu.Label)
	}
	var dialog *nav.Dialog
	var tabs *widgets.Choice
	list := widgets.Column()
	show := func(index int) {
		tabs.Select(index)
		list.Objects = b.groups(b.items[index])
		dialog.Refresh()
	}
	tabs = widgets.NewChoice(show, titles...)
	dialog = b.nav.Notice(lang.Text("menu.main"), widgets.Column(tabs.Container, list))
	dialog.Height = 600
	show(0)
}

// groups returns a block of buttons for each run of items between separators.
func (b *Bar) groups(items []Item) []fyne.CanvasObject {
	group := widgets.Row()
	groups := []fyne.CanvasObject{group}
	for _, item := range items {
		if item.Label == "" {
			group = widgets.Row()
			groups = append(groups, group)
			continue
		}
		button := widgets.NewLink(nil, item.Label, b.nav.CloseThen(item.Do))
		if item.Ticked != nil {
			button = widgets.NewCheck(item.Label, item.Ticked, button.OnTapped)
		}
		button.SetEnabled(item.Enabled == nil || item.Enabled())
		group.Add(button)
	}
	return groups
}
