package garden

import "tictactoe3d/ui/internal/paint"

// Bed draws a flower bed of the given size: soil, surrounded by a hedge. Beds with different seeds look different.
func Bed(c paint.Canvas, width, height, hedgeThickness float64, seed uint64) {
	bushRadius := hedgeThickness * 0.56
	// The soil reaches to the middle of the hedge.
	left, top := bushRadius, bushRadius
	right, bottom := width-bushRadius, height-bushRadius
	c.FillGradient(paint.RGB(0x8A6440), paint.RGB(0x9D774E), paint.Box(left, top, right-left, bottom-top, 0))

	bushesPerSide := max(1, int((width-2*bushRadius)/(1.25*bushRadius)))
	bushes := spaceAround(paint.Points(left, top, right, top, right, bottom, left, bottom), bushesPerSide)
	r := newRandom(seed)
	drawFoliage(c, r, bushRadius, bushes)
	for _, bush := range bushes {
		if r.oneIn(4) {
			at := bush.Add(paint.Polar(0.3*bushRadius, r.Float64()))
			drawBlossom(c, r, at, 0.36*bushRadius)
		}
	}
}

// spaceAround returns evenly spaced points along each side of a polygon.
func spaceAround(corners paint.Path, perSide int) []paint.Point {
	var points []paint.Point
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		for n := range perSide {
			points = append(points, from.Towards(to, float64(n)/float64(perSide)))
		}
	}
	return points
}
