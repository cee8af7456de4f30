package boardscreen

import (
	"image/color"

	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// FlagLook returns the sign that stands for one of the coach's flags, with its background and text colours.
func FlagLook(flag coach.Flag) (sign string, background, text color.NRGBA) {
	switch flag {
	case coach.NoFlag:
		return "", theme.Neutral, theme.White
	case coach.FlagMissedWin:
		return "!", theme.Violet, theme.White
	case coach.FlagDoubtful:
		return "?", theme.Amber, theme.Black
	}
	return "!", theme.Red, theme.White
}

// drawFlag draws a flag's sign on a disc with a white rim, in the unit square about the origin.
func drawFlag(c paint.Canvas, flag coach.Flag) {
	sign, background, text := FlagLook(flag)
	c.Fill(theme.White, paint.Circle(paint.Point{}, 0.5))
	c.Fill(background, paint.Circle(paint.Point{}, 0.45))
	dot := paint.Circle(paint.P(0, 0.25), 0.08)
	c.Fill(text, dot)
	if sign == "?" {
		hook := paint.Points(-0.14, -0.15, -0.08, -0.26, 0.08, -0.26, 0.14, -0.13, 0.02, -0.02, 0, 0.07)
		c.Line(text, 0.11, hook.Curve())
	} else {
		bar := paint.Box(-0.07, -0.3, 0.14, 0.38, 0.07)
		c.Fill(text, bar)
	}
}
