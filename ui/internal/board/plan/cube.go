package plan

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// Cube is the cube's box, and where things lie from its corner.
type Cube struct {
	Box
	Frame glass.Frame
	Reset fyne.Position // the button, which is a finger's size
	Named bool          // the plates bear the levels' names
}

// Shown reports whether there is a cube.
func (c Cube) Shown() bool { return c.Frame.Reach > 0 }

// good reports whether marks can be made out in the cube.
func (c Cube) good(shape *board3d.Shape) bool {
	const leastSquare = 21
	return c.Frame.SquareWidth(shape) >= leastSquare
}

// Name returns where a level's name goes, aligned to the right.
func (c Cube) Name(level int) Box {
	top := c.Frame.Top.Y + c.Frame.Step*float64(level) - c.Frame.Depth
	return Box{fyne.NewPos(c.Size.Width-NameWidth-theme.Gap/2, max(2, floor(float32(top))-2)), fyne.NewSize(NameWidth, NameHeight)}
}

// Alone returns the cube as it stands in place of the grids.
func Alone(shape *board3d.Shape, room fyne.Size) Cube {
	return Cube{Box: Box{Size: room}, Named: true}.framed(shape, func(width float64) glass.Frame {
		return glass.Within(shape, width, float64(room.Height))
	})
}

func cubeWithin(shape *board3d.Shape, box Box) Cube {
	if min(box.Size.Width, box.Size.Height) < 2*theme.Finger {
		return Cube{}
	}
	return Cube{Box: box}.framed(shape, func(width float64) glass.Frame {
		return glass.Within(shape, width, float64(box.Size.Height))
	})
}

// cubeBeside puts each plate level with its grid.
func cubeBeside(g Grids, box Box) Cube {
	top := float64(g.Level(0).At.Y - box.At.Y + g.side()/2)
	return Cube{Box: box, Named: g.left == 0}.framed(g.Shape, func(width float64) glass.Frame {
		return glass.Beside(width, top, float64(g.step().Height), top)
	})
}

// framed fits the plates into as much of the box's width as leaves a corner for
// the button: the top right one, unless a name or a plate is there.
func (c Cube) framed(shape *board3d.Shape, fit func(width float64) glass.Frame) Cube {
	inset := float32(0)
	if c.Size.Height >= roomy {
		inset = theme.Gap / 2
	}
	x := c.Size.Width - theme.Finger - inset
	corners := []fyne.Position{{X: x, Y: inset}, {X: x, Y: c.Size.Height - theme.Finger - inset}}
	if c.Named {
		corners = corners[1:]
	}
	for given := float32(0); given <= theme.Finger+inset; given += 2 {
		c.Frame = fit(float64(c.Size.Width - given))
		for _, c.Reset = range corners {
			from := paint.P(float64(c.Reset.X), float64(c.Reset.Y))
			if c.Frame.Clears(shape, from, from.Add(paint.P(theme.Finger, theme.Finger))) {
				return c
			}
		}
	}
	return c
}
