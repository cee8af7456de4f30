package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/ui/internal/screens/help"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/menu"
	"tictactoe3d/ui/internal/widgets/nav"
)

// actions are what can be done on any screen. With the game's own, which are play.Actions, they are
// the list from which the menu bar, More and the Escape menu are built.
type actions struct {
	newGame, home, myGames, progress, players menu.Item
	analyse, puzzles, lesson                  menu.Item
	settings, language, help, about           menu.Item
	quit                                      menu.Item // its Do is nil where only the system ends an app
}

// actions returns them in the present language.
func (w *window) actions() actions {
	open := func(place nav.Place, label lang.ID, symbol icon.Icon) menu.Item {
		return menu.Item{Label: lang.Text(label), Icon: symbol, Do: w.nav.To(place)}
	}
	a := actions{
		newGame:  open(nav.NewGame, "action.new-game", icon.Plus),
		home:     open(nav.Home, "home.home", icon.Home),
		myGames:  open(nav.MyGames, "home.my-games", icon.List),
		progress: open(nav.Progress, "progress.title", icon.Bars),
		players:  open(nav.Players, "menu.players", icon.People),
		analyse:  open(nav.Analysis, "action.analyse", icon.Grid),
		puzzles:  open(nav.Puzzles, "puzzle.list", icon.Star),
		lesson:   open(nav.Lesson, "lesson.title", icon.Cube),
		settings: open(nav.Settings, "action.settings", icon.Sliders),
		language: open(nav.Language, "settings.choose-language", icon.Globe),
		help:     open(nav.Help, "home.help", icon.Help),
		about:    menu.Item{Label: lang.Text("about.title"), Icon: icon.Person, Do: func() { help.OpenAbout(w.nav) }},
		quit:     menu.Item{Label: lang.Text("home.quit"), Icon: icon.Cross, Do: w.quitAction(), IsQuit: true},
	}
	a.newGame.Shortcut = menu.Control(fyne.KeyN)
	a.help.Shortcut = &desktop.CustomShortcut{KeyName: fyne.KeyF1}
	a.quit.Shortcut = menu.Control(fyne.KeyQ)
	return a
}
