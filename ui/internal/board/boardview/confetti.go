package boardview

import (
	"image/color"
	"math"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

const confettiPieces = 90

var confettiColours = []color.NRGBA{theme.Amber, paint.RGB(0xF0484F), paint.RGB(0x35C48A), paint.RGB(0x4C8DF6), theme.Amber, paint.RGB(0xA472F2), paint.RGB(0xF77FB4)}

// confetti lies over the whole view. A piece is a short thick line, which the
// painter can move and turn without a new texture.
type confetti struct{ *fyne.Container }

// show places the pieces for a moment of their flight. At 0 and at 1 there are none.
func (c confetti) show(progress float64, room fyne.Size) {
	if progress <= 0 || progress >= 1 {
		if c.Objects != nil {
			c.Objects = nil
			c.Refresh()
		}
		return
	}
	for len(c.Objects) < confettiPieces {
		c.Objects = append(c.Objects, &canvas.Line{})
	}
	// The same seed at every frame gives each piece the same flight.
	chance := rand.New(rand.NewPCG(1, 2))
	width, height := float64(room.Width), float64(room.Height)
	size := max(4, min(width, height)/95)
	burst := 1 - math.Pow(1-progress, 4)
	for i, object := range c.Objects {
		throw := paint.Polar(math.Sqrt(chance.Float64()), chance.Float64())
		fall, turn := (0.2+0.2*chance.Float64())*progress*progress, chance.Float64()+progress*(4*chance.Float64()-2)
		at := paint.P(width*(0.5+0.47*throw.X*burst), height*(0.45+(0.28*throw.Y-0.14)*burst+fall))
		half := paint.Polar(size*(0.7+0.5*chance.Float64()), turn)
		piece := object.(*canvas.Line)
		piece.Position1, piece.Position2 = position(at.Sub(half)), position(at.Add(half))
		piece.StrokeWidth = float32(size * (0.75 + 0.35*math.Sin(20*progress+float64(i)))) // it flutters
		piece.StrokeColor = paint.Thin(confettiColours[i%len(confettiColours)], paint.Unit(4*(1-progress)))
	}
	c.Refresh()
}
