package settings

import (
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
)

// Switch is a setting that is on or off.
type Switch struct {
	Label lang.ID
	// Field returns the address of the setting within the settings.
	Field func(*store.Settings) *bool
}

// Switches returns every switch, in the order in which the dialog and the View menu list them.
func Switches() []Switch { return switches(sound.Available) }

// switches leaves out Mute where there is no sound to turn off.
func switches(hasSound bool) []Switch {
	all := []Switch{{"settings.hide-cube", func(s *store.Settings) *bool { return &s.HideCube }}}
	if hasSound {
		all = append(all, Switch{"settings.mute", func(s *store.Settings) *bool { return &s.Mute }})
	}
	return append(all,
		Switch{"settings.reduce-motion", func(s *store.Settings) *bool { return &s.ReduceMotion }},
		Switch{"settings.help-unasked", func(s *store.Settings) *bool { return &s.HelpUnasked }})
}

// IsOn reports whether the switch is on.
func (s Switch) IsOn(prefs Store) bool {
	settings := prefs.Settings()
	return *s.Field(&settings)
}

// Flip turns the switch off if it is on, and on if it is off.
func (s Switch) Flip(prefs Store) {
	// The store applies a change again when it saves, so the change has to set
	// a value. One that negated the field could undo itself.
	on := !s.IsOn(prefs)
	prefs.ChangeSettings(func(settings *store.Settings) { *s.Field(settings) = on })
}
