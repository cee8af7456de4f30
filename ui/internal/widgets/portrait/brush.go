package portrait

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
)

var (
	ink   = paint.RGB(0x2A2140)
	white = paint.RGB(0xFFFFFF)
	cream = paint.RGB(0xFFF3DF)
	pink  = paint.RGB(0xFF8FA8)
	gold  = paint.RGB(0xFFC933)
)

// brush paints on a canvas, in colour or in grey.
type brush struct {
	canvas paint.Canvas
	greyed bool
}

func (b brush) tone(c color.NRGBA) color.NRGBA {
	if !b.greyed {
		return c
	}
	const darkest = 110
	grey := darkest + color.GrayModel.Convert(color.NRGBA{R: c.R, G: c.G, B: c.B, A: 255}).(color.Gray).Y/2
	return color.NRGBA{R: grey, G: grey, B: grey, A: c.A}
}

func (b brush) fill(c color.NRGBA, shape paint.Path) { b.canvas.Fill(b.tone(c), shape) }

func (b brush) line(c color.NRGBA, width float64, path paint.Path) {
	b.canvas.Line(b.tone(c), width, path)
}

// solid fills a shape as if it were lit from above, inside a darker rim that sets it off from any background.
func (b brush) solid(c color.NRGBA, shape paint.Path) {
	b.line(paint.Mix(c, ink, 0.35), 0.03, append(shape, shape[0]))
	b.canvas.FillGradient(b.tone(paint.Mix(c, white, 0.25)), b.tone(paint.Mix(c, ink, 0.08)), shape)
}

// pair paints a shape and its mirror image with one of the methods above.
func pair(method func(color.NRGBA, paint.Path), c color.NRGBA, shape paint.Path) {
	method(c, shape)
	method(c, mirrored(shape))
}

func mirrored(shape paint.Path) paint.Path { return shape.Scaled(-1, 1) }

func oval(x, y, rx, ry float64) paint.Path { return paint.Ellipse(paint.P(x, y), rx, ry) }
func disc(x, y, radius float64) paint.Path { return oval(x, y, radius, radius) }
func blob(points ...float64) paint.Path    { return paint.Points(points...).Blob() }
func curve(points ...float64) paint.Path   { return paint.Points(points...).Curve() }
