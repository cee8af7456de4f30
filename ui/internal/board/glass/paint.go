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

type painter struct {
	Projection
	canvas  paint.Canvas
	scene   *art.Scene
	palette *theme.Palette
	pen     float64 // the width of a fine line
}

// Paint draws a scene. The marks come last, so that no plate or line covers one.
func (p Projection) Paint(c paint.Canvas, palette *theme.Palette, scene *art.Scene) {
	a := painter{p, c, scene, palette, max(0.55, min(p.width/110, 1), p.width/380)}
	a.posts()
	for level := p.shape.Levels() - 1; level >= 0; level-- {
		a.plate(level)
	}
	for cell := range board3d.Cell(len(scene.Faces)) {
		a.square(cell)
	}
	if p.shape.Rules().Gravity {
		a.pegs()
	}
	a.lines()
	a.beads()
}

func (a painter) posts() {
	bottom := a.corners(a.shape.Levels() - 1)
	for i, top := range a.corners(0) {
		opacity := 0.42
		if top.Y < a.frame.Top.Y {
			opacity = 0.22 // at the back
		}
		a.canvas.Rule(paint.Thin(a.palette.Muted, opacity), a.pen, top, bottom[i])
	}
}

func (a painter) plate(level int) {
	tint, corners := a.palette.Levels[level].Glass, a.corners(level)
	a.canvas.Pane(paint.Thin(tint, a.body), paint.Thin(tint, a.body+0.17), corners)
	// The edges that face the eye show the glass's thickness.
	thick := paint.P(0, min(3.2*a.pen, 0.02*a.width))
	for i, from := range corners {
		if to := corners[(i+1)%4]; to.X < from.X {
			a.canvas.Pane(paint.Thin(tint, 0.42), paint.Thin(tint, 0.42), paint.Path{from, to, to.Add(thick), from.Add(thick)})
			a.canvas.Rule(paint.Thin(tint, 0.6), a.pen, from.Add(thick), to.Add(thick))
		}
	}
	for i := 1; i < a.shape.Side(); i++ {
		at := float64(i)/float64(a.shape.Side()) - 0.5
		ends := a.outline(level, paint.Points(at, -0.5, at, 0.5, -0.5, at, 0.5, at))
		a.canvas.Rule(paint.Thin(tint, 0.6), a.pen, ends[0], ends[1])
		a.canvas.Rule(paint.Thin(tint, 0.6), a.pen, ends[2], ends[3])
	}
	a.edges(tint, 1.5*a.pen, corners)
}

// pegs draws the rod of each column, down which its beads fall.
func (a painter) pegs() {
	level := board3d.Cell(a.shape.Side() * a.shape.Side())
	for c := range level {
		top, width := a.At(c, paint.Point{})
		foot, _ := a.At(c+level*board3d.Cell(a.shape.Levels()-1), paint.Point{})
		top.Y -= pegTip * width
		a.canvas.Rule(paint.Thin(a.palette.Wood.Line, 0.5), max(a.pen, 0.05*width), top, foot)
		a.canvas.Fill(a.palette.Wood.Line, paint.Circle(top, max(a.pen, 0.045*width)), paint.Ellipse(foot, 0.1*width, 0.045*width))
	}
}

// pegTip is how far a peg stands above the top plate, in squares' widths.
const pegTip = 0.3

func (a painter) edges(pigment color.NRGBA, width float64, corners paint.Path) {
	for i, from := range corners {
		a.canvas.Rule(pigment, width, from, corners[(i+1)%len(corners)])
	}
}

// places projects a path given from a square's centre in squares' widths.
func (a painter) places(c board3d.Cell, coordinates ...float64) paint.Path {
	path := paint.Points(coordinates...)
	for i, offset := range path {
		path[i], _ = a.At(c, offset)
	}
	return path
}

// square marks a square that is closed, won, pointed at or selected.
func (a painter) square(c board3d.Cell) {
	f := &a.scene.Faces[c]
	if !f.Closed && !f.Won && !f.Pointed && !f.Selected {
		return
	}
	quad := a.places(c, -0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5)
	switch {
	case f.Selected:
		a.canvas.Fill(paint.Thin(a.palette.Accent, 0.35), quad)
		a.edges(a.palette.Ink, 2.4*a.pen, quad)
	case f.Won:
		a.canvas.Fill(paint.Thin(theme.Amber, 0.35), quad)
	case f.Closed:
		a.canvas.Fill(paint.Thin(a.palette.Muted, 0.2), quad)
		hatch := a.places(c, -0.36, 0.36, 0.36, -0.36, -0.36, 0, 0, -0.36, 0, 0.36, 0.36, 0)
		for ends := range slices.Chunk(hatch, 2) {
			a.canvas.Rule(a.palette.Muted, 1.4*a.pen, ends[0], ends[1])
		}
	default:
		a.canvas.Fill(paint.Thin(a.palette.Accent, 0.25), quad)
		a.edges(a.palette.Accent, 1.5*a.pen, quad)
	}
}

func (a painter) ends(line board3d.Line) (from, to paint.Point) {
	from, _ = a.At(line[0], paint.Point{})
	to, _ = a.At(line[len(line)-1], paint.Point{})
	return from, to
}

func (a painter) lines() {
	for _, line := range a.scene.Open {
		from, to := a.ends(line)
		a.canvas.Rule(paint.Thin(a.palette.Accent, 0.6), 1.4*a.pen, from, to)
	}
	pigment := a.palette.Accent
	if a.scene.Danger && a.palette.Dark {
		pigment = a.palette.Warning
	} else if a.scene.Danger {
		pigment = theme.Red
	}
	for _, line := range a.scene.Trace {
		from, to := a.ends(line)
		a.canvas.Dashes(pigment, 3*a.pen, from, to)
	}
	width := 0.25 * a.bead * a.width / float64(a.shape.Side())
	for _, line := range a.scene.Won {
		if from, to := a.ends(line); a.scene.Struck > 0 {
			if !a.shape.Rules().MostLines {
				a.canvas.Rule(paint.Thin(theme.Amber, 0.2), 2.2*width, from, from.Towards(to, a.scene.Struck))
			}
			a.scene.Rod(a.canvas, line, width, paint.Path{from, to})
		}
	}
}

// beads draws the marks on their discs, from the back to the front.
func (a painter) beads() {
	type bead struct {
		art.Sprite
		at    paint.Point
		width float64
		drop  float64 // how far it falls as it lands
	}
	var beads []bead
	for c, f := range a.scene.Faces {
		if f.Mark != board3d.Blank || f.Ghost != board3d.Blank || f.Hint {
			at, width := a.At(board3d.Cell(c), paint.Point{})
			s := art.Sprite{On: art.Glass, Mark: f.Mark, Ghost: f.Ghost, Growth: f.Growth, Last: f.Last, Won: f.Won, Hint: f.Hint}
			drop := 0.45 * width
			if a.shape.Rules().Gravity {
				drop += a.frame.Step * float64(a.shape.Point(board3d.Cell(c)).Level)
			}
			beads = append(beads, bead{s, at, width, drop})
		}
	}
	slices.SortStableFunc(beads, func(x, y bead) int { return cmp.Compare(x.at.Y, y.at.Y) })
	for _, b := range beads {
		if b.Mark != board3d.Blank {
			fallen := float64(b.Growth) / art.Steps
			b.at.Y -= b.drop * (1 - fallen*fallen)
		}
		b.Stamp(a.canvas, a.palette, b.at, a.bead*b.width/art.BeadShare)
	}
}
