package paint

import "math"

// Arc returns the part of a circle between two angles, which are in turns clockwise from three o'clock.
func Arc(centre Point, radius, from, to float64) Path {
	const stepsPerTurn = 40
	steps := max(2, int(math.Abs(to-from)*stepsPerTurn))
	path := make(Path, steps+1)
	for i := range path {
		angle := from + (to-from)*float64(i)/float64(steps)
		path[i] = centre.Add(Polar(radius, angle))
	}
	return path
}

// Circle returns a circle that runs clockwise from three o'clock.
func Circle(centre Point, radius float64) Path {
	return Arc(centre, radius, 0, 1)
}

// Ellipse returns an ellipse with a horizontal radius of rx and a vertical radius of ry.
func Ellipse(centre Point, rx, ry float64) Path {
	return Circle(Point{}, 1).Scaled(rx, ry).Moved(centre)
}

// Box returns a rectangle whose top left is at x and y, and whose corners are rounded to a radius.
func Box(x, y, width, height, radius float64) Path {
	// These give the centres of the corners' arcs.
	left, right := x+radius, x+width-radius
	top, bottom := y+radius, y+height-radius
	var path Path
	for quarter, centre := range Points(right, bottom, left, bottom, left, top, right, top) {
		path = append(path, Arc(centre, radius, float64(quarter)/4, float64(quarter+1)/4)...)
	}
	return path
}

// Star returns a star that points up. Its tips are at the outer radius, and the notches between them at the inner.
func Star(centre Point, outer, inner float64, points int) Path {
	path := make(Path, 2*points)
	for i := range path {
		radius := outer
		if i%2 == 1 {
			radius = inner
		}
		angle := float64(i)/float64(len(path)) - quarterTurn
		path[i] = centre.Add(Polar(radius, angle))
	}
	return path
}
