package menu

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
)

// Control returns the shortcut of a key with Ctrl, or with ⌘ on a Mac.
func Control(key fyne.KeyName) fyne.KeyboardShortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// addShortcut makes the item's shortcut work, and shows it in the entry.
func (b *Bar) addShortcut(entry *fyne.MenuItem, item Item, siblings []Item) {
	if item.Shortcut == nil || b.nav.Touch || belongsToBrowser(item.Shortcut) {
		return
	}
	if runtime.GOOS == "darwin" { // macOS draws the menus itself
		entry.Shortcut = item.Shortcut
		return
	}
	// Fyne would draw the shortcut too faintly to read, so it goes in the label instead.
	entry.Label = padToWidest(item.Label, siblings) + shortcutText(item.Shortcut)
	b.canvas.AddShortcut(item.Shortcut, func(fyne.Shortcut) { b.run(item) })
}

// belongsToBrowser reports whether the web build leaves a shortcut to the browser.
// It leaves all that have a modifier, except the standard ones for editing.
func belongsToBrowser(shortcut fyne.KeyboardShortcut) bool {
	_, custom := shortcut.(*desktop.CustomShortcut)
	return runtime.GOOS == "js" && custom && shortcut.Mod() != 0
}

func shortcutText(shortcut fyne.KeyboardShortcut) string {
	key := string(shortcut.Key())
	if shortcut.Mod() == 0 {
		return key
	}
	return lang.Text("menu.control", lang.With{"Key": key})
}

// padToWidest adds spaces to a label, so that the shortcuts of a menu line up in a column.
func padToWidest(label string, siblings []Item) string {
	const gap, hairSpace = "   ", "\u200A"
	var widest float32
	for _, sibling := range siblings {
		widest = max(widest, textWidth(sibling.Label))
	}
	hairWidth := textWidth("|"+hairSpace+"|") - textWidth("||")
	count := int((widest - textWidth(label)) / hairWidth)
	return label + gap + strings.Repeat(hairSpace, count)
}

func textWidth(text string) float32 {
	return fyne.MeasureText(text, theme.Body, fyne.TextStyle{}).Width
}

// withClipboard gives Copy and Paste the clipboard that a text field needs. Other shortcuts are returned as they are.
func withClipboard(shortcut fyne.Shortcut) fyne.Shortcut {
	copyText := &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
	pasteText := &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
	switch shortcut.ShortcutName() {
	case copyText.ShortcutName():
		return copyText
	case pasteText.ShortcutName():
		return pasteText
	}
	return shortcut
}
