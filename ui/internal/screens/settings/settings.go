// Package settings is the View menu as a dialog, within a finger's reach.
package settings

import (
	"slices"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
)

// Prefs puts a change into effect at once.
type Prefs interface {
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
func (s Switch) IsOn(prefs Prefs) bool {
	settings := prefs.Settings()
	return *s.Field(&settings)
}

// Flip turns the switch the other way.
func (s Switch) Flip(prefs Prefs) {
	on := !s.IsOn(prefs)
	prefs.ChangeSettings(func(settings *store.Settings) { *s.Field(settings) = on })
}

// Open opens the dialog.
func Open(n *nav.Navigator, prefs Prefs) {
	var themes *kit.Choice
	var tiles []*kit.Button
	for _, theme := range look.Themes() {
		tiles = append(tiles, &kit.Button{Text: ThemeName(theme)})
	}
	themes = kit.NewTiles(2, func(i int) {
		themes.Select(i)
		prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(look.Themes()[i]) })
	}, tiles...)
	themes.Select(slices.Index(look.Themes(), look.Theme(prefs.Settings().Theme)))
	switches := kit.Column()
	for _, s := range Switches() {
		switches.Add(kit.NewCheck(lang.Text(s.Label), func() bool { return s.IsOn(prefs) }, func() { s.Flip(prefs) }))
	}
	switches.Add(kit.NewLink(icon.Globe, lang.Text("settings.choose-language"), n.CloseThen(n.To(nav.Language))))
	n.Notice(lang.Text("action.settings"), kit.Beside(kit.Labelled(lang.Text("settings.theme"), themes.Container), switches))
}

// ThemeName returns what a theme is called.
func ThemeName(theme look.Theme) string {
	return lang.Text(map[look.Theme]lang.ID{
		look.System: "theme.system", look.Light: "theme.light", look.Dark: "theme.dark", look.HighContrast: "theme.contrast", look.Garden: "theme.garden",
	}[theme])
}

// OpenLanguages offers each language under its own name, and the system's.
func OpenLanguages(n *nav.Navigator, prefs Prefs) {
	tags, tiles := []string{""}, []*kit.Button{{Text: lang.Text("settings.system-language")}}
	for _, l := range lang.All() {
		tags, tiles = append(tags, l.Tag.String()), append(tiles, &kit.Button{Text: l.Name()})
	}
	choice := kit.NewTiles(2, func(i int) {
		n.Close()
		prefs.ChangeSettings(func(s *store.Settings) { s.Language = tags[i] })
	}, tiles...)
	choice.Select(slices.Index(tags, prefs.Settings().Language))
	n.Notice(lang.Text("settings.language"), choice.Container)
}
