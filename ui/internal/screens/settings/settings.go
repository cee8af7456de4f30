// Package settings is the View menu as a dialog, within a finger's reach.
package settings

import (
	"slices"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Store puts a change into effect at once.
type Store interface {
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
}

// Switch is a setting that is on or off.
type Switch struct {
	Label lang.ID
	Field func(*store.Settings) *bool
}

// Switches returns them all.
func Switches() []Switch {
	return []Switch{
		{"settings.hide-cube", func(s *store.Settings) *bool { return &s.HideCube }},
		{"settings.mute", func(s *store.Settings) *bool { return &s.Mute }},
		{"settings.reduce-motion", func(s *store.Settings) *bool { return &s.ReduceMotion }},
		{"settings.help-unasked", func(s *store.Settings) *bool { return &s.HelpUnasked }},
	}
}

// IsOn reports how the switch stands.
func (s Switch) IsOn(prefs Store) bool {
	settings := prefs.Settings()
	return *s.Field(&settings)
}

// Flip turns the switch the other way.
func (s Switch) Flip(prefs Store) {
	on := !s.IsOn(prefs)
	prefs.ChangeSettings(func(settings *store.Settings) { *s.Field(settings) = on })
}

// Open opens the dialog.
func Open(n *nav.Navigator, prefs Store) {
	var themes *widgets.Choice
	var tiles []*widgets.Button
	for _, name := range theme.Names() {
		tiles = append(tiles, &widgets.Button{Text: ThemeName(name)})
	}
	themes = widgets.NewTiles(2, func(i int) {
		themes.Select(i)
		prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(theme.Names()[i]) })
	}, tiles...)
	themes.Select(slices.Index(theme.Names(), theme.Name(prefs.Settings().Theme)))
	switches := widgets.Column()
	for _, s := range Switches() {
		switches.Add(widgets.NewCheck(lang.Text(s.Label), func() bool { return s.IsOn(prefs) }, func() { s.Flip(prefs) }))
	}
	switches.Add(widgets.NewLink(icon.Globe, lang.Text("settings.choose-language"), n.CloseThen(n.To(nav.Language))))
	n.Notice(lang.Text("action.settings"), widgets.Beside(widgets.Labelled(lang.Text("settings.theme"), themes.Container), switches))
}

// ThemeName returns what a theme is called.
func ThemeName(name theme.Name) string {
	return lang.Text(map[theme.Name]lang.ID{
		theme.System: "theme.system", theme.Light: "theme.light", theme.Dark: "theme.dark", theme.HighContrast: "theme.contrast", theme.Garden: "theme.garden",
	}[name])
}

// OpenLanguages offers each language under its own name, and the system's.
func OpenLanguages(n *nav.Navigator, prefs Store) {
	tags, tiles := []string{""}, []*widgets.Button{{Text: lang.Text("settings.system-language")}}
	for _, l := range lang.All() {
		tags, tiles = append(tags, l.Tag.String()), append(tiles, &widgets.Button{Text: l.Name()})
	}
	choice := widgets.NewTiles(2, func(i int) {
		n.Close()
		prefs.ChangeSettings(func(s *store.Settings) { s.Language = tags[i] })
	}, tiles...)
	choice.Select(slices.Index(tags, prefs.Settings().Language))
	n.Notice(lang.Text("settings.language"), choice.Container)
}
