package paint

import "math"

// Point is a place in a drawing, or a step from one place to another. Y grows downwards.
type Point struct{ X, Y float64 }

// P returns a Point. Its name is short because drawings need so many.
func P(x, y float64) Point { return Point{x, y} }

// Polar returns the point at a radius from the origin, and at an angle in turns clockwise from three o'clock.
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

// Dot returns the dot product. If q has length 1, that is how far p goes in its direction.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Distance returns how far p is from q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Towards returns the point a fraction of the way from p to q.
func (p Point) Towards(q Point, fraction float64) Point { return p.Add(q.Sub(p).Times(fraction)) }

// Clamp01 clamps x to the range from 0 to 1.
func Clamp01(x float64) float64 {
	switch {
	case x < 0:
		return 0
	case x > 1:
		return 1
	}
	return x
}
