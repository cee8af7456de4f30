package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/look"
)

// menu is the main menu, and what keeps its ticks and its greyed items true.
type menu struct {
	app  *app
	main *fyne.MainMenu
	live map[*bool]func() bool // a field of an item, and what it should be
}

func newMenu(a *app) *menu {
	m := &menu{app: a, live: map[*bool]func() bool{}}
	m.main = fyne.NewMainMenu(m.gameMenu(), m.coachMenu(), m.viewMenu(), fyne.NewMenu("Help",
		m.item("Help", nil, a.showHelp), m.item("Learn 3D", nil, a.showLesson), m.item("About", nil, a.showAbout)))
	return m
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (m *menu) gameMenu() *fyne.Menu {
	a := m.app
	items := []*fyne.MenuItem{
		m.item("New Game", control(fyne.KeyN), a.askNewGame),
		m.inGame("Undo", &fyne.ShortcutUndo{}, a.game.undo),
		m.inGame("Redo", &fyne.ShortcutRedo{}, a.game.redo),
		fyne.NewMenuItemSeparator(),
	}
	if hasFiles {
		items = append(items, m.item("Open…", control(fyne.KeyO), a.askOpen), m.when(a.showsAGame, "Save As…", control(fyne.KeyS), a.askSaveAs))
	}
	quit := fyne.NewMenuItem("Quit", a.native.Quit)
	quit.IsQuit = true
	if a.canQuit() {
		quit.Shortcut = control(fyne.KeyQ)
	}
	items = append(items,
		m.when(a.showsAGame, "Copy game", &fyne.ShortcutCopy{}, a.copyGame),
		m.item("Paste game", &fyne.ShortcutPaste{}, a.pasteGame),
		fyne.NewMenuItemSeparator(),
		m.item("Home", nil, a.showHome),
		m.item("Statistics", nil, a.showStatistics),
		m.item("Players' names…", nil, a.askNames))
	if a.canQuit() {
		items = append(items, fyne.NewMenuItemSeparator(), quit)
	}
	return fyne.NewMenu("Game", items...)
}

func (m *menu) coachMenu() *fyne.Menu {
	a, g := m.app, m.app.game
	return fyne.NewMenu("Coach",
		m.inGame("Hint", control(fyne.KeyI), g.askHint),
		m.ticked(m.inGame("Move values", nil, g.toggleValues), func() bool { return g.help.showValues }),
		m.ticked(m.inGame("Threats", control(fyne.KeyT), g.toggleThreats), func() bool { return g.help.showThreats }),
		fyne.NewMenuItemSeparator(),
		m.inGame("Review this game", control(fyne.KeyR), g.review),
		m.item("Puzzles", nil, a.showPuzzles))
}

func (m *menu) viewMenu() *fyne.Menu {
	a := m.app
	var items []*fyne.MenuItem
	for _, theme := range look.Themes() {
		choose := func() { a.changeSettings(func(s *store.Settings) { s.Theme = string(theme) }) }
		items = append(items, m.ticked(m.item(theme.Title(), nil, choose), func() bool { return a.store.Settings().Theme == string(theme) }))
	}
	return fyne.NewMenu("View", append(items, fyne.NewMenuItemSeparator(),
		m.toggle("Hide the cube", func(s *store.Settings) *bool { return &s.HideCube }),
		m.toggle("Mute", func(s *store.Settings) *bool { return &s.Mute }),
		m.toggle("Reduce motion", func(s *store.Settings) *bool { return &s.ReduceMotion }))...)
}

// item makes an entry. Fyne fires its shortcut even behind a dialog; then it
// goes to the field being typed in, if there is one.
func (m *menu) item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	canvas := m.app.window.Canvas()
	item := fyne.NewMenuItem(label, func() {
		if canvas.Overlays().Top() == nil {
			action()
		} else if field, ok := canvas.Focused().(fyne.Shortcutable); ok && shortcut != nil {
			field.TypedShortcut(m.withClipboard(shortcut))
		}
	})
	if !m.app.touch {
		item.Shortcut = shortcut
	}
	return item
}

func (m *menu) withClipboard(shortcut fyne.Shortcut) fyne.Shortcut {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		return &fyne.ShortcutCopy{Clipboard: m.app.native.Clipboard()}
	case *fyne.ShortcutPaste:
		return &fyne.ShortcutPaste{Clipboard: m.app.native.Clipboard()}
	}
	return shortcut
}

// when makes an entry that is grey unless enabled. Fyne fires the shortcuts of grey entries too.
func (m *menu) when(enabled func() bool, label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	item := m.item(label, shortcut, func() {
		if enabled() {
			action()
		}
	})
	m.live[&item.Disabled] = func() bool { return !enabled() }
	return item
}

// inGame keeps an action from changing the game while it is out of sight.
func (m *menu) inGame(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return m.when(func() bool { return m.app.screen == m.app.game }, label, shortcut, action)
}

func (m *menu) ticked(item *fyne.MenuItem, ticked func() bool) *fyne.MenuItem {
	m.live[&item.Checked] = ticked
	return item
}

func (m *menu) toggle(label string, field func(*store.Settings) *bool) *fyne.MenuItem {
	isOn := func() bool {
		settings := m.app.store.Settings()
		return *field(&settings)
	}
	return m.ticked(m.item(label, nil, func() {
		on := !isOn()
		m.app.changeSettings(func(s *store.Settings) { *field(s) = on })
	}), isOn)
}

// refresh rebuilds the menu bar, but only if an entry has changed.
func (m *menu) refresh() {
	changed := false
	for field, want := range m.live {
		changed, *field = changed || *field != want(), want()
	}
	if changed {
		m.main.Refresh()
	}
}
