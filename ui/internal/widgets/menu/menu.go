// Package menu builds the main menu, and keeps its ticks and disabled items up to date.
package menu

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Item is an action that a menu can offer. The zero value is a separator.
type Item struct {
	Label    string
	Icon     icon.Icon             // is shown in dialogs; may be nil
	Shortcut fyne.KeyboardShortcut // may be nil
	Do       func()
	IsQuit   bool        // the item works behind a dialog, and Fyne adds no Quit of its own
	Enabled  func() bool // nil for an item that is always enabled
	Ticked   func() bool // nil for an item that has no tick
}

func (item Item) isSeparator() bool { return item.Label == "" }

// IsEnabled reports whether the item can be chosen now.
func (item Item) IsEnabled() bool { return item.Enabled == nil || item.Enabled() }

// IsTicked reports whether the item is a switch that is on.
func (item Item) IsTicked() bool { return item.Ticked != nil && item.Ticked() }

// Bar is the main menu.
type Bar struct {
	Main    *fyne.MainMenu
	items   [][]Item // the items of each menu
	entries []shownItem
	canvas  fyne.Canvas
	nav     *nav.Navigator
}

// shownItem is an item and the entry in Fyne's menu that shows it.
type shownItem struct {
	item  Item
	entry *fyne.MenuItem
}

// New returns a bar with no menus.
func New(canvas fyne.Canvas, n *nav.Navigator) *Bar {
	b := &Bar{Main: fyne.NewMainMenu(), canvas: canvas, nav: n}
	b.Clear()
	return b
}

// Clear removes every menu, so that they can be added again in another language.
func (b *Bar) Clear() {
	b.Main.Items = nil
	b.items = nil
	b.entries = nil
	b.nav.SetMainMenu(b.openDialog) // this translates the menu button's label too
}

// Add appends a menu.
func (b *Bar) Add(title string, items ...Item) {
	menu := fyne.NewMenu(title)
	for _, item := range items {
		menu.Items = append(menu.Items, b.newEntry(item, items))
	}
	b.Main.Items = append(b.Main.Items, menu)
	b.items = append(b.items, items)
}

func (b *Bar) newEntry(item Item, siblings []Item) *fyne.MenuItem {
	if item.isSeparator() {
		return fyne.NewMenuItemSeparator()
	}
	entry := fyne.NewMenuItem(item.Label, func() { b.run(item) })
	entry.IsQuit = item.IsQuit
	b.addShortcut(entry, item, siblings)
	b.entries = append(b.entries, shownItem{item: item, entry: entry})
	return entry
}

// run does an item's action if it is available. Fyne fires a shortcut even when its item
// is disabled or a dialog is open; the shortcut then goes to the focused text field, if any.
func (b *Bar) run(item Item) {
	covered := b.canvas.Overlays().Top() != nil
	if item.IsQuit || (!covered && item.IsEnabled()) {
		b.nav.ActUnseen(item.Do)
		return
	}
	field, isField := b.canvas.Focused().(fyne.Shortcutable)
	if isField && item.Shortcut != nil {
		field.TypedShortcut(withClipboard(item.Shortcut))
	}
}

// Refresh updates the ticks and the disabled items. It rebuilds the bar only if one of them has changed.
func (b *Bar) Refresh() {
	changed := false
	for _, shown := range b.entries {
		disabled := !shown.item.IsEnabled()
		checked := shown.item.IsTicked()
		if shown.entry.Disabled != disabled || shown.entry.Checked != checked {
			shown.entry.Disabled = disabled
			shown.entry.Checked = checked
			changed = true
		}
	}
	if changed {
		b.Main.Refresh()
	}
}
