package art

import (
	"image/color"
	"math"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// DrawLines draws the traced and winning lines on flat grids. The squares are pitch apart, and centre gives the
// middle of each.
func (s *Scene) DrawLines(c paint.Canvas, p *theme.Palette, pitch float64, centre func(board3d.Cell) paint.Point) {
	colour := p.Markers.Last
	pen := max(1.5, 0.045*pitch)
	if s.Danger {
		colour = p.Markers.Danger
		pen *= 1.4
	}
	for _, line := range s.Trace {
		const dashAndGap = 3.4 // in widths of the pen
		route := s.route(line, pitch, dashAndGap*pen, centre)
		for i := 1; i < len(route); i++ {
			c.Dashes(colour, pen, route[i-1], route[i])
		}
	}
	for _, line := range s.Won {
		s.drawRod(c, line, min(0.16*pitch, 5+0.08*pitch), s.route(line, pitch, pitch/8, centre))
	}
	if GroundOf(s.Shape) != Tile {
		s.drawSignsOverRods(c, pitch, centre)
	}
}

// drawSignsOverRods shows again the signs of stones and discs, over which a rod is drawn.
func (s *Scene) drawSignsOverRods(c paint.Canvas, pitch float64, centre func(board3d.Cell) paint.Point) {
	for i, face := range s.Faces {
		if (face.Won || face.Scored) && face.Growth == Steps {
			piece := c.At(centre(board3d.Cell(i)), 0.8*pitch)
			piece.Fill(materialOf(face.Mark).body, circle(0.34))
			drawSign(piece, face.Mark)
		}
	}
}

// route returns points about step apart along a line. On its way from one grid to the next it swerves round any
// mark that it would cross, which would otherwise seem to be in the line.
func (s *Scene) route(line board3d.Line, pitch, step float64, centre func(board3d.Cell) paint.Point) paint.Path {
	from, to := centre(line[0]), centre(line[len(line)-1])
	length := from.Distance(to)
	forward := to.Sub(from).Times(1 / length)
	sideways := paint.P(forward.Y, -forward.X)

	// Each swerve is how far along the line a mark lies, and how far aside the route must be there.
	var swerves []paint.Point
	clearance := 0.5 * pitch
	for c := range board3d.Cell(len(s.Faces)) {
		offset := centre(c).Sub(from)
		along, aside := offset.Dot(forward), offset.Dot(sideways)
		inTheWay := along > 0 && along < length && math.Abs(aside) < clearance
		if inTheWay && s.Faces[c].Mark != board3d.Blank && !slices.Contains(line, c) {
			const tie = 1e-3 // marks that are dead ahead are all passed on one side
			swerves = append(swerves, paint.P(along, aside-math.Copysign(clearance, aside-tie)))
		}
	}

	steps := math.Ceil(length / step)
	var route paint.Path
	for i := 0.0; i <= steps; i++ {
		at := from.Towards(to, i/steps)
		for _, swerve := range swerves {
			away := (length*i/steps - swerve.X) / pitch
			nearness := max(0, 1-away*away)
			at = at.Add(sideways.Times(swerve.Y * nearness * nearness))
		}
		route = append(route, at)
	}
	return route
}

// Placer returns the centre and the diameter of the bead on a square.
type Placer func(board3d.Cell) (centre paint.Point, diameter float64)

// DrawLinesInFront draws the traced and winning lines over beads that are seen from the side. It then draws each
// line's own beads again, so that a line goes through those, and in front of all others.
func (s *Scene) DrawLinesInFront(c paint.Canvas, p *theme.Palette, place Placer) {
	colour := p.Accent
	if s.Danger {
		colour = p.Warning
	}
	for _, line := range s.Trace {
		from, diameter := place(line[0])
		to, _ := place(line[len(line)-1])
		pen := max(2, 0.09*diameter)
		c.StraightLine(paint.Thin(p.Card, 0.75), 1.8*pen, from, to)
		c.Dashes(colour, pen, from, to)
	}
	for _, line := range s.Won {
		from, diameter := place(line[0])
		to, _ := place(line[len(line)-1])
		s.drawRod(c, line, 0.2*diameter, paint.Path{from, to})
	}

	cells := slices.Concat(slices.Concat(s.Trace, s.Won)...)
	slices.Sort(cells)
	cells = slices.Compact(cells)
	slices.SortStableFunc(cells, func(a, b board3d.Cell) int { return s.Shape.Point(b).Level - s.Shape.Point(a).Level })
	for _, cell := range cells {
		if face := &s.Faces[cell]; face.Growth == Steps || (face.Hint && !face.Valued) {
			centre, diameter := place(cell)
			face.Bead(Peg).Stamp(c, p, centre, diameter/BeadShare)
		}
	}
}

// drawRod strikes through a winning line along a path, as far as Struck says. The rod is gold and glows, except
// under the most-lines rule: there are many rods then, so each is thinner and has its owner's colour.
func (s *Scene) drawRod(c paint.Canvas, line board3d.Line, width float64, path paint.Path) {
	rim := paint.Mix(theme.GoldRim, theme.Amber, 0.35)
	body := theme.Amber
	if s.Shape.Rules().MostLines {
		width *= 0.62
		rim = theme.Ivory
		body = materialOf(s.Faces[line[0]].Mark).body
	} else if len(path) == 2 { // on a longer path the glow would show its joints
		s.strokeStruckPart(c, paint.Thin(theme.Amber, 0.14), 3*width, path)
		s.strokeStruckPart(c, paint.Thin(theme.Amber, 0.2), 1.9*width, path)
	}
	s.strokeStruckPart(c, rim, width, path)
	s.strokeStruckPart(c, body, 0.78*width, path)

	shine := paint.Mix(body, theme.White, 0.65)
	towardsLight := paint.P(-1, -1).Times(0.1 * width)
	s.strokeStruckPart(c, shine, 0.26*width, path.Moved(towardsLight))
}

func (s *Scene) strokeStruckPart(c paint.Canvas, colour color.NRGBA, width float64, path paint.Path) {
	segments := len(path) - 1
	for i := range segments {
		part := paint.Clamp01(s.Struck*float64(segments) - float64(i))
		if part > 0 {
			c.StraightLine(colour, width, path[i], path[i].Towards(path[i+1], part))
		}
	}
}
