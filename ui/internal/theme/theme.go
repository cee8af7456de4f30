// Package theme holds the game's themes: their colours, the sizes of text and spacing, and the fyne.Theme that gives
// Fyne's own widgets the same look.
//
// [Use] chooses the theme. The game's widgets read their colours from [Current] each time that they are drawn.
package theme

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Name identifies a theme, as it is stored in the settings, and implements fyne.Theme.
// A name that this release does not know behaves like System.
type Name string

// The themes. System is Light or Dark, whichever the operating system prefers.
const (
	System       Name = ""
	Light        Name = "light"
	Dark         Name = "dark"
	HighContrast Name = "contrast"
	Garden       Name = "garden"
)

// Names returns the themes in the order of the menu.
func Names() []Name {
	return []Name{System, Light, Dark, HighContrast, Garden}
}

// Palette returns the theme's colours on a system that prefers the given variant.
func (n Name) Palette(variant fyne.ThemeVariant) *Palette {
	switch n {
	case Light:
		return &light
	case Dark:
		return &dark
	case HighContrast:
		return &highContrast
	case Garden:
		return &garden
	}
	if variant == fynetheme.VariantDark {
		return &dark
	}
	return &light
}

// switchable is the only theme that Fyne is ever given; Use changes the name inside it. Calling SetTheme for each
// change would leak memory, because Fyne then parses its fonts again, and its text shaper never frees the old ones.
type switchable struct{ Name }

// Use makes a theme that of the running app. The caller must then refresh whatever is shown.
func Use(name Name) {
	settings := fyne.CurrentApp().Settings()
	if installed, ok := settings.Theme().(*switchable); ok {
		installed.Name = name
		return
	}
	settings.SetTheme(&switchable{name})
}

// Current returns the palette of the running app.
func Current() *Palette {
	settings := fyne.CurrentApp().Settings()
	name := System
	if installed, ok := settings.Theme().(*switchable); ok {
		name = installed.Name
	}
	return name.Palette(settings.ThemeVariant())
}
