package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tictactoe3d/ui/internal/paint"
)

// Name is a Fyne theme, named as it is stored in the settings. A name that this
// release does not know looks like System.
type Name string

// The themes.
const (
	System       Name = ""
	Light        Name = "light"
	Dark         Name = "dark"
	HighContrast Name = "contrast"
	Garden       Name = "garden"
)

// Names returns the themes in the order of the menu.
func Names() []Name { return []Name{System, Light, Dark, HighContrast, Garden} }

// Palette returns the theme's colours on a system that prefers variant.
func (t Name) Palette(variant fyne.ThemeVariant) *Palette {
	switch {
	case t == Garden:
		return &garden
	case t == HighContrast:
		return &contrast
	case t == Dark || (t != Light && variant == theme.VariantDark):
		return &dark
	}
	return &light
}

// switchable is the one theme that Fyne is given. At each SetTheme Fyne parses its
// fonts again, and its text shaper never lets go of the old ones.
type switchable struct{ Name }

// Use makes t the theme of the running app. The caller refreshes what is shown.
func Use(t Name) {
	settings := fyne.CurrentApp().Settings()
	if current, ok := settings.Theme().(*switchable); ok {
		current.Name = t
	} else {
		settings.SetTheme(&switchable{t})
	}
}

// Current returns the palette of the running app.
func Current() *Palette {
	settings, current := fyne.CurrentApp().Settings(), System
	if s, ok := settings.Theme().(*switchable); ok {
		current = s.Name
	}
	return current.Palette(settings.ThemeVariant())
}

// Color gives Fyne's own widgets the palette's colours.
func (t Name) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	p := t.Palette(variant)
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameDisabledButton:
		return p.Page
	case theme.ColorNameButton: // a phone's menu button
		return p.Page
	case theme.ColorNameMenuBackground: // Fyne gives a menu no edge, and a shadow is lost in the dark
		if p.Dark {
			return paint.Mix(p.Card, p.Ink, 0.13)
		}
		return p.Card
	case theme.ColorNameInputBackground:
		return p.Card
	case theme.ColorNameForeground:
		return p.Ink
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return paint.Mix(p.Ink, p.Page, 0.55)
	case theme.ColorNamePrimary:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return paint.Thin(p.Accent, 0.25)
	case theme.ColorNameSeparator, theme.ColorNameInputBorder:
		return p.Edge
	}
	if p.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// Size gives Fyne's widgets the game's scale.
func (Name) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameButtonRadius, theme.SizeNameInputRadius:
		return Radius
	case theme.SizeNameText:
		return Body
	}
	return theme.DefaultTheme().Size(name)
}

// Font returns Fyne's font.
func (Name) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon returns Fyne's icon under a name of this theme's own, as Fyne keeps tinted icons by name.
func (t Name) Icon(name fyne.ThemeIconName) fyne.Resource {
	icon := theme.DefaultTheme().Icon(name)
	if _, tinted := icon.(*theme.ThemedResource); !tinted {
		return icon
	}
	return theme.NewThemedResource(fyne.NewStaticResource(string(t)+icon.Name(), icon.Content()))
}
