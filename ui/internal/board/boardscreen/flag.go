package boardscreen

import (
	"image/color"

	"tictactoe3d/game/review"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// FlagLook returns the sign that stands for one of the coach's flags, with its background and text colours.
// As in chess, "?" marks a doubtful move and "??" a blunder.
func FlagLook(flag review.Flag) (sign string, background, text color.NRGBA) {
	switch flag {
	case review.NoFlag:
		return "", theme.Neutral, theme.White
	case review.FlagMissedWin:
		return "??", theme.Violet, theme.White
	case review.FlagDoubtful:
		return "?", theme.Amber, theme.Black
	}
	return "??", theme.Red, theme.White
}

// DrawFlag draws a flag's sign on a disc with a white rim, in the unit square about the origin.
func DrawFlag(c paint.Canvas, flag review.Flag) {
	const pitch = 0.36 // from one question mark to the next
	sign, background, text := FlagLook(flag)
	c.Fill(theme.White, paint.Circle(paint.Point{}, 0.5))
	c.Fill(background, paint.Circle(paint.Point{}, 0.45))
	hook := paint.Points(-0.11, -0.14, -0.06, -0.24, 0.06, -0.24, 0.11, -0.12, 0.02, -0.02, 0, 0.06).Curve()
	for i := range len(sign) {
		mark := c.At(paint.P(pitch*(float64(i)-float64(len(sign)-1)/2), 0), 1)
		mark.Line(text, 0.1, hook)
		mark.Fill(text, paint.Circle(paint.P(0, 0.23), 0.07))
	}
}
