package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/screens/help"
	"tictactoe3d/ui/internal/screens/settings"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
)

func (w *window) addMenus() {
	w.menu.Clear()
	to, game, now := w.nav.To, w.play, w.play.Now()
	// The game is not to change while it is out of sight.
	inGame := func(possible func() bool) func() bool {
		return func() bool { return w.nav.Top() == game && possible() }
	}
	underWay := inGame(func() bool { return !now.Over })

	items := append([]menu.Item{
		{Label: lang.Text("action.new-game"), Shortcut: menu.Control(fyne.KeyN), Do: to(nav.NewGame)},
		{Label: lang.Text("action.undo"), Shortcut: &fyne.ShortcutUndo{}, Do: game.Undo, Enabled: inGame(func() bool { return now.CanUndo })},
		{Label: lang.Text("action.redo"), Shortcut: &fyne.ShortcutRedo{}, Do: game.Redo, Enabled: inGame(func() bool { return now.CanRedo })},
		{Label: lang.Text("menu.resign"), Do: game.Resign, Enabled: inGame(func() bool { return now.CanResign })},
		{},
	}, w.fileItems()...)
	items = append(items, menu.Item{},
		menu.Item{Label: lang.Text("home.home"), Do: to(nav.Home)}, menu.Item{Label: lang.Text("home.my-games"), Do: to(nav.MyGames)},
		menu.Item{Label: lang.Text("games.statistics"), Do: to(nav.Statistics)}, menu.Item{Label: lang.Text("menu.names"), Do: to(nav.Names)})
	if quit := w.quitter(); quit != nil {
		items = append(items, menu.Item{}, menu.Item{Label: lang.Text("home.quit"), IsQuit: true, Shortcut: menu.Control(fyne.KeyQ), Do: quit})
	}
	w.menu.Add(lang.Text("menu.game"), items...)
	w.menu.Add(lang.Text("menu.coach"), []menu.Item{
		{Label: lang.Text("action.hint"), Shortcut: menu.Control(fyne.KeyI), Do: game.Hint, Enabled: underWay},
		{Label: lang.Text("play.values"), Do: game.ToggleValues, Enabled: underWay, Ticked: game.ShowsValues},
		{Label: lang.Text("play.threats"), Shortcut: menu.Control(fyne.KeyT), Do: game.ToggleThreats, Enabled: underWay, Ticked: game.ShowsThreats},
		{},
		{Label: lang.Text("menu.review"), Shortcut: menu.Control(fyne.KeyR), Do: game.Review, Enabled: inGame(func() bool { return now.Board.Played() > 0 })},
		{Label: lang.Text("action.analyse"), Do: to(nav.Analysis)},
		{Label: lang.Text("puzzle.list"), Do: to(nav.Puzzles)},
	}...)
	w.menu.Add(lang.Text("menu.view"), w.viewItems()...)
	w.menu.Add(lang.Text("home.help"), []menu.Item{
		{Label: lang.Text("home.help"), Shortcut: &desktop.CustomShortcut{KeyName: fyne.KeyF1}, Do: to(nav.Help)}, {Label: lang.Text("lesson.title"), Do: to(nav.Lesson)}, {Label: lang.Text("about.title"), Do: func() { help.OpenAbout(w.nav) }},
	}...)
}

func (w *window) viewItems() (items []menu.Item) {
	for _, theme := range theme.Names() {
		items = append(items, menu.Item{
			Label: settings.ThemeName(theme), Ticked: func() bool { return w.prefs.Settings().Theme == string(theme) },
			Do: func() { w.prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(theme) }) },
		})
	}
	items = append(items, menu.Item{})
	for _, s := range settings.Switches() {
		items = append(items, menu.Item{Label: lang.Text(s.Label), Ticked: func() bool { return s.IsOn(w.prefs) }, Do: func() { s.Flip(w.prefs) }})
	}
	return append(items, menu.Item{}, menu.Item{Label: lang.Text("settings.choose-language"), Do: w.nav.To(nav.Language)})
}
