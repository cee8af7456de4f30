package main

import (
	"image"

	"tictactoe3d/ui/internal/paint"
)

// drawIcon draws three tinted levels with an X and an O on them. It is square
// and opaque, as iOS demands; each system rounds it in its own way.
func drawIcon() image.Image {
	const pixels = 1024
	c := paint.New(pixels, pixels).At(paint.P(pixels/2, pixels/2), pixels)
	c.Fill(paint.RGB(0xF6F3EC), paint.Box(-1, -1, 2, 2, 0))
	tints := [][2]uint32{{0xF7D08A, 0xC9962F}, {0x9FDBB2, 0x4E9E6A}, {0xA9CCF7, 0x5588CC}}
	for i, tint := range tints {
		for tile := range 9 {
			square := paint.Box(float64(tile%3)-1.45, float64(tile/3)-1.45, 0.9, 0.9, 0.16)
			square = square.Turned(0.125).Scaled(0.2, 0.085).Moved(paint.P(0, 0.24-0.19*float64(i)))
			c.Fill(paint.RGB(tint[1]), square.Moved(paint.P(0, 0.018)))
			c.Fill(paint.RGB(tint[0]), square)
		}
	}
	bead := func(at paint.Point) paint.Canvas {
		b := c.At(at, 0.34)
		b.Fill(paint.Thin(paint.RGB(0x17181C), 0.25), paint.Circle(paint.P(0, 0.04), 0.51))
		b.Fill(paint.RGB(0xFFFFFF), paint.Circle(paint.Point{}, 0.5))
		return b
	}
	x := bead(paint.P(-0.14, -0.23))
	x.Line(paint.RGB(0xD01F26), 0.15, paint.Points(-0.21, -0.21, 0.21, 0.21))
	x.Line(paint.RGB(0xD01F26), 0.15, paint.Points(0.21, -0.21, -0.21, 0.21))
	bead(paint.P(0.17, 0.16)).Line(paint.RGB(0x17181C), 0.14, paint.Circle(paint.Point{}, 0.25))
	return c.Image
}
