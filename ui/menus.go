package ui

import (
	"slices"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/screens/settings"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/menu"
)

var separator = []menu.Item{{}}

// addMenus fills the menu bar, which has every action. More and the Escape menu each repeat a few.
func (w *window) addMenus() {
	app, game := w.actions(), w.play.Actions()
	gameItems := slices.Concat(
		[]menu.Item{app.newGame, game.Undo, game.Redo, game.Resign}, separator,
		w.fileItems(), separator,
		[]menu.Item{app.home, app.myGames, app.progress, app.players})
	if app.quit.Do != nil {
		gameItems = append(gameItems, menu.Item{}, app.quit)
	}
	coachItems := slices.Concat(
		[]menu.Item{game.Hint, game.Values, game.Threats}, separator,
		[]menu.Item{game.Review, app.analyse, app.puzzles})

	w.menu.Clear()
	w.menu.Add(lang.Text("menu.game"), gameItems...)
	w.menu.Add(lang.Text("menu.coach"), coachItems...)
	w.menu.Add(lang.Text("menu.view"), slices.Concat(w.viewItems(), separator, []menu.Item{app.language})...)
	w.menu.Add(lang.Text("home.help"), app.help, app.lesson, app.about)
}

// openEscapeMenu offers the ways out of a screen.
func (w *window) openEscapeMenu() {
	app := w.actions()
	items := []menu.Item{app.newGame, app.home, app.help}
	if app.quit.Do != nil {
		items = append(items, app.quit)
	}
	w.menu.OpenShort(items...)
}

// moreItems follow a board screen's own actions under More.
func (w *window) moreItems() []menu.Item {
	app := w.actions()
	return []menu.Item{app.settings, app.help}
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
	return slices.Concat(themes, separator, switches)
}
