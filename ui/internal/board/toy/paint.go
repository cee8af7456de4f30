package toy

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// These are the colours of a peg, from its lit side to its dark one.
var pegLight, pegBody, pegShade = paint.RGB(0xF8E3B8), paint.RGB(0xC08A45), paint.RGB(0x74491E)

// painter holds what is needed to draw one picture of the toy.
type painter struct {
	Projection
	canvas  paint.Canvas
	scene   *art.Scene
	palette *theme.Palette
}

// Paint draws a scene, except for its text. Lines and advice are drawn last, so that no bead hides them.
func (p Projection) Paint(c paint.Canvas, palette *theme.Palette, scene *art.Scene) {
	painter{Projection: p, canvas: c, scene: scene, palette: palette}.draw()
}

func (p painter) draw() {
	p.drawBase()
	pegs := p.backToFront()
	for _, peg := range pegs {
		p.drawShadow(peg)
	}
	for _, peg := range pegs {
		p.drawPeg(peg)
	}
	p.scene.DrawLinesInFront(p.canvas, p.palette, p.Bead)
	for _, peg := range pegs {
		p.drawAdvice(peg)
	}
	for _, peg := range pegs {
		p.drawTag(peg)
	}
}

// pen returns the width of a line of so many spacings. It is at least one unit.
func (p painter) pen(spacings float64) float64 { return max(1, spacings*p.spacing) }

// Chosen reports whether a peg is selected or pointed at.
func (p Projection) Chosen(scene *art.Scene, peg board3d.Cell) bool {
	for _, c := range p.cells(peg) {
		if scene.Faces[c].Selected || scene.Faces[c].Pointed {
			return true
		}
	}
	return false
}

// drawShadow darkens the base under a peg's beads, or round its foot. A few faint layers give a soft edge, and are
// much quicker to draw than a true blur.
func (p painter) drawShadow(peg board3d.Cell) {
	foot := p.onPeg(peg, 0)
	radius := 1.3 * pegWidth * p.spacing
	if p.restingBeads(peg) > 0 {
		radius = 0.6 * p.beadSize * p.spacing
	}
	shadow := paint.Thin(theme.Black, 0.085)
	for _, scale := range []float64{1, 0.87, 0.74, 0.6} {
		centre := foot.Add(paint.P(0.35, 0.12).Times(scale * radius))
		p.canvas.FillConvex(shadow, shadow, paint.Ellipse(centre, scale*radius, scale*radius*p.tilt))
	}
}

// restingBeads counts the beads on a peg that have stopped sliding.
func (p painter) restingBeads(peg board3d.Cell) int {
	count := 0
	for _, c := range p.cells(peg) {
		if p.scene.Faces[c].Mark != board3d.Blank && p.scene.Faces[c].Growth == art.Steps {
			count++
		}
	}
	return count
}

// drawPeg draws the resting beads, the peg that rises from them, and then any bead that is sliding or previewed.
func (p painter) drawPeg(peg board3d.Cell) {
	cells, resting := p.cells(peg), p.restingBeads(peg)
	from := p.onPeg(peg, 0)
	for _, c := range cells[:resting] {
		centre, diameter := p.Bead(c)
		p.stamp(p.scene.Faces[c].Bead(art.Peg), centre)
		from = centre.Sub(paint.P(0, 0.42*diameter))
	}
	p.drawShaft(from, p.onPeg(peg, p.pegHeight()), p.Chosen(p.scene, peg))
	for _, c := range cells[resting:] {
		face := &p.scene.Faces[c]
		centre, _ := p.Bead(c)
		if face.Mark != board3d.Blank {
			centre = centre.Towards(p.onPeg(peg, p.pegHeight()), p.scene.Falling)
		}
		if face.Mark != board3d.Blank || face.Ghost != board3d.Blank {
			p.stamp(face.Bead(art.Peg), centre)
		}
	}
}

func (p painter) stamp(sprite art.Sprite, centre paint.Point) {
	sprite.Stamp(p.canvas, p.palette, centre, p.beadSize*p.spacing/art.BeadShare)
}

// drawShaft draws a round rod as three stripes, lit from the left.
func (p painter) drawShaft(foot, tip paint.Point, chosen bool) {
	light, body, shade := pegLight, pegBody, pegShade
	if chosen {
		body = p.palette.Accent
		light, shade = paint.Mix(body, theme.White, 0.5), paint.Mix(body, theme.Black, 0.4)
	}
	width := p.pen(pegWidth)
	stripe := func(colour color.NRGBA, share, offset float64) {
		aside := paint.P(offset*width, 0)
		p.canvas.StraightLine(colour, share*width, foot.Add(aside), tip.Add(aside))
	}
	stripe(shade, 1, 0)
	stripe(body, 0.66, -0.08)
	stripe(light, 0.22, -0.16)
}

// drawAdvice shows a hint, a value or a threat where the bead would be.
func (p painter) drawAdvice(peg board3d.Cell) {
	for _, c := range p.cells(peg) {
		face := &p.scene.Faces[c]
		centre, diameter := p.Bead(c)
		face.Advice(art.Badge).Stamp(p.canvas, p.palette, centre, diameter)
	}
}

// TagColours returns the colour of a peg's tag, and that of the number on it.
func TagColours(palette *theme.Palette, chosen bool) (tag, number color.NRGBA) {
	if chosen {
		return palette.Accent, palette.OnAccent
	}
	return pegLight, paint.RGB(0x4A3210)
}

// ShowsTag reports whether a peg's number is drawn. It gives way to any bead behind it, until the peg is chosen.
func (p Projection) ShowsTag(scene *art.Scene, peg board3d.Cell) bool {
	if !p.tagged || p.Chosen(scene, peg) {
		return p.tagged
	}
	tag, tagDiameter := p.Tag(peg)
	for i := range scene.Faces {
		c := board3d.Cell(i)
		if scene.Faces[c].Mark == board3d.Blank || i%p.shape.Columns() == int(peg) {
			continue
		}
		if bead, diameter := p.Bead(c); bead.Distance(tag) < (diameter+tagDiameter/2)/2 {
			return false
		}
	}
	return true
}

func (p painter) drawTag(peg board3d.Cell) {
	if !p.ShowsTag(p.scene, peg) {
		return
	}
	centre, diameter := p.Tag(peg)
	colour, _ := TagColours(p.palette, p.Chosen(p.scene, peg))
	// A line of no length is a disc, and is quicker to draw than a filled circle.
	p.canvas.StraightLine(pegShade, diameter, centre, centre)
	p.canvas.StraightLine(colour, diameter-2*p.pen(0.016), centre, centre)
}
