package theme

import (
	"image/color"
	"testing"

	"tictactoe3d/ui/internal/paint"
)

// These are the contrast ratios that WCAG AA requires of text and of graphics.
const text, graphic = 4.5, 3

func TestContrast(t *testing.T) {
	type colours = []color.NRGBA
	for _, theme := range []Name{Light, Dark, HighContrast, Garden} {
		p := theme.Palette(0)
		check := func(least float64, inks colours, grounds ...color.NRGBA) {
			for _, colour := range inks {
				for _, ground := range grounds {
					if got := paint.Contrast(colour, ground); got < least {
						t.Errorf("%s: %v on %v has contrast %.2f, under %v", theme, colour, ground, got, least)
					}
				}
			}
		}
		check(text, colours{p.Ink, p.Muted, p.Warning, p.Accent, p.OnSoft}, p.Page, p.Card, p.Soft)
		check(text, colours{p.OnAccent}, p.Accent)
		check(graphic, colours{p.Focus}, p.Page, p.Card, p.Soft)
		for _, tint := range p.Levels {
			check(text, colours{tint.Label}, p.Page, p.Card, p.Soft)
			check(graphic, colours{tint.Glass}, p.Page, p.Card)
		}
		check(text, colours{p.Wood.Label}, p.Wood.Light, p.Wood.Shade)
		check(graphic, colours{p.Wood.Line}, p.Wood.Light, p.Wood.Shade)
		check(text, colours{p.Frame.Label}, p.Frame.Base)
		check(graphic, colours{p.Frame.Label}, p.Frame.Light, p.Frame.Shade)
		check(graphic, colours{p.Frame.Hole}, p.Frame.Light)
		check(text, colours{p.Markers.Good, p.Markers.Bad, p.Markers.Neutral, p.Markers.Hint}, p.Frame.Hole)
		check(graphic, colours{Red, Black, Violet}, Ivory)
		check(graphic, colours{Red}, Black)
	}
}

func TestTheDarkThemeIsDark(t *testing.T) {
	grounds := []color.NRGBA{dark.Page, dark.Card, dark.Wood.Light}
	for _, tint := range dark.Levels {
		grounds = append(grounds, tint.Face)
	}
	for _, ground := range grounds {
		if paint.Contrast(ground, White) < 7 {
			t.Errorf("%v is light", ground)
		}
	}
}
