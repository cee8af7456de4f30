// Package settings puts the player's preferences into effect, and holds the
// dialogs that change them. The dialogs offer what the View menu does, for
// devices on which a menu bar is hard to reach.
package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Store is where the dialogs read and change the settings. In the app it is a
// [Prefs], so that each change takes effect at once.
type Store interface {
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
}

// Open opens the Settings dialog.
func Open(n *nav.Navigator, prefs Store) {
	themes := widgets.Labelled(lang.Text("settings.theme"), newThemeChoice(prefs))
	options := widgets.Column()
	for _, s := range Switches() {
		isOn := func() bool { return s.IsOn(prefs) }
		options.Add(widgets.NewCheck(lang.Text(s.Label), isOn, func() { s.Flip(prefs) }))
	}
	options.Add(widgets.NewLink(icon.Globe, lang.Text("settings.choose-language"), n.CloseThen(n.To(nav.Language))))
	n.Notice(lang.Text("action.settings"), widgets.Beside(themes, options))
}

func newThemeChoice(prefs Store) fyne.CanvasObject {
	names := theme.Names()
	var tiles []*widgets.Button
	for _, name := range names {
		tiles = append(tiles, &widgets.Button{Text: ThemeName(name)})
	}
	var choice *widgets.Choice
	choice = widgets.NewTiles(2, func(i int) {
		choice.Select(i)
		prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(names[i]) })
	}, tiles...)
	choice.Select(slices.Index(names, theme.Name(prefs.Settings().Theme)))
	return choice.Container
}

var themeLabels = map[theme.Name]lang.ID{
	theme.System:       "theme.system",
	theme.Light:        "theme.light",
	theme.Dark:         "theme.dark",
	theme.HighContrast: "theme.contrast",
	theme.Garden:       "theme.garden",
}

// ThemeName returns what a theme is called in the current language.
func ThemeName(name theme.Name) string {
	return lang.Text(themeLabels[name])
}

// OpenLanguages opens a dialog that offers the system's language, and then each
// language under its own name.
func OpenLanguages(n *nav.Navigator, prefs Store) {
	tags := []string{""} // the empty tag stands for the system's language
	tiles := []*widgets.Button{{Text: lang.Text("settings.system-language")}}
	for _, language := range lang.All() {
		tags = append(tags, language.Tag.String())
		tiles = append(tiles, &widgets.Button{Text: language.Name()})
	}
	choice := widgets.NewTiles(2, func(i int) {
		n.Close()
		prefs.ChangeSettings(func(s *store.Settings) { s.Language = tags[i] })
	}, tiles...)
	choice.Select(slices.Index(tags, prefs.Settings().Language))
	n.Notice(lang.Text("settings.language"), choice.Container)
}
