package boardview

import (
	"math"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/ink"
)

// camera is where the cube is seen from, in radians. It always looks down on
// every level, so a higher level is always the nearer.
type camera struct{ yaw, pitch float64 }

var homeCamera = camera{yaw: 0.42, pitch: 0.46}

func (c camera) turned(yaw, pitch float64) camera {
	const lowest, highest = 0.26, 1.15
	return camera{math.Remainder(c.yaw+yaw, 2*math.Pi), max(lowest, min(c.pitch+pitch, highest))}
}

// In the cube's own space a level is one unit wide, and the origin is its centre.
const (
	levelSpacing = 0.66
	eyeDistance  = 7.0
)

// projection maps the cube into a picture and back.
type projection struct {
	shape                              *board3d.Shape
	sinYaw, cosYaw, sinPitch, cosPitch float64
	centre                             ink.Point
	scale                              float64
}

// newProjection fits the cube into a picture, at a scale that turning it about its axis does not change.
func newProjection(shape *board3d.Shape, c camera, width, height float64) projection {
	p := projection{shape: shape, scale: 1, sinYaw: 0, cosYaw: 1}
	p.sinPitch, p.cosPitch = math.Sincos(c.pitch)
	const reach, headroom = math.Sqrt2 / 2, 0.1
	top, _ := p.at(0, p.height(0), -reach)
	bottom, _ := p.at(0, p.height(shape.Levels()-1), reach)
	side, _ := p.at(reach, p.height(0), 0)
	p.scale = min(width/(2*side.X), height/(bottom.Y-top.Y+headroom))
	p.centre = ink.P(width/2, height/2-p.scale*(top.Y+bottom.Y-headroom)/2)
	p.sinYaw, p.cosYaw = math.Sincos(c.yaw)
	return p
}

func (p projection) height(level int) float64 {
	return levelSpacing * (float64(p.shape.Levels()-1)/2 - float64(level))
}

// at projects a point given as right, up and towards the front. It also returns
// the picture's units to one of the cube's there, which grows with nearness.
func (p projection) at(x, y, z float64) (ink.Point, float64) {
	x, z = x*p.cosYaw-z*p.sinYaw, x*p.sinYaw+z*p.cosYaw
	down, near := z*p.sinPitch-y*p.cosPitch, z*p.cosPitch+y*p.sinPitch
	scale := p.scale * eyeDistance / (eyeDistance - near)
	return p.centre.Add(ink.P(x, down).Times(scale)), scale
}

// within projects a place on a square, given from its centre in squares' widths.
// It also returns the width of a square there.
func (p projection) within(c board3d.Cell, offset ink.Point) (ink.Point, float64) {
	point, side := p.shape.Point(c), float64(p.shape.Side())
	at, scale := p.at((float64(point.Column)+0.5+offset.X)/side-0.5, p.height(point.Level), (float64(point.Row)+0.5+offset.Y)/side-0.5)
	return at, scale / side
}

// onLevel returns the square of a level that lies under a point of the picture, or NoCell.
func (p projection) onLevel(level int, at ink.Point) board3d.Cell {
	seen, y := at.Sub(p.centre).Times(1/(p.scale*eyeDistance)), p.height(level)
	slope := p.sinPitch + seen.Y*p.cosPitch
	if slope <= 0 {
		return board3d.NoCell // above the horizon
	}
	z := (seen.Y*(eyeDistance-y*p.sinPitch) + y*p.cosPitch) / slope
	x := seen.X * (eyeDistance - z*p.cosPitch - y*p.sinPitch)
	x, z = x*p.cosYaw+z*p.sinYaw, z*p.cosYaw-x*p.sinYaw
	if max(math.Abs(x), math.Abs(z)) >= 0.5 {
		return board3d.NoCell
	}
	side := float64(p.shape.Side())
	return p.shape.Cell(board3d.Point{Level: level, Row: int((z + 0.5) * side), Column: int((x + 0.5) * side)})
}

// hit returns the nearest square under a point of the picture, or NoCell.
func (p projection) hit(at ink.Point) board3d.Cell {
	for level := range p.shape.Levels() {
		if c := p.onLevel(level, at); c != board3d.NoCell {
			return c
		}
	}
	return board3d.NoCell
}
