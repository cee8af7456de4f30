package garden

import "tictactoe3d/ui/internal/paint"

// lawnDepth returns the distance from the horizon to the bottom of the window.
func (l landscape) lawnDepth() float64 {
	return l.height - l.horizon
}

func (l landscape) drawLawn(c paint.Canvas) {
	c.FillGradient(LawnFar, LawnNear, paint.Box(0, l.horizon, l.width, l.lawnDepth()+1, 0))
	r := newRandom(4)
	l.drawSunlight(c, r)
	l.drawScatteredGrass(c, r)
	l.drawSideFlowers(c, r)
	l.drawFrontGrass(c, r)
}

// drawSunlight draws rows of broad, soft patches of light. Nearer rows are thicker and further apart.
func (l landscape) drawSunlight(c paint.Canvas, r random) {
	colour := paint.Thin(paint.RGB(0xEAF5B5), 0.22)
	patch := paint.Points(-1, 0, -0.5, -0.8, 0.2, -1, 1, 0, 0.4, 0.7, -0.4, 0.9).Blob()
	for nearness := 0.06; nearness < 1; nearness = nearness*1.35 + 0.07 {
		y := l.horizon + l.lawnDepth()*nearness
		halfHeight := l.lawnDepth() * (0.012 + 0.04*nearness)
		for x := r.between(-200, 100); x < l.width; x += r.between(320, 560) {
			halfWidth := r.between(110, 220)
			centre := paint.P(x, y+r.between(-halfHeight, halfHeight))
			c.Fill(colour, patch.Scaled(halfWidth, halfHeight).Moved(centre))
		}
	}
}

// drawScatteredGrass draws faint tufts all over the lawn. Nearer ones are taller.
func (l landscape) drawScatteredGrass(c paint.Canvas, r random) {
	const areaPerTuft = 5200
	for range int(l.width * l.lawnDepth() / areaPerTuft) {
		nearness := r.between(0.04, 1)
		at := paint.P(r.between(0, l.width), l.horizon+l.lawnDepth()*nearness)
		drawTuft(c, r, paint.Thin(leafMid, 0.3), at, 5+6*nearness)
	}
}

// drawSideFlowers draws flowers down the left and right edges, if the window is wide enough for them to stay clear of
// the boards and the text.
func (l landscape) drawSideFlowers(c paint.Canvas, r random) {
	const minWidth = 700
	for y := l.horizon + 50; y < l.height; y += r.between(10, 46) {
		left := r.between(1, 11)
		right := l.width - r.between(1, 11)
		for _, x := range []float64{left, right} {
			if l.width <= minWidth || r.oneIn(3) {
				continue
			}
			drawTuft(c, r, leafMid, paint.P(x, y+11), 12)
			drawBlossom(c, r, paint.P(x, y), r.between(3.5, 5))
		}
	}
}

// drawFrontGrass draws thick grass along the bottom of the window.
func (l landscape) drawFrontGrass(c paint.Canvas, r random) {
	for x := 0.0; x < l.width; x += r.between(5, 13) {
		colour := paint.Mix(leafDark, leafLight, r.Float64())
		drawTuft(c, r, colour, paint.P(x, l.height+2), r.between(8, 16))
	}
}
