// Package menu builds the main menu, and keeps its ticks and its greyed items true.
package menu

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Item is an entry. The zero value is a separator.
type Item struct {
	Label    string
	Shortcut fyne.KeyboardShortcut
	Do       func()
	IsQuit   bool // it works behind a dialog, and Fyne adds no Quit of its own
	// Enabled and Ticked may be nil.
	Enabled, Ticked func() bool
}

// Control returns the shortcut of a key with Ctrl, or ⌘ on a Mac.
func Control(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// Bar is the main menu.
type Bar struct {
	Main   *fyne.MainMenu
	items  [][]Item // of each menu
	canvas fyne.Canvas
	nav    *nav.Navigator
	live   map[*bool]func() bool // a field of an item, and what it should be
}

// New returns an empty bar.
func New(canvas fyne.Canvas, n *nav.Navigator) *Bar {
	b := &Bar{Main: fyne.NewMainMenu(), canvas: canvas, nav: n}
	b.Clear()
	return b
}

// Clear takes every menu away, so that they can be added in another language.
func (b *Bar) Clear() {
	b.Main.Items, b.items, b.live = nil, nil, map[*bool]func() bool{}
	b.nav.SetMainMenu(b.open)
}

// Add adds a menu.
func (b *Bar) Add(title string, items ...Item) {
	menu := fyne.NewMenu(title)
	for _, item := range items {
		entry := fyne.NewMenuItemSeparator()
		if item.Label != "" {
			entry = fyne.NewMenuItem(item.Label, func() { b.act(item) })
			entry.IsQuit = item.IsQuit
		}
		switch {
		case item.Shortcut == nil || b.nav.Touch || isTheBrowsers(item.Shortcut):
		case runtime.GOOS == "darwin":
			entry.Shortcut = item.Shortcut
		default: // Fyne would draw the shortcut at a fifth of the text's strength
			entry.Label = withKeys(item, items)
			b.canvas.AddShortcut(item.Shortcut, func(fyne.Shortcut) { b.act(item) })
		}
		if item.Enabled != nil {
			b.live[&entry.Disabled] = func() bool { return !item.Enabled() }
		}
		if item.Ticked != nil {
			b.live[&entry.Checked] = item.Ticked
		}
		menu.Items = append(menu.Items, entry)
	}
	b.Main.Items = append(b.Main.Items, menu)
	b.items = append(b.items, items)
}

// isTheBrowsers reports whether a shortcut is left to the browser, as all are but those for editing.
func isTheBrowsers(shortcut fyne.KeyboardShortcut) bool {
	_, custom := shortcut.(*desktop.CustomShortcut)
	return runtime.GOOS == "js" && custom && shortcut.Mod() != 0
}

// withKeys adds an item's shortcut to its label, in line with those of the others.
func withKeys(item Item, all []Item) string {
	width := func(text string) float32 { return fyne.MeasureText(text, theme.Body, fyne.TextStyle{}).Width }
	var widest float32
	for _, other := range all {
		widest = max(widest, width(other.Label))
	}
	const hair = "\u200A"
	label := item.Label + "   " + strings.Repeat(hair, int((widest-width(item.Label))/(width("|"+hair+"|")-width("||"))))
	if item.Shortcut.Mod() != 0 {
		return label + lang.Text("menu.control", lang.With{"Key": string(item.Shortcut.Key())})
	}
	return label + string(item.Shortcut.Key())
}

// act allows for Fyne's firing a shortcut even when its item is grey or behind a
// dialog. There it goes to the field being typed in, if there is one.
func (b *Bar) act(item Item) {
	field, typing := b.canvas.Focused().(fyne.Shortcutable)
	switch clipboard := fyne.CurrentApp().Clipboard(); {
	case item.IsQuit || (b.canvas.Overlays().Top() == nil && (item.Enabled == nil || item.Enabled())):
		b.nav.ActUnseen(item.Do)
	case !typing || item.Shortcut == nil:
	case item.Shortcut.ShortcutName() == new(fyne.ShortcutCopy).ShortcutName():
		field.TypedShortcut(&fyne.ShortcutCopy{Clipboard: clipboard})
	case item.Shortcut.ShortcutName() == new(fyne.ShortcutPaste).ShortcutName():
		field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	default:
		field.TypedShortcut(item.Shortcut)
	}
}

// Refresh rebuilds the bar, but only if an entry has changed.
func (b *Bar) Refresh() {
	changed := false
	for field, want := range b.live {
		changed, *field = changed || *field != want(), want()
	}
	if changed {
		b.Main.Refresh()
	}
}
