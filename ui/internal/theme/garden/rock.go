package garden

import "tictactoe3d/ui/internal/paint"

// Stone is the colour of a rock's face, on which the score is written.
var Stone = paint.RGB(0xC9C8C0)

// These are the parts of a rock, in a square one unit wide.
var (
	rockOutline = paint.Points(
		0.02, 0.8, 0.035, 0.4, 0.12, 0.12, 0.36, 0.02, 0.66, 0.05, 0.88, 0.14,
		0.965, 0.45, 0.975, 0.84, 0.8, 0.95, 0.5, 0.96, 0.16, 0.95,
	).Blob()
	rockFace = paint.Points(
		0.045, 0.68, 0.055, 0.36, 0.13, 0.12, 0.36, 0.02, 0.66, 0.05, 0.875, 0.14,
		0.945, 0.42, 0.945, 0.74, 0.78, 0.84, 0.5, 0.86, 0.17, 0.84,
	).Blob()
	rockCrack = paint.Points(0.74, 0.07, 0.72, 0.15, 0.745, 0.21).Curve()
	rockMoss  = paint.Points(0.1, 0.17, 0.17, 0.06, 0.31, 0.02, 0.3, 0.1, 0.23, 0.12, 0.18, 0.19).Blob()
	rockTufts = paint.Points(0.06, 0.97, 0.13, 1, 0.93, 0.99)
)

// Rock draws a boulder that fills the given size. If it is mirrored, its left and right are swapped.
func Rock(c paint.Canvas, width, height float64, mirrored bool) {
	fit := func(p paint.Path) paint.Path {
		if mirrored {
			p = p.Scaled(-1, 1).Moved(paint.P(1, 0))
		}
		return p.Scaled(width, height)
	}
	c.Fill(shadow, paint.Ellipse(paint.P(width/2, 0.9*height), width/2, 0.1*height))
	c.Fill(paint.RGB(0x8C8E8B), fit(rockOutline))
	c.FillGradient(paint.RGB(0xE4E2D8), Stone, fit(rockFace))
	c.Line(paint.RGB(0xA6A69F), 1, fit(rockCrack))
	c.Fill(paint.RGB(0x8DB560), fit(rockMoss))
	r := newRandom(5)
	for _, root := range fit(rockTufts) {
		drawTuft(c, r, leafMid, root, 0.22*height)
	}
}
