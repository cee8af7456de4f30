package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/screens/files"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/menu"
)

func (w *window) files() files.Files {
	return files.Files{Window: w.native, Nav: w.nav, Post: w.queue.Post, Begin: w.open}
}

func (w *window) fileItems() []menu.Item {
	f := w.files()
	source := func() files.Source {
		screen, _ := w.nav.Top().(files.Source)
		return screen
	}
	showsAGame := func() bool { return source() != nil }
	items := []menu.Item{
		{Label: lang.Text("menu.open"), Shortcut: menu.Control(fyne.KeyO), Do: f.Open},
		{Label: lang.Text("menu.save-as"), Shortcut: menu.Control(fyne.KeyS), Do: func() { f.SaveAs(source()) }, Enabled: showsAGame},
		{Label: lang.Text("menu.copy"), Shortcut: &fyne.ShortcutCopy{}, Do: func() { f.Copy(source()) }, Enabled: showsAGame},
		{Label: lang.Text("menu.paste"), Shortcut: &fyne.ShortcutPaste{}, Do: f.Paste},
	}
	if address := pageAddress(); address != "" {
		items = append(items, menu.Item{Label: lang.Text("menu.copy-link"), Do: func() { f.CopyLink(source(), address) }, Enabled: showsAGame})
	}
	return items
}
