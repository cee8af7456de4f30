// Package paint paints smooth vector shapes into images. All the game's art is made with it.
package paint

import "math"

// Point is a place in a drawing; Y grows downwards.
type Point struct{ X, Y float64 }

// P is short for a Point, of which drawings need many.
func P(x, y float64) Point { return Point{x, y} }

// Polar returns the point at radius from the origin, turns clockwise from three o'clock.
func Polar(radius, turns float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return Point{radius * cos, radius * sin}
}

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled about the origin.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Distance returns how far p is from q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Towards returns the point a fraction of the way from p to q.
func (p Point) Towards(q Point, fraction float64) Point { return p.Add(q.Sub(p).Times(fraction)) }

// Path is a run of points. To be filled it is closed; to be stroked it is left open.
type Path []Point

// Points makes a path from x and y in turn.
func Points(coordinates ...float64) Path {
	path := make(Path, len(coordinates)/2)
	for i := range path {
		path[i] = Point{coordinates[2*i], coordinates[2*i+1]}
	}
	return path
}

// Arc runs clockwise round centre between two angles given in turns.
func Arc(centre Point, radius, from, to float64) Path {
	steps := max(2, int(math.Abs(to-from)*40))
	path := make(Path, steps+1)
	for i := range path {
		path[i] = centre.Add(Polar(radius, from+(to-from)*float64(i)/float64(steps)))
	}
	return path
}

// Circle returns a circle.
func Circle(centre Point, radius float64) Path { return Arc(centre, radius, 0, 1) }

// Ellipse returns an upright ellipse.
func Ellipse(centre Point, rx, ry float64) Path {
	return Circle(Point{}, 1).Scaled(rx, ry).Moved(centre)
}

// Box returns a rectangle with rounded corners.
func Box(x, y, width, height, radius float64) Path {
	left, top, right, bottom := x+radius, y+radius, x+width-radius, y+height-radius
	var path Path
	for i, centre := range Points(right, bottom, left, bottom, left, top, right, top) {
		path = append(path, Arc(centre, radius, float64(i)/4, float64(i+1)/4)...)
	}
	return path
}

// Star returns a star that points up.
func Star(centre Point, outer, inner float64, points int) Path {
	path := make(Path, 2*points)
	for i := range path {
		path[i] = centre.Add(Polar([]float64{outer, inner}[i%2], float64(i)/float64(len(path))-0.25))
	}
	return path
}

func (p Path) mapped(change func(Point) Point) Path {
	changed := make(Path, len(p))
	for i, point := range p {
		changed[i] = change(point)
	}
	return changed
}

// Moved returns the path moved by step.
func (p Path) Moved(step Point) Path { return p.mapped(step.Add) }

// Scaled returns the path stretched about the origin.
func (p Path) Scaled(x, y float64) Path {
	return p.mapped(func(q Point) Point { return Point{q.X * x, q.Y * y} })
}

// Turned returns the path turned clockwise about the origin.
func (p Path) Turned(turns float64) Path {
	u := Polar(1, turns)
	return p.mapped(func(q Point) Point { return Point{q.X*u.X - q.Y*u.Y, q.X*u.Y + q.Y*u.X} })
}

// Blob returns the smooth closed curve through the points.
func (p Path) Blob() Path {
	return spline(len(p), func(i int) Point { return p[(i+len(p))%len(p)] })
}

// Curve returns the smooth open curve through the points.
func (p Path) Curve() Path {
	return append(spline(len(p)-1, func(i int) Point { return p[max(0, min(i, len(p)-1))] }), p[len(p)-1])
}

// spline joins the points with Catmull-Rom segments.
func spline(segments int, at func(int) Point) Path {
	const steps = 10
	var path Path
	for i := range segments {
		a, b, c, d := at(i-1), at(i), at(i+1), at(i+2)
		out, in := b.Add(c.Sub(a).Times(1.0/6)), c.Sub(d.Sub(b).Times(1.0/6))
		for step := range steps {
			t := float64(step) / steps
			middle := out.Towards(in, t)
			path = append(path, b.Towards(out, t).Towards(middle, t).Towards(middle.Towards(in.Towards(c, t), t), t))
		}
	}
	return path
}

// Stroke returns the outline of a round pen drawn along the path, which should bend gently.
func (p Path) Stroke(width float64) Path {
	heading := func(i int) float64 {
		step := p[min(i+1, len(p)-1)].Sub(p[max(i-1, 0)])
		return math.Atan2(step.Y, step.X) / (2 * math.Pi)
	}
	last := len(p) - 1
	outline := Arc(p[0], width/2, heading(0)+0.25, heading(0)+0.75)
	for i := 1; i < last; i++ {
		outline = append(outline, p[i].Add(Polar(width/2, heading(i)-0.25)))
	}
	outline = append(outline, Arc(p[last], width/2, heading(last)-0.25, heading(last)+0.25)...)
	for i := last - 1; i > 0; i-- {
		outline = append(outline, p[i].Add(Polar(width/2, heading(i)+0.25)))
	}
	return outline
}
