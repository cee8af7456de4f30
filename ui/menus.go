package ui

import (
	"slices"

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

var separator = []menu.Item{{}}

func (w *window) addMenus() {
	w.menu.Clear()
	gameItems := slices.Concat(w.playItems(), separator, w.fileItems(), separator, w.placeItems(), w.quitItems())
	w.menu.Add(lang.Text("menu.game"), gameItems...)
	w.menu.Add(lang.Text("menu.coach"), w.coachItems()...)
	w.menu.Add(lang.Text("menu.view"), w.viewItems()...)
	w.menu.Add(lang.Text("home.help"), w.helpItems()...)
}

// whilePlaying enables an item only while the match is on the screen, so that a game never
// changes where it cannot be seen.
func (w *window) whilePlaying(possible func() bool) func() bool {
	return func() bool { return w.nav.Top() == w.play && possible() }
}

func (w *window) playItems() []menu.Item {
	now := w.play.Now()
	canUndo := w.whilePlaying(func() bool { return now.Record.CanUndo() })
	canRedo := w.whilePlaying(func() bool { return now.Record.CanRedo() })
	return []menu.Item{
		{Label: lang.Text("action.new-game"), Shortcut: menu.Control(fyne.KeyN), Do: w.nav.To(nav.NewGame)},
		{Label: lang.Text("action.undo"), Shortcut: &fyne.ShortcutUndo{}, Do: w.play.Undo, Enabled: canUndo},
		{Label: lang.Text("action.redo"), Shortcut: &fyne.ShortcutRedo{}, Do: w.play.Redo, Enabled: canRedo},
		{Label: lang.Text("menu.resign"), Do: w.play.Resign, Enabled: w.whilePlaying(now.CanResign)},
	}
}

func (w *window) placeItems() []menu.Item {
	return []menu.Item{
		{Label: lang.Text("home.home"), Do: w.nav.To(nav.Home)},
		{Label: lang.Text("home.my-games"), Do: w.nav.To(nav.MyGames)},
		{Label: lang.Text("games.statistics"), Do: w.nav.To(nav.Statistics)},
		{Label: lang.Text("menu.players"), Do: w.nav.To(nav.Players)},
	}
}

func (w *window) quitItems() []menu.Item {
	quit := w.quitAction()
	if quit == nil {
		return nil
	}
	item := menu.Item{Label: lang.Text("home.quit"), IsQuit: true, Shortcut: menu.Control(fyne.KeyQ), Do: quit}
	return slices.Concat(separator, []menu.Item{item})
}

func (w *window) coachItems() []menu.Item {
	now := w.play.Now()
	unfinished := w.whilePlaying(func() bool { return !now.Over })
	begun := w.whilePlaying(func() bool { return now.Board.Played() > 0 })
	help := []menu.Item{
		{Label: lang.Text("action.hint"), Shortcut: menu.Control(fyne.KeyI), Do: w.play.Hint, Enabled: unfinished},
		{Label: lang.Text("play.values"), Do: w.play.ToggleValues, Enabled: unfinished, Ticked: w.play.ShowsValues},
		{
			Label:    lang.Text("play.threats"),
			Shortcut: menu.Control(fyne.KeyT),
			Do:       w.play.ToggleThreats,
			Enabled:  unfinished,
			Ticked:   w.play.ShowsThreats,
		},
	}
	study := []menu.Item{
		{Label: lang.Text("menu.review"), Shortcut: menu.Control(fyne.KeyR), Do: w.play.Review, Enabled: begun},
		{Label: lang.Text("action.analyse"), Do: w.nav.To(nav.Analysis)},
		{Label: lang.Text("puzzle.list"), Do: w.nav.To(nav.Puzzles)},
	}
	return slices.Concat(help, separator, study)
}

func (w *window) viewItems() []menu.Item {
	var themes, switches []menu.Item
	for _, name := range theme.Names() {
		themes = append(themes, menu.Item{
			Label:  settings.ThemeName(name),
			Ticked: func() bool { return w.prefs.Settings().Theme == string(name) },
			Do:     func() { w.prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(name) }) },
		})
	}
	for _, setting := range settings.Switches() {
		switches = append(switches, menu.Item{
			Label:  lang.Text(setting.Label),
			Ticked: func() bool { return setting.IsOn(w.prefs) },
			Do:     func() { setting.Flip(w.prefs) },
		})
	}
	language := []menu.Item{{Label: lang.Text("settings.choose-language"), Do: w.nav.To(nav.Language)}}
	return slices.Concat(themes, separator, switches, separator, language)
}

func (w *window) helpItems() []menu.Item {
	f1 := &desktop.CustomShortcut{KeyName: fyne.KeyF1}
	return []menu.Item{
		{Label: lang.Text("home.help"), Shortcut: f1, Do: w.nav.To(nav.Help)},
		{Label: lang.Text("lesson.title"), Do: w.nav.To(nav.Lesson)},
		{Label: lang.Text("about.title"), Do: func() { help.OpenAbout(w.nav) }},
	}
}
