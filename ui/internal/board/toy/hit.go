package toy

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
)

// Hit returns the peg that a point of the picture is aimed at, or NoCell. A peg's number counts first, then the
// foremost bead, and then whichever peg is nearest.
func (p Projection) Hit(scene *art.Scene, at paint.Point) board3d.Cell {
	pegs := p.backToFront()
	slices.Reverse(pegs)
	for _, peg := range pegs {
		tag, _ := p.Tag(peg)
		away := tag.Distance(at) / (tagRadius * p.spacing)
		// Where the number has given way to a bead, only the tip of the peg counts.
		if away < 0.8 || (away < 1.6 && p.ShowsTag(scene, peg)) {
			return peg
		}
	}
	for _, peg := range pegs {
		for _, c := range p.cells(peg) {
			centre, diameter := p.Bead(c)
			if scene.Faces[c].Mark != board3d.Blank && centre.Distance(at) < diameter/2 {
				return peg
			}
		}
	}
	return p.nearestPeg(pegs, at)
}

func (p Projection) nearestPeg(pegs []board3d.Cell, at paint.Point) board3d.Cell {
	const reach = 0.4
	nearest, least := board3d.NoCell, reach*p.spacing
	for _, peg := range pegs {
		foot, tip := p.onPeg(peg, 0), p.onPeg(peg, p.pegHeight())
		distance := at.Distance(paint.P(foot.X, max(tip.Y, min(at.Y, foot.Y))))
		if distance < least {
			nearest, least = peg, distance
		}
	}
	return nearest
}
