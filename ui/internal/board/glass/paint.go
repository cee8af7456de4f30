package glass

import (
	"cmp"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// painter holds what is needed to draw one picture of the cube.
type painter struct {
	Projection
	canvas  paint.Canvas
	scene   *art.Scene
	palette *theme.Palette
	pen     float64 // the width of a fine line
}

// Paint draws a scene. The marks are drawn after the plates, so that no plate covers one.
func (p Projection) Paint(c paint.Canvas, palette *theme.Palette, scene *art.Scene) {
	// A fine line is one unit wide, except on very small and very large plates.
	pen := max(0.55, min(p.plateWidth/110, 1), p.plateWidth/380)
	painter{Projection: p, canvas: c, scene: scene, palette: palette, pen: pen}.draw()
}

func (p painter) draw() {
	p.drawPosts()
	for level := p.shape.Levels() - 1; level >= 0; level-- {
		p.drawPlate(level)
	}
	for cell := range board3d.Cell(len(p.scene.Faces)) {
		p.drawHighlight(cell)
	}
	p.drawOpenLines()
	p.drawBeads()
	p.scene.DrawLinesInFront(p.canvas, p.palette, p.Bead)
}

// drawPosts joins the corners of the top and bottom plates.
func (p painter) drawPosts() {
	const frontOpacity, backOpacity = 0.26, 0.12
	bottom := p.corners(p.shape.Levels() - 1)
	for i, top := range p.corners(0) {
		opacity := frontOpacity
		if top.Y < p.frame.Top.Y {
			opacity = backOpacity
		}
		p.canvas.StraightLine(paint.Thin(p.palette.Muted, opacity), p.pen, top, bottom[i])
	}
}

func (p painter) drawPlate(level int) {
	tint := p.palette.Levels[level].Glass
	lineColour := paint.Thin(tint, 0.6)
	corners := p.corners(level)
	p.canvas.FillConvex(paint.Thin(tint, p.plateOpacity), paint.Thin(tint, p.plateOpacity+0.17), corners)

	// The edges that face the eye, which run from right to left, show the thickness of the glass.
	edgeColour := paint.Thin(tint, 0.7)
	thickness := paint.P(0, min(5*p.pen, 0.026*p.plateWidth))
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		if to.X < from.X {
			p.canvas.FillConvex(edgeColour, edgeColour, paint.Path{from, to, to.Add(thickness), from.Add(thickness)})
			p.canvas.StraightLine(lineColour, p.pen, from.Add(thickness), to.Add(thickness))
		}
	}

	// These lines divide the plate into squares.
	for i := 1; i < p.shape.Width(); i++ {
		at := float64(i)/float64(p.shape.Width()) - 0.5
		ends := p.pathOnPlate(level, paint.Points(at, -0.5, at, 0.5, -0.5, at, 0.5, at))
		p.canvas.StraightLine(lineColour, p.pen, ends[0], ends[1])
		p.canvas.StraightLine(lineColour, p.pen, ends[2], ends[3])
	}
	p.canvas.Outline(tint, 1.5*p.pen, corners)
}

// pathOnSquare projects every point of a path as At does. It overwrites the path, and returns it.
func (p painter) pathOnSquare(c board3d.Cell, path paint.Path) paint.Path {
	for i, offset := range path {
		path[i], _ = p.At(c, offset)
	}
	return path
}

// drawHighlight colours a square that is selected, won, closed or pointed at.
func (p painter) drawHighlight(c board3d.Cell) {
	face := &p.scene.Faces[c]
	if !face.Selected && !face.Won && !face.Closed && !face.Pointed {
		return
	}
	square := p.pathOnSquare(c, unitSquare())
	switch {
	case face.Selected:
		p.canvas.Fill(paint.Thin(p.palette.Accent, 0.35), square)
		p.canvas.Outline(p.palette.Ink, 2.4*p.pen, square)
	case face.Won:
		p.canvas.Fill(paint.Thin(theme.Amber, 0.35), square)
	case face.Closed:
		p.canvas.Fill(paint.Thin(p.palette.Muted, 0.2), square)
		// Three diagonal strokes hatch the square.
		hatching := paint.Points(-0.36, 0.36, 0.36, -0.36, -0.36, 0, 0, -0.36, 0, 0.36, 0.36, 0)
		for ends := range slices.Chunk(p.pathOnSquare(c, hatching), 2) {
			p.canvas.StraightLine(p.palette.Muted, 1.4*p.pen, ends[0], ends[1])
		}
	case face.Pointed:
		p.canvas.Fill(paint.Thin(p.palette.Accent, 0.25), square)
		p.canvas.Outline(p.palette.Accent, 1.5*p.pen, square)
	}
}

// ends returns the centres of a line's first and last squares.
func (p painter) ends(line board3d.Line) (from, to paint.Point) {
	from, _ = p.At(line[0], paint.Point{})
	to, _ = p.At(line[len(line)-1], paint.Point{})
	return from, to
}

func (p painter) drawOpenLines() {
	for _, line := range p.scene.Open {
		from, to := p.ends(line)
		p.canvas.StraightLine(paint.Thin(p.palette.Accent, 0.6), 1.4*p.pen, from, to)
	}
}

// drawBeads draws from the back to the front, so that nearer beads cover further ones.
func (p painter) drawBeads() {
	type bead struct {
		sprite   art.Sprite
		centre   paint.Point
		diameter float64
	}
	var beads []bead
	for c, face := range p.scene.Faces {
		if sprite := face.Bead(art.Glass); !sprite.Empty() {
			centre, diameter := p.Bead(board3d.Cell(c))
			beads = append(beads, bead{sprite, centre, diameter})
		}
	}
	slices.SortStableFunc(beads, func(a, b bead) int { return cmp.Compare(a.centre.Y, b.centre.Y) })
	for _, b := range beads {
		if b.sprite.Last {
			b.centre.Y -= b.diameter * p.scene.Falling
		}
		b.sprite.Stamp(p.canvas, p.palette, b.centre, b.diameter/art.BeadShare)
	}
}
