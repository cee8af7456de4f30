package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/screens/files"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/menu"
)

func (w *window) files() files.Files {
	return files.Files{Window: w.native, Nav: w.nav, Post: w.queue.Post, Begin: w.open, Analyse: w.openAnalysis}
}

// shownGame returns the screen if it shows a game that may be copied, and otherwise nil.
func (w *window) shownGame() files.Source {
	screen, _ := w.nav.Top().(files.Source)
	return screen
}

func (w *window) fileItems() []menu.Item {
	f := w.files()
	showsAGame := func() bool { return w.shownGame() != nil }
	saveAs := func() { f.SaveAs(w.shownGame()) }
	copyGame := func() { f.Copy(w.shownGame()) }
	items := []menu.Item{
		{Label: lang.Text("menu.open"), Shortcut: menu.Control(fyne.KeyO), Do: f.Open},
		{Label: lang.Text("menu.save-as"), Shortcut: menu.Control(fyne.KeyS), Do: saveAs, Enabled: showsAGame},
		{Label: lang.Text("menu.copy"), Shortcut: &fyne.ShortcutCopy{}, Do: copyGame, Enabled: showsAGame},
		{Label: lang.Text("menu.paste"), Shortcut: &fyne.ShortcutPaste{}, Do: f.Paste},
	}
	if address := pageAddress(); address != "" {
		copyLink := func() { f.CopyLink(w.shownGame(), address) }
		items = append(items, menu.Item{Label: lang.Text("menu.copy-link"), Do: copyLink, Enabled: showsAGame})
	}
	return items
}
