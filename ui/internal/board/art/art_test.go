package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

const pixels = 64

// meanings has one sprite for each thing that a square can say.
var meanings = []Sprite{
	{Mark: board3d.X, Growth: Steps}, {Mark: board3d.O, Growth: Steps}, {Ghost: board3d.X}, {Ghost: board3d.O},
	{Last: true}, {Selected: true}, {Hint: true}, {Closed: true}, {Dot: true}, {ThreatX: true}, {ThreatO: true},
	{Valued: true, Verdict: engine.Unknown}, {Valued: true, Verdict: engine.Win},
	{Valued: true, Verdict: engine.Loss}, {Valued: true, Verdict: engine.Draw},
}

// grounds returns every colour that a sprite which is not winning can lie on.
func grounds(p *theme.Palette, on Ground) (colours []color.NRGBA) {
	if on == Wood {
		return []color.NRGBA{p.Wood.Light, p.Wood.Shade}
	}
	for _, tint := range p.Levels {
		for _, f := range []Face{{}, {Lit: true}, {Pointed: true}} {
			colours = append(colours, f.TileColour(p, tint))
		}
	}
	return colours
}

func over(ground color.NRGBA, s Sprite, p *theme.Palette) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, pixels, pixels))
	draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect, s.Picture(pixels, p), image.Point{}, draw.Over)
	return picture
}

// standingOut counts the pixels at which two pictures differ by 3 to 1 in lightness, whatever their hue.
// It stops at enough.
func standingOut(a, b *image.NRGBA, enough int) (count int) {
	for i := 0; i < pixels*pixels && count < enough; i++ {
		x, y := a.NRGBAAt(i%pixels, i/pixels), b.NRGBAAt(i%pixels, i/pixels)
		if x != y && paint.Contrast(x, y) >= 3 {
			count++
		}
	}
	return count
}

func eachLook(check func(theme theme.Name, p *theme.Palette, on Ground)) {
	for _, theme := range []theme.Name{theme.Light, theme.Dark, theme.HighContrast, theme.Garden} {
		check(theme, theme.Palette(0), Tile)
		check(theme, theme.Palette(0), Wood)
	}
}

func TestNothingDependsOnColourAlone(t *testing.T) {
	eachLook(func(theme theme.Name, p *theme.Palette, on Ground) {
		var pictures []*image.NRGBA
		for _, s := range meanings {
			s.On = on
			picture := over(grounds(p, on)[0], s, p)
			for i, other := range pictures {
				if n := standingOut(picture, other, 20); n < 20 {
					t.Errorf("%s: %+v and %+v differ in %d pixels", theme, s, meanings[i], n)
				}
			}
			pictures = append(pictures, picture)
		}
	})
}

func TestEveryMarkAndMarkerStandsOut(t *testing.T) {
	eachLook(func(theme theme.Name, p *theme.Palette, on Ground) {
		check := func(ground color.NRGBA, sprites ...Sprite) {
			bare := over(ground, Sprite{}, p)
			for _, s := range sprites {
				s.On = on
				if standingOut(over(ground, s, p), bare, 12) < 12 {
					t.Errorf("%s: %+v is faint on %v", theme, s, ground)
				}
			}
		}
		for _, ground := range grounds(p, on) {
			check(ground, meanings...)
		}
		if on == Tile {
			check(p.Markers.Won, meanings[0], meanings[1], Sprite{Last: true}, Sprite{Selected: true})
			for _, tint := range p.Levels {
				closed := Face{Sprite: Sprite{Closed: true}}
				check(closed.TileColour(p, tint), closed.Sprite)
			}
		}
	})
}

func TestValuesCanBeRead(t *testing.T) {
	eachLook(func(theme theme.Name, p *theme.Palette, on Ground) {
		for _, ground := range grounds(p, on) {
			for _, verdict := range []engine.Verdict{engine.Win, engine.Loss, engine.Draw} {
				if got := paint.Contrast(VerdictColour(&p.Markers, verdict), ground); got < 4.5 {
					t.Errorf("%s: a %v on %v has contrast %.2f", theme, verdict, ground, got)
				}
			}
		}
	})
}

// meanColour returns the colour of a picture between two distances from its middle, as fractions of its side.
func meanColour(picture *image.NRGBA, from, to float64) color.NRGBA {
	var red, green, blue, count int
	for i := range pixels * pixels {
		x, y := i%pixels, i/pixels
		distance := paint.P(float64(x)+0.5, float64(y)+0.5).Distance(paint.P(pixels/2, pixels/2)) / pixels
		if c := picture.NRGBAAt(x, y); from <= distance && distance <= to {
			red, green, blue, count = red+int(c.R), green+int(c.G), blue+int(c.B), count+1
		}
	}
	return color.NRGBA{R: uint8(red / count), G: uint8(green / count), B: uint8(blue / count), A: 255}
}

func TestBothSidesHaveABodyAndAnEdgeInEveryTheme(t *testing.T) {
	for _, name := range []theme.Name{theme.Light, theme.Dark, theme.HighContrast, theme.Garden} {
		p := name.Palette(0)
		for _, ground := range append(grounds(p, Tile), p.Page, p.Card, p.Wood.Light, p.Wood.Shade, p.Frame.Hole) {
			for _, mark := range []board3d.Square{board3d.X, board3d.O} {
				picture := over(ground, Sprite{On: Peg, Mark: mark, Growth: Steps}, p)
				body := meanColour(picture, 0.6*beadRadius, 0.85*beadRadius)
				edge := meanColour(picture, beadRadius-0.018, beadRadius-0.006)
				if got := max(paint.Contrast(body, ground), paint.Contrast(edge, ground)); got < 3 {
					t.Errorf("%s: %v on %v has contrast %.2f", name, mark, ground, got)
				}
				red, black := body.R > 170 && body.G < 80, max(body.R, body.G, body.B) < 70
				if red != (mark == board3d.X) || black != (mark == board3d.O) {
					t.Errorf("%s: the body of %v is %v", name, mark, body)
				}
			}
		}
	}
}

func TestARodKeepsClearOfMarksThatAreNotInItsLine(t *testing.T) {
	const pitch, rodRadius = 50, 4
	for _, shape := range []*board3d.Shape{board3d.Cube(), board3d.Qubic()} {
		scene := Scene{Shape: shape, Faces: make([]Face, shape.Cells())}
		for i := range scene.Faces {
			scene.Faces[i].Mark = board3d.O
		}
		centre := func(c board3d.Cell) paint.Point {
			p := shape.Point(c)
			return paint.P(float64(p.Column*pitch), float64(p.Level*(shape.Height()*pitch+8)+p.Row*pitch))
		}
		for _, line := range shape.Lines() {
			route := scene.route(line, pitch, 2, centre)
			for c := range board3d.Cell(shape.Cells()) {
				nearest := math.Inf(1)
				for _, at := range route {
					nearest = min(nearest, at.Distance(centre(c)))
				}
				touches := nearest < 0.93*tileMarble*pitch/2+rodRadius
				if touches != slices.Contains(line, c) {
					t.Errorf("%v: the rod of %v passes %.0f from square %d", shape, line, nearest, c)
				}
			}
		}
	}
}
