package portrait

import (
	"image/color"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
)

// character is one level's head, and the places of the features that change with its mood.
type character struct {
	drawHead func(brush)
	eye      paint.Point // the right one
	mouth    float64     // how far down it is
	frown    float64     // how steeply its brows slope when it is calm; with 0 it has none
	features color.NRGBA
}

// characters grow from a chick to a lion, so that a child can tell their order. The last is a machine.
var characters = [...]character{
	player.Easy:       {drawHead: chick, eye: paint.P(0.16, 0), mouth: 0.25, features: ink},
	player.Moderate:   {drawHead: frog, eye: paint.P(0.22, -0.2), mouth: 0.17, features: ink},
	player.Hard:       {drawHead: rabbit, eye: paint.P(0.15, 0.08), mouth: 0.29, features: ink},
	player.Sharp:      {drawHead: cat, eye: paint.P(0.17, 0.02), mouth: 0.24, features: ink},
	player.Crafty:     {drawHead: fox, eye: paint.P(0.18, 0.03), mouth: 0.29, frown: 0.03, features: ink},
	player.Expert:     {drawHead: owl, eye: paint.P(0.18, 0), mouth: 0.31, features: ink},
	player.Master:     {drawHead: bear, eye: paint.P(0.17, -0.04), mouth: 0.25, frown: 0.04, features: ink},
	player.Champion:   {drawHead: lion, eye: paint.P(0.13, 0.02), mouth: 0.25, frown: 0.04, features: ink},
	player.Impossible: {drawHead: robot, eye: paint.P(0.16, 0.03), mouth: 0.21, frown: 0.06, features: glow},
}

var glow = paint.RGB(0x6FF7E8)

func chick(b brush) {
	yellow := paint.RGB(0xFFD84A)
	b.solid(yellow, oval(0, -0.35, 0.05, 0.12))
	pair(b.solid, yellow, oval(0, 0, 0.045, 0.1).Turned(0.11).Moved(paint.P(0.1, -0.32)))
	b.solid(yellow, oval(0, 0.07, 0.39, 0.37))
	pair(b.fill, paint.Thin(pink, 0.7), oval(0.25, 0.15, 0.07, 0.05))
	b.fill(paint.RGB(0xF57C1F), blob(0, 0.07, 0.08, 0.11, 0, 0.19, -0.08, 0.11))
}

func frog(b brush) {
	green := paint.RGB(0x72D05C)
	pair(b.solid, green, disc(0.22, -0.2, 0.17))
	b.solid(green, oval(0, 0.12, 0.46, 0.31))
	pair(b.fill, white, disc(0.22, -0.2, 0.12))
	pair(b.fill, paint.Thin(pink, 0.8), oval(0.3, 0.15, 0.07, 0.05))
	pair(b.fill, paint.Mix(green, ink, 0.6), disc(0.04, 0.04, 0.015))
}

func rabbit(b brush) {
	blue := paint.RGB(0x93C9FF)
	ear := func(rx, ry float64) paint.Path { return oval(0, 0, rx, ry).Turned(0.025).Moved(paint.P(0.17, -0.26)) }
	pair(b.solid, blue, ear(0.1, 0.23))
	pair(b.fill, paint.Mix(pink, white, 0.4), ear(0.05, 0.16))
	b.solid(blue, oval(0, 0.16, 0.37, 0.31))
	b.fill(white, oval(0, 0.28, 0.18, 0.14))
	b.fill(pink, oval(0, 0.2, 0.05, 0.035))
}

func cat(b brush) {
	fur := paint.RGB(0xFFA6CE)
	pair(b.solid, fur, blob(0.08, -0.2, 0.33, -0.42, 0.38, -0.36, 0.37, -0.02))
	pair(b.fill, cream, blob(0.19, -0.21, 0.32, -0.33, 0.32, -0.12))
	b.solid(fur, oval(0, 0.08, 0.42, 0.35))
	stripe := paint.Mix(fur, ink, 0.3)
	for _, x := range []float64{-0.08, 0, 0.08} {
		b.line(stripe, 0.035, paint.Points(x, -0.24, 0.8*x, -0.15))
	}
	b.fill(cream, oval(0, 0.23, 0.18, 0.13))
	b.fill(paint.RGB(0xD6457F), oval(0, 0.15, 0.05, 0.035))
	for _, whisker := range []paint.Path{paint.Points(0.26, 0.17, 0.48, 0.13), paint.Points(0.26, 0.23, 0.46, 0.27)} {
		b.line(stripe, 0.02, whisker)
		b.line(stripe, 0.02, mirrored(whisker))
	}
}

