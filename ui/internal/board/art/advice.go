package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// VerdictColour returns the colour in which a move's value is shown.
func VerdictColour(m *theme.Markers, v engine.Verdict) color.NRGBA {
	switch v {
	case engine.Win:
		return m.Good
	case engine.Loss:
		return m.Bad
	}
	return m.Neutral
}

// Advice returns the sprite without its mark, to be drawn on a Plate or as a Badge.
func (s Sprite) Advice(on Ground) Sprite {
	advice := Sprite{On: on, Hint: s.Hint, ThreatX: s.ThreatX, ThreatO: s.ThreatO, Valued: s.Valued, Verdict: s.Verdict}
	if on == Plate {
		advice.SignOnly, advice.Closed, advice.Dot = s.Valued, s.Closed, s.Dot
	}
	return advice
}

// BadgeMarkers are the colours on a Badge. It is ivory in every theme, so that it is never taken for a black bead.
var BadgeMarkers = &theme.Light.Palette(0).Markers

// drawBadge draws advice on a disc, which hides whatever is behind it.
func (s Sprite) drawBadge(c paint.Canvas) {
	rim := VerdictColour(BadgeMarkers, s.Verdict)
	if s.Hint {
		rim = BadgeMarkers.Hint
	}
	c.Fill(rim, circle(0.5))
	c.Fill(theme.Ivory, circle(0.455))
	s.drawAdvice(c, BadgeMarkers)
}

// drawAdvice draws what the coach says about a square: its value, a hint and any threats.
func (s Sprite) drawAdvice(c paint.Canvas, m *theme.Markers) {
	if s.hasVerdict() {
		drawVerdict(s.verdictArea(c), s.Verdict, VerdictColour(m, s.Verdict))
	} else if s.Valued {
		drawEstimateRing(c, m)
	}
	if s.Hint {
		drawStar(s.starArea(c), m.Hint)
	}
	s.drawThreats(c, m)
}

func (s Sprite) hasVerdict() bool { return s.Valued && s.Verdict != engine.Unknown }

// verdictArea returns the part of the square for a verdict's sign, which leaves room below for the number of moves.
func (s Sprite) verdictArea(c paint.Canvas) paint.Canvas {
	switch {
	case s.SignOnly:
		return scaled(c, 2.5)
	case s.On != Wood:
		return c.At(paint.P(0, -0.13), 1)
	case s.Verdict == engine.Draw:
		return c.At(paint.P(0, -0.06), 1.9) // a draw has no number
	}
	return c.At(paint.P(0, -0.22), 1.45)
}

// starArea returns the part of the square for a hint's star: the middle, or the top right corner if that is taken.
func (s Sprite) starArea(c paint.Canvas) paint.Canvas {
	corner := paint.P(0.31, -0.28)
	switch {
	case s.Mark != board3d.Blank:
		return c.At(corner, 0.7)
	case s.hasVerdict():
		return c.At(corner, 0.55)
	case s.On == Wood, s.On == Plate, s.On == Badge:
		return scaled(c, 1.4)
	}
	return c
}

// drawVerdict draws an upward arrow for a win, a downward one for a loss, and an equals sign for a draw.
func drawVerdict(c paint.Canvas, v engine.Verdict, colour color.NRGBA) {
	arrow := paint.Points(0, -0.14, 0.16, 0.12, -0.16, 0.12)
	switch v {
	case engine.Win:
		c.Fill(colour, arrow)
	case engine.Loss:
		c.Fill(colour, arrow.Turned(0.5))
	case engine.Draw:
		c.Fill(colour, paint.Box(-0.14, -0.085, 0.28, 0.06, 0.02), paint.Box(-0.14, 0.035, 0.28, 0.06, 0.02))
	}
}

// drawEstimateRing draws the dashed ring in which an estimate's rank is written.
func drawEstimateRing(c paint.Canvas, m *theme.Markers) {
	const dashes = 8
	for i := 0.0; i < dashes; i++ {
		c.Line(m.Hint, 0.06, paint.Arc(paint.Point{}, 0.38, i/dashes, (i+0.5)/dashes))
	}
}

// drawStar draws a five-pointed star. An outline rounds its points.
func drawStar(c paint.Canvas, colour color.NRGBA) {
	star := paint.Star(paint.P(0, 0.02), 0.27, 0.125, 5)
	c.Fill(colour, star)
	for i, point := range star {
		c.StraightLine(colour, 0.05, point, star[(i+1)%len(star)])
	}
}

// drawThreats draws a badge for each mark that would complete a line here. The badges run down from the top left
// corner, clear of any value, except that a single badge on an otherwise bare crossing stands in the middle.
func (s Sprite) drawThreats(c paint.Canvas, m *theme.Markers) {
	at, size := paint.P(-0.27, -0.27), 0.4
	switch {
	case s.Valued && s.On != Plate:
		at, size = paint.P(-0.32, -0.32), 0.31
	case s.On != Tile && !s.Hint && !s.Valued && s.ThreatX != s.ThreatO:
		at, size = paint.Point{}, 0.7
	case s.On != Tile && s.On != Hole:
		at, size = paint.P(-0.25, -0.25), 0.5
	}
	if s.ThreatX {
		drawThreatBadge(c.At(at, size), m, board3d.X)
		at.Y += size
	}
	if s.ThreatO {
		drawThreatBadge(c.At(at, size), m, board3d.O)
	}
}

// drawThreatBadge draws a sign on a diamond of its side's colour.
func drawThreatBadge(c paint.Canvas, m *theme.Markers, mark board3d.Square) {
	c.Fill(m.WonRim, paint.Box(-0.42, -0.42, 0.84, 0.84, 0.22).Turned(0.125))
	c.Fill(materialOf(mark).body, paint.Box(-0.35, -0.35, 0.7, 0.7, 0.16).Turned(0.125))
	strokeMark(scaled(c, 0.62), mark, theme.Ivory, 0.17)
}
