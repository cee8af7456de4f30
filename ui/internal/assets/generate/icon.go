package main

import (
	"image"

	"tictactoe3d/ui/internal/ink"
)

// drawIcon draws three tinted levels with an X and an O on them. It is square
// and opaque, as iOS demands; each system rounds it in its own way.
func drawIcon() image.Image {
	const pixels = 1024
	c := ink.New(pixels, pixels).At(ink.P(pixels/2, pixels/2), pixels)
	c.Fill(ink.RGB(0xF6F3EC), ink.Box(-1, -1, 2, 2, 0))
	tints := [][2]uint32{{0xF7D08A, 0xC9962F}, {0x9FDBB2, 0x4E9E6A}, {0xA9CCF7, 0x5588CC}}
	for i, tint := range tints {
		for tile := range 9 {
			square := ink.Box(float64(tile%3)-1.45, float64(tile/3)-1.45, 0.9, 0.9, 0.16)
			square = square.Turned(0.125).Scaled(0.2, 0.085).Moved(ink.P(0, 0.24-0.19*float64(i)))
			c.Fill(ink.RGB(tint[1]), square.Moved(ink.P(0, 0.018)))
			c.Fill(ink.RGB(tint[0]), square)
		}
	}
	bead := func(at ink.Point) ink.Canvas {
		b := c.At(at, 0.34)
		b.Fill(ink.Thin(ink.RGB(0x17181C), 0.25), ink.Circle(ink.P(0, 0.04), 0.51))
		b.Fill(ink.RGB(0xFFFFFF), ink.Circle(ink.Point{}, 0.5))
		return b
	}
	x := bead(ink.P(-0.14, -0.23))
	x.Line(ink.RGB(0xD01F26), 0.15, ink.Points(-0.21, -0.21, 0.21, 0.21))
	x.Line(ink.RGB(0xD01F26), 0.15, ink.Points(0.21, -0.21, -0.21, 0.21))
	bead(ink.P(0.17, 0.16)).Line(ink.RGB(0x17181C), 0.14, ink.Circle(ink.Point{}, 0.25))
	return c.Image
}
