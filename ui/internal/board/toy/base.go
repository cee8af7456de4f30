package toy

import (
	"image/color"
	"math/rand/v2"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// wood is light in every theme, so that red and black beads both stand out on it.
var wood = theme.Wood{
	Light: paint.RGB(0xEFCD92),
	Shade: paint.RGB(0xDDAE68),
	Side:  paint.RGB(0xB07C3C),
	Line:  paint.RGB(0x82602E),
}

// outline returns the edge of the top of the base, clockwise.
func (p painter) outline() paint.Path {
	half := p.halfSpan() + baseMargin
	path := paint.Box(-half, -half, 2*half, 2*half, baseMargin)
	for i, place := range path {
		path[i] = p.onBase(place)
	}
	return path
}

func (p painter) drawBase() {
	top := p.outline()
	p.drawSides(top)
	p.canvas.FillConvex(wood.Light, wood.Shade, top)
	p.drawGrain()
	p.drawGrooves()
	p.canvas.Outline(paint.Mix(wood.Light, theme.White, 0.25), p.pen(0.025), top)
}

// drawSides draws the parts of the base's edge that face the eye, which run from right to left, and their shadow.
func (p painter) drawSides(top paint.Path) {
	down := paint.P(0, baseThickness*p.spacing)
	side := paint.Mix(wood.Side, wood.Shade, 0.25)
	for _, depth := range []float64{0.03, 0.06, 0.09, 0.12} {
		shadow := paint.Thin(theme.Black, 0.06)
		eachFrontEdge(top, func(from, to paint.Point) {
			p.fillBand(shadow, from.Add(down), to.Add(down), paint.P(0, depth*p.spacing))
		})
	}
	eachFrontEdge(top, func(from, to paint.Point) {
		facingRight := (to.Y - from.Y) / from.Distance(to)
		colour := paint.Mix(side, theme.Black, 0.17+0.17*facingRight)
		p.fillBand(colour, from, to, down)
		p.canvas.StraightLine(colour, 1, from, from.Add(down))
		p.canvas.StraightLine(paint.Mix(colour, theme.Black, 0.25), p.pen(0.02), from.Add(down), to.Add(down))
	})
}

func eachFrontEdge(outline paint.Path, draw func(from, to paint.Point)) {
	for i, from := range outline {
		if to := outline[(i+1)%len(outline)]; to.X < from.X {
			draw(from, to)
		}
	}
}

func (p painter) fillBand(colour color.NRGBA, from, to, down paint.Point) {
	p.canvas.FillConvex(colour, colour, paint.Path{from, to, to.Add(down), from.Add(down)})
}

// drawGrain draws faint streaks that turn with the base. A fixed seed makes them the same every time.
func (p painter) drawGrain() {
	random := rand.New(rand.NewPCG(3, 5))
	half := p.halfSpan() + 0.7*baseMargin
	for y := -half; y < half; y += 0.05 + 0.13*random.Float64() {
		start := half * (2.6*random.Float64() - 1.8)
		from, to := max(-half, start), min(half, start+half*(0.9+random.Float64()))
		colour := paint.Thin(wood.Side, 0.08+0.14*random.Float64())
		p.canvas.StraightLine(colour, 0.014*p.spacing, p.onBase(paint.P(from, y)), p.onBase(paint.P(to, y+0.02)))
	}
}

// drawGrooves joins the feet of the pegs, so that the eye can follow the rows and columns.
func (p painter) drawGrooves() {
	colour, half := paint.Thin(wood.Line, 0.4), p.halfSpan()
	for at := -half; at <= half; at++ {
		p.canvas.StraightLine(colour, 0.018*p.spacing, p.onBase(paint.P(at, -half)), p.onBase(paint.P(at, half)))
		p.canvas.StraightLine(colour, 0.018*p.spacing, p.onBase(paint.P(-half, at)), p.onBase(paint.P(half, at)))
	}
}
