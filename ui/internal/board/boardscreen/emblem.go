package boardscreen

import (
	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// emblem is the picture that goes with the headline. The zero value is no picture.
type emblem struct {
	mark board3d.Square // whose turn it is, or who has won
	cup  bool           // the mark is shown on a cup, to celebrate
	tie  bool           // both marks are shown, for a drawn game
}

// draw paints the emblem in the unit square about the origin.
func (e emblem) draw(c paint.Canvas) {
	switch {
	case e.cup:
		drawRays(c)
		drawCup(c.At(paint.Point{}, 0.78), e.mark)
	case e.tie:
		boardview.DrawToken(c.At(paint.P(-0.19, -0.1), 0.62), board3d.X)
		boardview.DrawToken(c.At(paint.P(0.19, 0.1), 0.62), board3d.O)
	case e.mark != board3d.Blank:
		boardview.DrawToken(c, e.mark)
	}
}

func drawRays(c paint.Canvas) {
	const rays = 12
	for i := range rays {
		ray := append(paint.Arc(paint.Point{}, 0.5, 0, 0.5/rays), paint.Point{})
		c.Fill(paint.Thin(theme.Current().Accent, 0.16), ray.Turned((float64(i)-0.25)/rays))
	}
	for _, at := range paint.Points(-0.36, 0.2, 0.38, -0.36, -0.4, -0.36) {
		c.Fill(theme.Amber, paint.Star(at, 0.06, 0.02, 4))
	}
}

func drawCup(c paint.Canvas, winner board3d.Square) {
	shade := paint.Mix(theme.Amber, theme.GoldRim, 0.35)
	c.Line(shade, 0.06, paint.Arc(paint.P(0.27, -0.19), 0.15, -0.25, 0.25))
	c.Line(shade, 0.06, paint.Arc(paint.P(-0.27, -0.19), 0.15, 0.25, 0.75))
	c.FillGradient(shade, theme.Amber, paint.Box(-0.06, 0.1, 0.12, 0.24, 0.01))
	c.FillGradient(theme.Amber, shade, paint.Box(-0.17, 0.28, 0.34, 0.09, 0.04))
	c.Fill(theme.GoldRim, paint.Box(-0.24, 0.35, 0.48, 0.11, 0.03))
	bowl := append(paint.Arc(paint.P(0, -0.13), 0.3, 0, 0.5), paint.Points(-0.3, -0.4, 0.3, -0.4)...)
	c.FillGradient(theme.Gold, theme.Amber, bowl)
	c.FillGradient(theme.Amber, shade, paint.Box(-0.33, -0.45, 0.66, 0.08, 0.04))
	if winner != board3d.Blank {
		boardview.DrawToken(c.At(paint.P(0, -0.13), 0.32), winner)
	}
}
