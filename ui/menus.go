package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/menu"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/screens/help"
	"tictactoe3d/ui/internal/screens/settings"
)

func (w *window) addMenus() {
	to, game, now := w.nav.To, w.play, w.play.Now()
	// The game is not to change while it is out of sight.
	inGame := func(possible func() bool) func() bool {
		return func() bool { return w.nav.Top() == game && possible() }
	}
	underWay := inGame(func() bool { return !now.Over })

	items := append([]menu.Item{
		{Label: "New Game", Shortcut: menu.Control(fyne.KeyN), Do: to(nav.NewGame)},
		{Label: "Undo", Shortcut: &fyne.ShortcutUndo{}, Do: game.Undo, Enabled: inGame(func() bool { return now.CanUndo })},
		{Label: "Redo", Shortcut: &fyne.ShortcutRedo{}, Do: game.Redo, Enabled: inGame(func() bool { return now.CanRedo })},
		{Label: "Resign…", Do: game.Resign, Enabled: inGame(func() bool { return now.CanResign })},
		{},
	}, w.fileItems()...)
	items = append(items, menu.Item{},
		menu.Item{Label: "Home", Do: to(nav.Home)}, menu.Item{Label: "My games", Do: to(nav.MyGames)},
		menu.Item{Label: "Statistics", Do: to(nav.Statistics)}, menu.Item{Label: "Players' names…", Do: to(nav.Names)})
	if quit := w.quitter(); quit != nil {
		items = append(items, menu.Item{}, menu.Item{Label: "Quit", IsQuit: true, Shortcut: menu.Control(fyne.KeyQ), Do: quit})
	}
	w.menu.Add("Game", items...)
	w.menu.Add("Coach", []menu.Item{
		{Label: "Hint", Shortcut: menu.Control(fyne.KeyI), Do: game.Hint, Enabled: underWay},
		{Label: "Move values", Do: game.ToggleValues, Enabled: underWay, Ticked: game.ShowsValues},
		{Label: "Threats", Shortcut: menu.Control(fyne.KeyT), Do: game.ToggleThreats, Enabled: underWay, Ticked: game.ShowsThreats},
		{},
		{Label: "Review this game", Shortcut: menu.Control(fyne.KeyR), Do: game.Review, Enabled: inGame(func() bool { return now.Board.Played() > 0 })},
		{Label: "Puzzles", Do: to(nav.Puzzles)},
	}...)
	w.menu.Add("View", w.viewItems()...)
	w.menu.Add("Help", []menu.Item{
		{Label: "Help", Shortcut: &desktop.CustomShortcut{KeyName: fyne.KeyF1}, Do: to(nav.Help)}, {Label: "Learn 3D", Do: to(nav.Lesson)}, {Label: "About", Do: func() { help.OpenAbout(w.nav) }},
	}...)
}

func (w *window) viewItems() (items []menu.Item) {
	for _, theme := range look.Themes() {
		items = append(items, menu.Item{
			Label: theme.Title(), Ticked: func() bool { return w.prefs.Settings().Theme == string(theme) },
			Do: func() { w.prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(theme) }) },
		})
	}
	items = append(items, menu.Item{})
	for _, s := range settings.Switches() {
		items = append(items, menu.Item{Label: s.Label, Ticked: func() bool { return s.IsOn(w.prefs) }, Do: func() { s.Flip(w.prefs) }})
	}
	return items
}
