package art

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// PlateThickness is the height of the edge that shows under a slanted plate.
const PlateThickness = 5

// SlantedPlate is one level of a cube, seen from the front and above so that it takes little height.
type SlantedPlate struct {
	Side        int         // the number of rows, and of columns
	Corner      paint.Point // the back left corner
	Across, Out paint.Point // the steps from a square to the next in its row, and to the one in front of it
}

func (p SlantedPlate) at(column, row int) paint.Point {
	return p.Corner.Add(p.Across.Times(float64(column))).Add(p.Out.Times(float64(row)))
}

// block returns the outline of a block of squares, clockwise from its back left corner.
func (p SlantedPlate) block(column, row, side int) paint.Path {
	return paint.Path{p.at(column, row), p.at(column+side, row), p.at(column+side, row+side), p.at(column, row+side)}
}

// Draw paints the plate, with the colours of its squares and the selection marker, but none of the marks.
func (p SlantedPlate) Draw(c paint.Canvas, palette *theme.Palette, tint theme.Tint, faces []Face) {
	const sheen = 0.08 // at the back
	top := p.block(0, 0, p.Side)
	drawPlateEdge(c, paint.Mix(tint.Glass, theme.Black, 0.2), top[1], top[2])
	drawPlateEdge(c, paint.Mix(tint.Glass, tint.Face, 0.3), top[2], top[3])
	c.FillConvex(paint.Mix(tint.Face, theme.White, sheen), tint.Face, top)
	for i := range faces {
		if faces[i].Won || faces[i].Lit || faces[i].Closed || faces[i].Unsupported {
			colour := faces[i].TileColour(palette, tint)
			c.FillConvex(colour, colour, p.block(i%p.Side, i/p.Side, 1))
		}
	}
	ruling := paint.Mix(tint.Face, tint.Deep, 0.45)
	for i := 1; i < p.Side; i++ {
		c.StraightLine(ruling, 1, p.at(i, 0), p.at(i, p.Side))
		c.StraightLine(ruling, 1, p.at(0, i), p.at(p.Side, i))
	}
	c.Outline(tint.Glass, 1.5, top)
	for i := range faces {
		if faces[i].Selected {
			square := p.block(i%p.Side, i/p.Side, 1)
			c.Fill(paint.Thin(palette.Markers.Last, 0.25), square)
			c.Outline(palette.Markers.Chosen, 2.5, square)
		}
	}
}

func drawPlateEdge(c paint.Canvas, colour color.NRGBA, from, to paint.Point) {
	down := paint.P(0, PlateThickness-1)
	edge := paint.Path{from, to, to.Add(down), from.Add(down)}
	c.FillConvex(colour, colour, edge)
	c.Outline(colour, 1, edge)
}
