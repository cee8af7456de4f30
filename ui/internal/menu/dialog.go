package menu

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/nav"
)

// open shows the menus in a dialog. Unlike Fyne's own, that answers Back, fits
// a finger, and is within a screen reader's reach.
func (b *Bar) open() {
	var titles []string
	for _, menu := range b.Main.Items {
		titles = append(titles, menu.Label)
	}
	var dialog *nav.Dialog
	var tabs *kit.Choice
	list := kit.Column()
	show := func(index int) {
		tabs.Select(index)
		list.Objects = b.groups(b.items[index])
		dialog.Refresh()
	}
	tabs = kit.NewChoice(show, titles...)
	dialog = b.nav.Notice(lang.Text("menu.main"), kit.Column(tabs.Container, list))
	dialog.Height = 600
	show(0)
}

// groups returns a block of buttons for each run of items between separators.
func (b *Bar) groups(items []Item) []fyne.CanvasObject {
	group := kit.Row()
	groups := []fyne.CanvasObject{group}
	for _, item := range items {
		if item.Label == "" {
			group = kit.Row()
			groups = append(groups, group)
			continue
		}
		button := kit.NewLink(nil, item.Label, b.nav.CloseThen(item.Do))
		if item.Ticked != nil {
			button = kit.NewCheck(item.Label, item.Ticked, button.OnTapped)
		}
		button.SetEnabled(item.Enabled == nil || item.Enabled())
		group.Add(button)
	}
	return groups
}
