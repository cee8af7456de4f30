package portrait

import (
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
)

const penWidth = 0.032

// drawEyes paints the eyes and the brows. A thinking face looks up, and to one side as far as glance says.
func (who character) drawEyes(b brush, mood Mood, glance float64) {
	stroke := func(points ...float64) {
		path := curve(points...).Moved(who.eye)
		b.line(who.features, penWidth, path)
		b.line(who.features, penWidth, mirrored(path))
	}
	radius := 0.055
	var gaze paint.Point
	switch mood {
	case Pleased:
		stroke(-0.06, 0.02, -0.035, -0.025, 0.035, -0.025, 0.06, 0.02)
		return
	case Thinking:
		gaze = paint.P(0.025-0.06*glance, -0.03)
	case Sad:
		gaze.Y = 0.015
		stroke(-0.05, -0.12, 0.07, -0.07)
		tear := blob(0, -0.06, 0.04, 0.02, 0, 0.055, -0.04, 0.02)
		b.solid(paint.RGB(0x5DB8FF), tear.Moved(who.eye.Add(paint.P(0.06, 0.14))))
	case Surprised:
		radius = 0.068
		stroke(-0.05, -0.115, 0, -0.135, 0.05, -0.115)
	case Calm:
		if who.frown > 0 {
			stroke(-0.06, -0.08, 0.07, -0.08-who.frown)
		}
	}
	for _, x := range []float64{-who.eye.X, who.eye.X} {
		at := paint.P(x, who.eye.Y).Add(gaze)
		b.fill(who.features, paint.Ellipse(at, 0.9*radius, 1.1*radius))
		b.fill(white, disc(at.X+0.016, at.Y-0.022, 0.019))
	}
}

func (who character) drawMouth(b brush, mood Mood) {
	b.canvas = b.canvas.At(paint.P(0, who.mouth), 1)
	switch mood {
	case Calm:
		b.line(who.features, penWidth, curve(-0.08, 0, -0.03, 0.035, 0.03, 0.035, 0.08, 0))
	case Thinking:
		b.line(who.features, penWidth, paint.Points(-0.03, 0.03, 0.06, 0.01))
	case Pleased:
		b.fill(who.features, paint.Arc(paint.P(0, -0.015), 0.105, 0, 0.5))
		b.fill(pink, oval(0, 0.058, 0.05, 0.028))
	case Sad:
		b.line(who.features, penWidth, curve(-0.07, 0.05, -0.025, 0.015, 0.025, 0.015, 0.07, 0.05))
	case Surprised:
		b.fill(who.features, oval(0, 0.03, 0.04, 0.048))
	}
}

// drawThought paints a bubble, in which three dots appear one after another.
func drawThought(b brush, progress float64) {
	b.solid(white, disc(0.4, -0.22, 0.025))
	b.solid(white, paint.Box(0.12, -0.48, 0.36, 0.2, 0.1))
	for i := range 3 {
		if progress >= float64(i)/3 {
			b.fill(ink, disc(0.21+0.09*float64(i), -0.38, 0.028))
		}
	}
}

// digits are the pen strokes of each level's number, on a grid of 6 by 10.
var digits = [...][]paint.Path{
	player.Easy:     {paint.Points(1, 2, 3.6, 0), paint.Points(3.6, 0, 3.6, 10)},
	player.Moderate: {curve(0.3, 2, 3, 0, 5.6, 2.6, 3.6, 6.2, 0.3, 10), paint.Points(0.3, 10, 6, 10)},
	player.Hard: {
		curve(0.5, 1, 3, 0, 5.4, 2.2, 2.6, 4.7),
		curve(2.6, 4.7, 5.8, 7.2, 3, 10, 0.2, 8.9),
	},
	player.Sharp: {paint.Points(4.4, 0, -0.4, 7), paint.Points(-0.4, 7, 6.2, 7), paint.Points(4.4, 0, 4.4, 10)},
	player.Crafty: {
		paint.Points(5.4, 0, 1, 0),
		paint.Points(1, 0, 0.6, 4.4),
		curve(0.6, 4.4, 3.6, 4, 5.8, 7, 3.2, 10, 0.3, 9),
	},
	player.Expert:   {curve(4.8, 0, 1.4, 2.4, 0, 7), disc(3, 7, 3)},
	player.Master:   {paint.Points(0, 0, 6, 0), paint.Points(6, 0, 2, 10)},
	player.Champion: {disc(3, 2.3, 2.4), disc(3, 7.3, 2.8)},
	player.Impossible: {
		curve(1.2, 10, 4.6, 7.6, 6, 3),
		disc(3, 3, 3),
	},
}

// drawNumber paints the level's number on a badge at the bottom right.
func drawNumber(b brush, level player.Level) {
	const radius, gridUnit = 0.165, 0.0155
	centre := paint.P(0.5-radius, 0.5-radius)
	b.fill(white, paint.Circle(centre, radius))
	b.fill(ink, paint.Circle(centre, radius-0.02))
	b.canvas = b.canvas.At(centre, gridUnit).At(paint.P(-3, -5), 1)
	for _, stroke := range digits[level] {
		b.line(white, 2, stroke)
	}
}
