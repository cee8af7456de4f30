package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tictactoe3d/ui/internal/ink"
)

// Theme is a Fyne theme, named as it is stored in the settings. A name that this
// release does not know looks like System.
type Theme string

// The themes.
const (
	System       Theme = ""
	Light        Theme = "light"
	Dark         Theme = "dark"
	HighContrast Theme = "contrast"
	Garden       Theme = "garden"
)

// Themes returns the themes in the order of the menu.
func Themes() []Theme { return []Theme{System, Light, Dark, HighContrast, Garden} }

// Title returns the theme's name in the menu.
func (t Theme) Title() string {
	return map[Theme]string{
		System: "Classic, as the system", Light: "Classic light", Dark: "Classic dark",
		HighContrast: "High contrast", Garden: "Garden",
	}[t]
}

// Palette returns the theme's colours on a system that prefers variant.
func (t Theme) Palette(variant fyne.ThemeVariant) *Palette {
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

// Use makes t the theme of the running app.
func Use(t Theme) {
	if settings := fyne.CurrentApp().Settings(); settings.Theme() != t {
		settings.SetTheme(t)
	}
}

// Current returns the palette of the running app.
func Current() *Palette {
	settings := fyne.CurrentApp().Settings()
	current, _ := settings.Theme().(Theme)
	return current.Palette(settings.ThemeVariant())
}

// Color gives Fyne's own widgets the palette's colours.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	p := t.Palette(variant)
	switch name {
	case theme.ColorNameBackground, theme.ColorNameOverlayBackground, theme.ColorNameDisabledButton:
		return p.Page
	case theme.ColorNameButton, theme.ColorNameMenuBackground, theme.ColorNameInputBackground:
		return p.Card
	case theme.ColorNameForeground:
		return p.Ink
	case theme.ColorNamePlaceHolder:
		return p.Muted
	case theme.ColorNameDisabled:
		return ink.Mix(p.Ink, p.Page, 0.55)
	case theme.ColorNamePrimary:
		return p.Accent
	case theme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return ink.Thin(p.Focus, 0.25)
	case theme.ColorNameSeparator, theme.ColorNameInputBorder:
		return p.Edge
	}
	if p.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

// Size rounds Fyne's widgets more than it would.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameButtonRadius || name == theme.SizeNameInputRadius {
		return Radius
	}
	return theme.DefaultTheme().Size(name)
}

// Font returns Fyne's font.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon returns Fyne's icon.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
