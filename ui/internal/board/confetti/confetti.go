// Package confetti throws coloured paper over a board that has been won.
package confetti

import (
	"image/color"
	"math"
	"math/rand/v2"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

const pieces = 90

var colours = []color.NRGBA{
	theme.Amber,
	paint.RGB(0xF0484F), // red
	paint.RGB(0x35C48A), // green
	paint.RGB(0x4C8DF6), // blue
	theme.Amber,
	paint.RGB(0xA472F2), // violet
	paint.RGB(0xF77FB4), // pink
}

// Layer lies over the whole board. Each piece is a short, thick line, because Fyne can move and turn a line
// without making a new texture.
type Layer struct{ *fyne.Container }

// New returns a layer with nothing on it.
func New() Layer { return Layer{container.NewWithoutLayout()} }

// Show places the pieces for one moment of their flight. When progress is 0 or 1 there are none.
func (c Layer) Show(progress float64, room fyne.Size) {
	if progress <= 0 || progress >= 1 {
		if c.Objects != nil {
			c.Objects = nil
			c.Refresh()
		}
		return
	}
	for len(c.Objects) < pieces {
		c.Objects = append(c.Objects, &canvas.Line{})
	}
	// Starting from the same seed in every frame keeps each piece on its own path.
	random := rand.New(rand.NewPCG(1, 2))
	size := max(4, float64(min(room.Width, room.Height))/95)
	opacity := paint.Clamp01(4 * (1 - progress)) // the pieces fade over the last quarter of their flight
	for i, object := range c.Objects {
		centre := pieceCentre(random, progress, room)
		half := pieceHalfLength(random, progress, size)
		flutter := 0.75 + 0.35*math.Sin(20*progress+float64(i))

		piece := object.(*canvas.Line)
		piece.Position1 = fyne.NewPos(float32(centre.X-half.X), float32(centre.Y-half.Y))
		piece.Position2 = fyne.NewPos(float32(centre.X+half.X), float32(centre.Y+half.Y))
		piece.StrokeWidth = float32(size * flutter)
		piece.StrokeColor = paint.Thin(colours[i%len(colours)], opacity)
	}
	c.Refresh()
}

// pieceCentre returns where a random piece has got to. It bursts up and out from near the middle of the room,
// slows down, and falls.
func pieceCentre(random *rand.Rand, progress float64, room fyne.Size) paint.Point {
	distance := math.Sqrt(random.Float64()) // the root spreads the pieces evenly over a disc
	throw := paint.Polar(distance, random.Float64())
	burst := 1 - math.Pow(1-progress, 4)
	fall := (0.2 + 0.2*random.Float64()) * progress * progress
	x := 0.5 + 0.47*throw.X*burst
	y := 0.45 + (0.28*throw.Y-0.14)*burst + fall
	return paint.P(float64(room.Width)*x, float64(room.Height)*y)
}

// pieceHalfLength returns the step from a random piece's centre to one of its ends. The piece spins as it flies.
func pieceHalfLength(random *rand.Rand, progress, size float64) paint.Point {
	startAngle := random.Float64()
	turns := 4*random.Float64() - 2
	length := size * (0.7 + 0.5*random.Float64())
	return paint.Polar(length, startAngle+progress*turns)
}
