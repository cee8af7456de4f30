package paint

import "math"

const quarterTurn = 0.25

// Path is a series of points joined by straight lines. Filling a path closes it; stroking it leaves it open.
// Its methods return a new path, and leave the old one as it is.
type Path []Point

// Points makes a path from pairs of coordinates: x, y, x, y and so on.
func Points(coordinates ...float64) Path {
	path := make(Path, len(coordinates)/2)
	for i := range path {
		path[i] = Point{coordinates[2*i], coordinates[2*i+1]}
	}
	return path
}

func (p Path) transformed(transform func(Point) Point) Path {
	result := make(Path, len(p))
	for i, point := range p {
		result[i] = transform(point)
	}
	return result
}

// Moved returns the path moved by step.
func (p Path) Moved(step Point) Path {
	return p.transformed(step.Add)
}

// Scaled returns the path stretched about the origin.
func (p Path) Scaled(x, y float64) Path {
	return p.transformed(func(q Point) Point {
		return Point{q.X * x, q.Y * y}
	})
}

// Turned returns the path rotated clockwise about the origin.
func (p Path) Turned(turns float64) Path {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return p.transformed(func(q Point) Point {
		return Point{q.X*cos - q.Y*sin, q.X*sin + q.Y*cos}
	})
}

// Blob returns a smooth closed curve through the path's points.
func (p Path) Blob() Path {
	return spline(len(p), func(i int) Point {
		return p[(i+len(p))%len(p)]
	})
}

// Curve returns a smooth open curve through the path's points.
func (p Path) Curve() Path {
	last := len(p) - 1
	curve := spline(last, func(i int) Point {
		return p[max(0, min(i, last))]
	})
	return append(curve, p[last])
}

// spline returns the Catmull-Rom spline from point(0) up to, but not including, point(segments).
// It also asks for the point before the first and the one after the last.
func spline(segments int, point func(i int) Point) Path {
	const stepsPerSegment = 10
	var path Path
	for i := range segments {
		// Each segment is a Bézier curve. At each end it runs parallel to the line between that end's neighbours.
		start, end := point(i), point(i+1)
		control1 := start.Add(end.Sub(point(i - 1)).Times(1.0 / 6))
		control2 := end.Sub(point(i + 2).Sub(start).Times(1.0 / 6))
		for step := range stepsPerSegment {
			path = append(path, bezier(start, control1, control2, end, float64(step)/stepsPerSegment))
		}
	}
	return path
}

// bezier returns the point at t on a cubic Bézier curve, by de Casteljau's algorithm.
func bezier(a, b, c, d Point, t float64) Point {
	ab, bc, cd := a.Towards(b, t), b.Towards(c, t), c.Towards(d, t)
	abc, bcd := ab.Towards(bc, t), bc.Towards(cd, t)
	return abc.Towards(bcd, t)
}

// Stroke returns the outline of the line that a round pen draws along the path. The path should have no sharp corners.
func (p Path) Stroke(width float64) Path {
	radius := width / 2
	last := len(p) - 1
	// The outline goes round the start, along the left side, round the end, and back along the right side.
	outline := Arc(p[0], radius, p.heading(0)+quarterTurn, p.heading(0)+3*quarterTurn)
	for i := 1; i < last; i++ {
		outline = append(outline, p[i].Add(Polar(radius, p.heading(i)-quarterTurn)))
	}
	outline = append(outline, Arc(p[last], radius, p.heading(last)-quarterTurn, p.heading(last)+quarterTurn)...)
	for i := last - 1; i > 0; i-- {
		outline = append(outline, p[i].Add(Polar(radius, p.heading(i)+quarterTurn)))
	}
	return outline
}

// heading returns the direction of the path at one of its points, in turns.
func (p Path) heading(i int) float64 {
	before := p[max(i-1, 0)]
	after := p[min(i+1, len(p)-1)]
	step := after.Sub(before)
	return math.Atan2(step.Y, step.X) / (2 * math.Pi)
}
