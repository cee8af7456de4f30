package boardlayout

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Cube says where the glass cube or the toy lies. Positions within it are measured from its top left corner.
// The zero value is a cube that is not shown.
type Cube struct {
	Box
	Frame glass.Frame
	Reset fyne.Position // where the reset button goes; its side is theme.Finger
	Named bool          // the levels' names stand beside the plates instead of the grids
}

// Shown reports whether there is a cube.
func (c Cube) Shown() bool { return c.Size.Width > 0 }

// legible reports whether the cube is large enough for its marks to be made out.
func (c Cube) legible(shape *board3d.Shape) bool {
	const leastSquareWidth = 21
	return c.Frame.SquareWidth(shape) >= leastSquareWidth
}

// Name returns where a level's name goes: at the right edge, level with the back of its plate.
func (c Cube) Name(level int) Box {
	plateTop := c.Frame.Top.Y + c.Frame.Step*float64(level) - c.Frame.Depth
	return Box{
		At:   fyne.NewPos(c.Size.Width-NameWidth-theme.Gap/2, max(2, floor(float32(plateTop))-2)),
		Size: fyne.NewSize(NameWidth, NameHeight),
	}
}

// CubeAlone returns a cube that fills the room, to be shown in place of the grids.
func CubeAlone(shape *board3d.Shape, room fyne.Size) Cube {
	cube := Cube{Box: Box{Size: room}, Named: true}
	return cube.withPlates(shape, func(width float64) glass.Frame {
		return glass.Within(shape, width, float64(room.Height))
	})
}

// Toy returns the place of the wooden toy, which fills the room and has no plates.
func Toy(room fyne.Size) Cube {
	return Cube{Box: Box{Size: room}, Reset: fyne.NewPos(room.Width-theme.Finger, room.Height-theme.Finger)}
}

// cubeBeside returns a cube in box that has each plate level with its grid in a stack.
func cubeBeside(stack Grids, box Box) Cube {
	top := float64(stack.Level(0).At.Y - box.At.Y + stack.gridSize().Height/2)
	cube := Cube{Box: box, Named: stack.nameLeft == 0}
	return cube.withPlates(stack.Shape, func(width float64) glass.Frame {
		return glass.Beside(width, top, float64(stack.step()))
	})
}

// withPlates sets the cube's Frame and Reset. It narrows the plates a little at a time, until the reset button
// fits in a corner without covering them. The function fit returns the plates for a given width.
func (c Cube) withPlates(shape *board3d.Shape, fit func(width float64) glass.Frame) Cube {
	var inset float32
	if c.Size.Height >= largeRoom {
		inset = theme.Gap / 2
	}
	corners := c.buttonCorners(inset)
	for narrowing := float32(0); narrowing <= theme.Finger+inset; narrowing += 2 {
		c.Frame = fit(float64(c.Size.Width - narrowing))
		for _, corner := range corners {
			c.Reset = corner
			from := paint.P(float64(corner.X), float64(corner.Y))
			to := from.Add(paint.P(theme.Finger, theme.Finger))
			if c.Frame.Clears(shape, from, to) {
				return c
			}
		}
	}
	return c
}

// buttonCorners returns the places where the reset button may go, the best first.
func (c Cube) buttonCorners(inset float32) []fyne.Position {
	x := c.Size.Width - theme.Finger - inset
	topRight := fyne.NewPos(x, inset)
	bottomRight := fyne.NewPos(x, c.Size.Height-theme.Finger-inset)
	if c.Named {
		return []fyne.Position{bottomRight} // the top level's name is in the other corner
	}
	return []fyne.Position{topRight, bottomRight}
}
