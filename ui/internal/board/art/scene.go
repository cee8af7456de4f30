// Package art paints the flat parts of a board: tiles, wood, frames, marks, markers and the lines drawn through them.
//
// Whatever belongs to one square is drawn in the unit square about the origin, from -0.5 to 0.5 each way, and the
// caller's canvas scales it.
package art

import (
	"image/color"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Scene is one frame of a board. The grids and the cube both draw from it.
type Scene struct {
	Shape  *board3d.Shape
	Faces  []Face         // indexed by cell
	Won    []board3d.Line // the winning lines; under the most-lines rule, the full lines of both sides
	Struck float64        // how much of each winning line is struck through, from 0 to 1
	Open   []board3d.Line // the lines through the pointer that can still be won
	Trace  []board3d.Line // the lines that the coach points out
	Danger bool           // the traced lines are the opponent's
	Loose  LooseDisc      // on an upright frame
}

// DrawLines draws the traced and winning lines over flat grids. The squares are pitch apart, and centre gives the
// middle of each.
func (s *Scene) DrawLines(c paint.Canvas, p *theme.Palette, pitch float64, centre func(board3d.Cell) paint.Point) {
	colour := p.Markers.Last
	pen := max(1.5, 0.045*pitch)
	if s.Danger {
		colour = p.Markers.Danger
		pen *= 1.4
	}
	for _, line := range s.Trace {
		for i := 1; i < len(line); i++ {
			c.Dashes(colour, pen, centre(line[i-1]), centre(line[i]))
		}
	}
	for _, line := range s.Won {
		path := make(paint.Path, len(line))
		for i, cell := range line {
			path[i] = centre(cell)
		}
		if zigzags(path) {
			s.drawRodInPieces(c, line, pitch, path)
		} else {
			s.DrawRod(c, line, min(0.18*pitch, 5+0.1*pitch), path)
		}
	}
}

// zigzags reports whether a path is noticeably bent, as a line is that crosses grids in more than one row.
func zigzags(path paint.Path) bool {
	length := 0.0
	for i := 1; i < len(path); i++ {
		length += path[i].Distance(path[i-1])
	}
	return length > 1.02*path[0].Distance(path[len(path)-1])
}

// drawRodInPieces gives each square of a line a short rod that points the way the line runs.
// One rod through them all would make a straight line look bent.
func (s *Scene) drawRodInPieces(c paint.Canvas, line board3d.Line, pitch float64, centres paint.Path) {
	first, second := s.Shape.Point(line[0]), s.Shape.Point(line[1])
	direction := paint.P(float64(second.Column-first.Column), float64(second.Row-first.Row))
	if direction == (paint.Point{}) {
		direction.Y = 1 // the line runs straight down through the levels
	}
	half := direction.Times(0.42 * pitch)
	for _, centre := range centres {
		s.DrawRod(c, line, 0.2*pitch, paint.Path{centre.Sub(half), centre.Add(half)})
	}
}

// DrawRod strikes through a winning line along a path, as far as Struck says. The rod is gold, except under the
// most-lines rule: there are many rods then, so each is thinner and has its owner's colour.
func (s *Scene) DrawRod(c paint.Canvas, line board3d.Line, width float64, path paint.Path) {
	rim := paint.Mix(theme.GoldRim, theme.Amber, 0.25)
	body := theme.Amber
	if s.Shape.Rules().MostLines {
		width *= 0.62
		rim = theme.Ivory
		body = paint.RGB(0x3A3D47)
		if s.Faces[line[0]].Mark == board3d.X {
			body = theme.Red
		}
	}
	s.strokeStruckPart(c, rim, width, path)
	s.strokeStruckPart(c, body, 0.78*width, path)

	shine := paint.Mix(body, theme.White, 0.55)
	towardsLight := paint.P(-1, -1).Times(0.13 * width)
	s.strokeStruckPart(c, shine, 0.2*width, path.Moved(towardsLight))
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
