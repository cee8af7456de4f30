package art

import (
	"math"
	"math/rand/v2"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// DrawWood paints a bare wooden board, with its top left corner at the origin.
func DrawWood(c paint.Canvas, wood *theme.Wood, width, height float64) {
	radius := min(theme.Radius, 0.12*min(width, height))
	thickness := max(1.5, min(height/120, 5))
	frontEdge := paint.Box(0, height-2*radius-thickness, width, 2*radius+thickness, radius)
	c.Fill(wood.Side, frontEdge)

	height -= thickness
	// Only the two rounded ends need smooth edges. The large part between them is filled the fast way.
	c.Fill(wood.Light, paint.Box(0, 0, width, 2*radius, radius))
	c.Fill(wood.Shade, paint.Box(0, height-2*radius, width, 2*radius, radius))
	c.FillConvex(wood.Light, wood.Shade, rectangle(0, radius, width, height-radius))
	drawGrain(c, wood, width, radius, height-radius)
}

// drawGrain draws faint, nearly level streaks between two heights. A fixed seed makes them the same every time.
func drawGrain(c paint.Canvas, wood *theme.Wood, width, top, bottom float64) {
	const margin = 2
	random := rand.New(rand.NewPCG(3, 5))
	y := top
	for y < bottom {
		start := width * (1.4*random.Float64() - 0.5)
		length := width * (0.3 + 0.6*random.Float64())
		colour := paint.Thin(wood.Side, 0.04+0.07*random.Float64())
		left := max(margin, start)
		right := min(width-margin, start+length)
		if left < right {
			pen := 0.8 + 1.6*random.Float64()
			endY := y + 3*random.Float64() - 1.5
			c.StraightLine(colour, pen, paint.P(left, y), paint.P(right, endY))
		}
		y += 2 + 7*random.Float64()
	}
}

// Ruling is the grid of lines on a wooden board.
type Ruling struct {
	Columns, Rows int         // the numbers of lines down and across
	Pitch         float64     // the distance from one line to the next
	First         paint.Point // the top left crossing
	Min, Max      paint.Point // the corners of the area to draw in; what lies outside is left out
}

// Crossing returns where two lines cross. The place gives their column and row, counted from 0.
func (r Ruling) Crossing(place paint.Point) paint.Point { return r.First.Add(place.Times(r.Pitch)) }

// Draw paints the lines and the star points.
func (r Ruling) Draw(c paint.Canvas, wood *theme.Wood) {
	// Lines that start and end on whole pixels are crisp, and all look equally thick.
	pixelsPerUnit := float64(c.Pixels(1000)) / 1000
	snap := func(x float64) float64 { return math.Round(x*pixelsPerUnit) / pixelsPerUnit }
	finePen := max(1/pixelsPerUnit, snap(min(r.Pitch/20, max(1, r.Pitch/50))))
	borderPen := finePen
	if r.Pitch > 20 {
		borderPen = max(2/pixelsPerUnit, snap(1.6*finePen))
	}

	from, to := r.extent()
	left, top := snap(from.X-finePen/2), snap(from.Y-finePen/2)
	penFor := func(line, lines int) float64 {
		if line == 0 || line == lines-1 {
			return borderPen
		}
		return finePen
	}
	for column := range r.Columns {
		pen := penFor(column, r.Columns)
		at := r.Crossing(paint.P(float64(column), 0))
		if between(at.X, from.X, to.X) {
			x := snap(at.X - pen/2)
			c.FillConvex(wood.Line, wood.Line, rectangle(x, top, x+pen, to.Y))
		}
	}
	for row := range r.Rows {
		pen := penFor(row, r.Rows)
		at := r.Crossing(paint.P(0, float64(row)))
		if between(at.Y, from.Y, to.Y) {
			y := snap(at.Y - pen/2)
			c.FillConvex(wood.Line, wood.Line, rectangle(left, y, to.X, y+pen))
		}
	}
	for _, star := range starPoints(r.Columns, r.Rows) {
		at := r.Crossing(star)
		if between(at.X, from.X, to.X) && between(at.Y, from.Y, to.Y) {
			onLines := paint.P(snap(at.X-finePen/2)+finePen/2, snap(at.Y-finePen/2)+finePen/2)
			c.Fill(wood.Line, paint.Circle(onLines, min(0.11*r.Pitch, 5)))
		}
	}
}

// extent returns the corners of the part of the grid that is drawn.
func (r Ruling) extent() (from, to paint.Point) {
	last := r.Crossing(paint.P(float64(r.Columns-1), float64(r.Rows-1)))
	from = paint.P(max(r.Min.X, r.First.X), max(r.Min.Y, r.First.Y))
	to = paint.P(min(r.Max.X, last.X), min(r.Max.Y, last.Y))
	return from, to
}

func between(x, least, most float64) bool { return least <= x && x <= most }

func rectangle(left, top, right, bottom float64) paint.Path {
	return paint.Points(left, top, right, top, right, bottom, left, bottom)
}

// starPoints returns the crossings that carry a dot to guide the eye, as on a Go board: the centre if there is
// one, and on larger boards one near each corner.
func starPoints(columns, rows int) paint.Path {
	var points paint.Path
	last := paint.P(float64(columns-1), float64(rows-1))
	if columns%2 == 1 && rows%2 == 1 {
		points = append(points, last.Times(0.5))
	}
	if min(columns, rows) >= 9 {
		near := min(3, math.Floor(min(last.X, last.Y)/4))
		far := last.Sub(paint.P(near, near))
		points = append(points, paint.Points(near, near, far.X, near, near, far.Y, far.X, far.Y)...)
	}
	return points
}
