package sidegames

import (
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// newFaceTile returns a tile that pictures one face of the die.
func newFaceTile(face int) *widgets.Button {
	const tileHeight, margin = 64, 1
	return &widgets.Button{
		Label:  lang.Text("die.face", lang.With{"Face": lang.Number(face)}),
		Height: tileHeight,
		Picture: widgets.Drawing(func(c paint.Canvas, width, height float64) {
			centre := paint.P(width/2, height/2)
			drawFace(c.At(centre, min(width, height)-2*margin), face)
		}),
	}
}

// drawFace draws a face of the die, one unit wide and centred on the origin.
func drawFace(c paint.Canvas, face int) {
	// The die's grey edge, and on it the ivory face.
	c.Fill(paint.RGB(0xB9B4A8), paint.Box(-0.5, -0.48, 1, 1, 0.2))
	c.FillGradient(theme.White, paint.RGB(0xF1EDE4), paint.Box(-0.48, -0.48, 0.96, 0.94, 0.19))

	const pipSpacing, pipRadius = 0.245, 0.088
	for _, pip := range pips(face) {
		c.Fill(theme.Black, paint.Circle(pip.Times(pipSpacing), pipRadius))
	}
}

// pips returns where a face has its pips, on a grid that runs from -1 to 1.
func pips(face int) []paint.Point {
	var all []paint.Point
	if face >= 2 {
		all = append(all, paint.P(-1, 1), paint.P(1, -1))
	}
	if face >= 4 {
		all = append(all, paint.P(-1, -1), paint.P(1, 1))
	}
	if face == 6 {
		all = append(all, paint.P(-1, 0), paint.P(1, 0))
	}
	if face%2 == 1 {
		all = append(all, paint.P(0, 0))
	}
	return all
}
