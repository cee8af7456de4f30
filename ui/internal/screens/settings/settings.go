// Package settings is the View menu as a dialog, within a finger's reach.
package settings

import (
	"slices"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/kit"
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
	Label string
	Field func(*store.Settings) *bool
}

// Switches returns them all.
func Switches() []Switch {
	return []Switch{
		{"Hide the cube", func(s *store.Settings) *bool { return &s.HideCube }},
		{"Mute", func(s *store.Settings) *bool { return &s.Mute }},
		{"Reduce motion", func(s *store.Settings) *bool { return &s.ReduceMotion }},
		{"Help without asking", func(s *store.Settings) *bool { return &s.HelpUnasked }},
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
		tiles = append(tiles, &kit.Button{Text: theme.Title()})
	}
	themes = kit.NewTiles(2, func(i int) {
		themes.Select(i)
		prefs.ChangeSettings(func(s *store.Settings) { s.Theme = string(look.Themes()[i]) })
	}, tiles...)
	themes.Select(slices.Index(look.Themes(), look.Theme(prefs.Settings().Theme)))
	switches := kit.Column()
	for _, s := range Switches() {
		switches.Add(kit.NewCheck(s.Label, func() bool { return s.IsOn(prefs) }, func() { s.Flip(prefs) }))
	}
	n.Notice("Settings", kit.Beside(kit.Labelled("Theme", themes.Container), switches))
}
