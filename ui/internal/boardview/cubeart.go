package boardview

import (
	"cmp"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/look"
)

// cubeArt paints a scene in perspective, on a canvas whose unit is a pixel.
type cubeArt struct {
	projection
	canvas  ink.Canvas
	scene   *scene
	palette *look.Palette
}

// draw paints from the bottom level up, and on each level from back to front.
func (a cubeArt) draw() {
	area := a.shape.Side() * a.shape.Side()
	cells, nearness := make([]board3d.Cell, area), make([]float64, a.shape.Cells())
	for level := a.shape.Levels() - 1; level >= 0; level-- {
		for i := range cells {
			cells[i] = board3d.Cell(level*area + i)
			_, nearness[cells[i]] = a.within(cells[i], ink.Point{})
		}
		slices.SortFunc(cells, func(x, y board3d.Cell) int { return cmp.Compare(nearness[x], nearness[y]) })
		for _, c := range cells {
			a.tile(c, a.palette.Levels[level])
		}
		a.litLines(level)
		for _, c := range cells {
			a.piece(c)
		}
	}
	// The winning line is never hidden: it is one stroke, with its marks on top.
	for _, line := range a.scene.won {
		from, width := a.within(line[0], ink.Point{})
		to, _ := a.within(line[len(line)-1], ink.Point{})
		a.canvas.Line(look.GoldRim, 0.24*width, ink.Path{from, to})
		a.canvas.Line(look.Amber, 0.17*width, ink.Path{from, to})
		for _, c := range slices.Backward(line) {
			a.piece(c)
		}
	}
}

func (a cubeArt) quad(c board3d.Cell, half float64) ink.Path {
	corners := ink.Points(-half, -half, half, -half, half, half, -half, half)
	for i, offset := range corners {
		corners[i], _ = a.within(c, offset)
	}
	return corners
}

func (a cubeArt) tile(c board3d.Cell, tint look.Tint) {
	f := &a.scene.faces[c]
	if f.closed {
		return
	}
	_, width := a.within(c, ink.Point{})
	top, rim, fill := a.quad(c, 0.44), ink.Mix(tint.Face, tint.Deep, 0.42), f.fill(tint)
	if f.pointed || f.selected {
		rim, fill = look.Marker, ink.Mix(tint.Face, look.Marker, 0.6)
	}
	a.canvas.Fill(rim, a.quad(c, 0.482).Moved(ink.P(0, 0.012*width)))
	a.canvas.Fill(fill, top)
}

// litLines draws the parts of the lit lines that lie on a level or rise from it.
func (a cubeArt) litLines(level int) {
	for _, line := range a.scene.lit {
		for i := 1; i < len(line); i++ {
			if a.shape.Point(line[i]).Level == level {
				from, width := a.within(line[i], ink.Point{})
				to, _ := a.within(line[i-1], ink.Point{})
				a.canvas.Line(ink.Thin(a.palette.Focus, 0.7), max(1.2, 0.04*width), ink.Path{from, to})
			}
		}
	}
}

func (a cubeArt) piece(c board3d.Cell) {
	f := &a.scene.faces[c]
	s := sprite{mark: f.mark, growth: f.growth, fade: f.fade, bead: f.mark != board3d.Blank, hint: f.hint}
	if s != (sprite{}) {
		at, width := a.within(c, ink.Point{})
		a.canvas.Stamp(s.picture(int(0.68*width), a.palette), at.Sub(ink.P(0, 0.1*width)))
	}
}