func fox(b brush) {
	fur := paint.RGB(0xFF8A36)
	pair(b.solid, fur, blob(0.07, -0.2, 0.32, -0.47, 0.38, -0.42, 0.38, -0.04))
	pair(b.fill, paint.Mix(fur, ink, 0.7), blob(0.19, -0.23, 0.32, -0.37, 0.32, -0.15))
	b.solid(fur, blob(0, -0.27, 0.32, -0.17, 0.47, 0.14, 0.25, 0.33, 0, 0.45, -0.25, 0.33, -0.47, 0.14, -0.32, -0.17))
	b.fill(cream, blob(0, 0.2, 0.2, 0.12, 0.45, 0.15, 0.24, 0.33, 0, 0.44, -0.24, 0.33, -0.45, 0.15, -0.2, 0.12))
	b.fill(ink, oval(0, 0.21, 0.055, 0.04))
}

func owl(b brush) {
	feathers := paint.RGB(0xA98BF5)
	pair(b.solid, feathers, blob(0.1, -0.27, 0.38, -0.43, 0.41, -0.37, 0.35, -0.1))
	b.solid(feathers, oval(0, 0.06, 0.42, 0.39))
	pair(b.fill, paint.Mix(feathers, ink, 0.7), disc(0.18, 0, 0.19)) // its spectacles
	pair(b.fill, cream, disc(0.18, 0, 0.155))
	b.fill(gold, blob(0, 0.1, 0.06, 0.15, 0, 0.26, -0.06, 0.15))
}

func bear(b brush) {
	fur := paint.RGB(0xC08A5B)
	pair(b.solid, fur, disc(0.31, -0.28, 0.14))
	pair(b.fill, cream, disc(0.31, -0.28, 0.07))
	b.solid(fur, oval(0, 0.05, 0.44, 0.4))
	b.fill(cream, oval(0, 0.21, 0.21, 0.17))
	b.fill(ink, oval(0, 0.13, 0.075, 0.05))
}

func lion(b brush) {
	fur := paint.RGB(0xFFC461)
	b.solid(paint.RGB(0xD2602A), paint.Star(paint.P(0, 0.04), 0.47, 0.41, 12).Blob())
	pair(b.solid, fur, disc(0.25, -0.16, 0.08))
	b.solid(fur, oval(0, 0.08, 0.31, 0.31))
	b.fill(cream, oval(0, 0.24, 0.16, 0.12))
	b.fill(ink, oval(0, 0.16, 0.055, 0.038))
	crown := paint.Points(-0.16, -0.22, -0.22, -0.46, -0.09, -0.36, 0, -0.49, 0.09, -0.36, 0.22, -0.46, 0.16, -0.22)
	b.fill(paint.Mix(gold, ink, 0.5), crown.Moved(paint.P(0, 0.34)).Scaled(1.16, 1.16).Moved(paint.P(0, -0.34)))
	b.fill(paint.Mix(gold, white, 0.2), crown)
	b.fill(paint.RGB(0xE03A5A), disc(0, -0.3, 0.035))
}

func robot(b brush) {
	steel := paint.RGB(0x8C96B8)
	b.line(steel, 0.04, paint.Points(0, -0.25, 0, -0.4))
	b.solid(paint.RGB(0xFF4D6A), disc(0, -0.42, 0.06))
	pair(b.solid, paint.Mix(steel, ink, 0.3), paint.Box(0.36, -0.05, 0.12, 0.26, 0.05))
	b.solid(steel, paint.Box(-0.4, -0.28, 0.8, 0.71, 0.18))
	b.fill(paint.RGB(0x14142B), paint.Box(-0.33, -0.2, 0.66, 0.55, 0.13))
}
