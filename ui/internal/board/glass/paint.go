package glass

import (
	"cmp"
	"image/color"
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

// Paint draws a scene. The marks are drawn last, so that no plate or line covers one.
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
	if p.shape.Rules().Gravity {
		p.drawPegs()
	}
	p.drawOpenLines()
	p.drawTracedLines()
	p.drawWinningLines()
	p.drawBeads()
}

// drawPosts joins the corners of the top and bottom plates.
func (p painter) drawPosts() {
	const frontOpacity, backOpacity = 0.42, 0.22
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
	edgeColour := paint.Thin(tint, 0.42)
	thickness := paint.P(0, min(3.2*p.pen, 0.02*p.plateWidth))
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
	p.drawOutline(tint, 1.5*p.pen, corners)
}

func (p painter) drawOutline(colour color.NRGBA, width float64, polygon paint.Path) {
	for i, from := range polygon {
		p.canvas.StraightLine(colour, width, from, polygon[(i+1)%len(polygon)])
	}
}

// drawPegs draws a peg through each column of squares, for the beads to slide down under gravity.
func (p painter) drawPegs() {
	const tipHeight = 0.3 // above the top plate, in square widths
	colour := p.palette.Wood.Line
	perLevel := board3d.Cell(p.shape.Width() * p.shape.Width())
	firstOnBottom := perLevel * board3d.Cell(p.shape.Levels()-1)
	for c := range perLevel {
		tip, width := p.At(c, paint.Point{})
		tip.Y -= tipHeight * width
		foot, _ := p.At(firstOnBottom+c, paint.Point{})
		p.canvas.StraightLine(paint.Thin(colour, 0.5), max(p.pen, 0.05*width), tip, foot)
		p.canvas.Fill(colour, paint.Circle(tip, max(p.pen, 0.045*width)), paint.Ellipse(foot, 0.1*width, 0.045*width))
	}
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
		p.drawOutline(p.palette.Ink, 2.4*p.pen, square)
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
		p.drawOutline(p.palette.Accent, 1.5*p.pen, square)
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

func (p painter) drawTracedLines() {
	colour := p.palette.Accent
	switch {
	case p.scene.Danger && p.palette.Dark:
		colour = p.palette.Warning
	case p.scene.Danger:
		colour = theme.Red
	}
	for _, line := range p.scene.Trace {
		from, to := p.ends(line)
		p.canvas.Dashes(colour, 3*p.pen, from, to)
	}
}

func (p painter) drawWinningLines() {
	if p.scene.Struck <= 0 {
		return
	}
	width := 0.25 * p.beadSize * p.plateWidth / float64(p.shape.Width())
	for _, line := range p.scene.Won {
		from, to := p.ends(line)
		if !p.shape.Rules().MostLines {
			glow := paint.Thin(theme.Amber, 0.2)
			p.canvas.StraightLine(glow, 2.2*width, from, from.Towards(to, p.scene.Struck))
		}
		p.scene.DrawRod(p.canvas, line, width, paint.Path{from, to})
	}
}

// bead is a mark, a preview of one, or a hint, on its disc.
type bead struct {
	sprite      art.Sprite
	at          paint.Point // where it comes to rest
	squareWidth float64
	drop        float64 // how far it falls when it is played
}

// drawBeads draws from the back to the front, so that nearer beads cover further ones.
func (p painter) drawBeads() {
	var beads []bead
	for c, face := range p.scene.Faces {
		if face.Mark != board3d.Blank || face.Ghost != board3d.Blank || face.Hint {
			beads = append(beads, p.beadOn(board3d.Cell(c)))
		}
	}
	slices.SortStableFunc(beads, func(a, b bead) int { return cmp.Compare(a.at.Y, b.at.Y) })
	for _, b := range beads {
		if b.sprite.Mark != board3d.Blank {
			progress := float64(b.sprite.Growth) / art.Steps
			b.at.Y -= b.drop * (1 - progress*progress)
		}
		b.sprite.Stamp(p.canvas, p.palette, b.at, p.beadSize*b.squareWidth/art.BeadShare)
	}
}

func (p painter) beadOn(c board3d.Cell) bead {
	at, width := p.At(c, paint.Point{})
	return bead{sprite: p.scene.Faces[c].Bead(art.Glass), at: at, squareWidth: width, drop: 0.45 * width}
}
