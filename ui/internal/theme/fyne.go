package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"tictactoe3d/ui/internal/paint"
)

var _ fyne.Theme = System

// Color gives Fyne's own widgets the palette's colours.
func (n Name) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	const (
		disabledFade     = 0.55 // how far disabled text is mixed towards the page
		selectionOpacity = 0.25
	)
	p := n.Palette(variant)
	switch name {
	case fynetheme.ColorNameBackground, fynetheme.ColorNameOverlayBackground, fynetheme.ColorNameDisabledButton:
		return p.Page
	case fynetheme.ColorNameButton: // so that the button for a phone's menu blends into the page
		return p.Page
	case fynetheme.ColorNameMenuBackground:
		return p.menuBackground()
	case fynetheme.ColorNameInputBackground:
		return p.Card
	case fynetheme.ColorNameForeground:
		return p.Ink
	case fynetheme.ColorNamePlaceHolder:
		return p.Muted
	case fynetheme.ColorNameDisabled:
		return paint.Mix(p.Ink, p.Page, disabledFade)
	case fynetheme.ColorNamePrimary:
		return p.Accent
	case fynetheme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case fynetheme.ColorNameFocus, fynetheme.ColorNameSelection:
		return paint.Thin(p.Accent, selectionOpacity)
	case fynetheme.ColorNameSeparator, fynetheme.ColorNameInputBorder:
		return p.Edge
	}
	if p.Dark {
		return fynetheme.DefaultTheme().Color(name, fynetheme.VariantDark)
	}
	return fynetheme.DefaultTheme().Color(name, fynetheme.VariantLight)
}

// menuBackground is lighter than a card in a dark theme. Fyne gives a menu no outline, only a shadow, and that cannot
// be seen on a dark page.
func (p *Palette) menuBackground() color.NRGBA {
	const lightening = 0.13
	if p.Dark {
		return paint.Mix(p.Card, p.Ink, lightening)
	}
	return p.Card
}

// Size gives Fyne's own widgets the game's size of text and of corners.
func (Name) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case fynetheme.SizeNameButtonRadius, fynetheme.SizeNameInputRadius:
		return Radius
	case fynetheme.SizeNameText:
		return Body
	}
	return fynetheme.DefaultTheme().Size(name)
}

// Font returns Fyne's default font.
func (Name) Font(style fyne.TextStyle) fyne.Resource {
	return fynetheme.DefaultTheme().Font(style)
}

// Icon returns Fyne's default icon. One that takes its colour from the theme is renamed for each theme, because Fyne
// caches icons by name, and would go on showing the colour of the last theme.
func (n Name) Icon(name fyne.ThemeIconName) fyne.Resource {
	icon := fynetheme.DefaultTheme().Icon(name)
	if _, themed := icon.(*fynetheme.ThemedResource); !themed {
		return icon
	}
	renamed := fyne.NewStaticResource(string(n)+icon.Name(), icon.Content())
	return fynetheme.NewThemedResource(renamed)
}
