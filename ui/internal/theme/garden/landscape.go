package garden

import (
	"image/color"
	"math"

	"tictactoe3d/ui/internal/paint"
)

// These are the colours of the scenery that text may lie on, from the top of the window to the bottom.
var (
	SkyHigh  = paint.RGB(0xA5D8F2)
	SkyLow   = paint.RGB(0xF3F6DF)
	LawnFar  = paint.RGB(0xC6E28F)
	LawnNear = paint.RGB(0x9FD073)
)

// Horizon returns how far down a window of the given height the lawn begins.
func Horizon(height float32) float32 {
	const (
		share           = 0.15
		least, greatest = 80, 170
	)
	return max(least, min(height*share, greatest))
}

// horizonOverlap is how far the sky and the hills reach below the horizon, so that no gap shows above the lawn.
const horizonOverlap = 2

// landscape says where things stand in a window of some size.
type landscape struct {
	width, height float64
	horizon       float64

	house, tree             paint.Point // the middle of the base of each
	houseHeight, treeHeight float64
}

func newLandscape(width, height float64) landscape {
	horizon := float64(Horizon(float32(height)))
	houseHeight := min(horizon*0.72, width/6)
	// The house and the tree stand on either side of the middle, between the two rocks that show the score.
	spread := max(0.5*houseHeight, width/2-330)
	return landscape{
		width:       width,
		height:      height,
		horizon:     horizon,
		house:       paint.P(width/2-spread*0.6, horizon),
		tree:        paint.P(width/2+spread*1.2, horizon-2),
		houseHeight: houseHeight,
		treeHeight:  houseHeight * 1.1,
	}
}

// drawLand draws everything that lies in front of the clouds, from the back to the front.
func (l landscape) drawLand(c paint.Canvas) {
	l.drawHills(c, hills{top: paint.RGB(0xB4DBC6), bottom: paint.RGB(0xD5EACB), height: 0.44, phase: 0.8, seed: 8})
	l.drawHills(c, hills{top: paint.RGB(0xA6D393), bottom: paint.RGB(0x93C77C), height: 0.3, phase: 3.4, seed: 34})
	l.drawLawn(c)

	fenceHeight := l.horizon * 0.17
	houseHalfWidth := 0.62 * l.houseHeight
	drawFence(c, -2, l.house.X-houseHalfWidth, l.horizon+2, fenceHeight)
	drawFence(c, l.house.X+houseHalfWidth, l.width+2, l.horizon+2, fenceHeight)
	drawAppleTree(c.At(l.tree.Add(paint.P(0, 6)), l.treeHeight))
	drawHouse(c.At(l.house.Add(paint.P(0, 3)), l.houseHeight))
	l.drawPlantsAlongFence(c, fenceHeight, houseHalfWidth)
}

// hills describes one range of hills.
type hills struct {
	top, bottom color.NRGBA
	height      float64 // as a fraction of the sky's height
	phase       float64 // in radians, so that each range has its peaks in other places
	seed        uint64  // for the trees on the ridge
}

// ridge returns the y of the top of the hills at x. It is the sum of a long wave and a short one.
func (l landscape) ridge(h hills, x float64) float64 {
	angle := x / (l.horizon*1.1 + l.width*0.04)
	wave := 0.68 + 0.22*math.Sin(angle+h.phase) + 0.1*math.Sin(2.3*angle+2*h.phase)
	return l.horizon * (1 - h.height*wave)
}

func (l landscape) drawHills(c paint.Canvas, h hills) {
	const step = 6 // between the points of the outline
	l.drawDistantTrees(c, h)
	base := l.horizon + horizonOverlap
	outline := paint.Points(l.width+step, base, 0, base)
	for x := 0.0; x < l.width+step; x += step {
		outline = append(outline, paint.P(x, l.ridge(h, x)))
	}
	c.FillGradient(h.top, h.bottom, outline)
}

// drawDistantTrees scatters ellipses along a ridge: round ones for bushes, and tall ones for poplars.
func (l landscape) drawDistantTrees(c paint.Canvas, h hills) {
	const bush, poplar = 1.1, 2
	r := newRandom(h.seed)
	colour := paint.Mix(h.top, leafDark, 0.28)
	x := r.between(0, 60)
	for x < l.width {
		size := l.horizon * r.between(0.028, 0.045)
		stretch := bush
		if r.IntN(2) == 1 {
			stretch = poplar
		}
		centre := paint.P(x, l.ridge(h, x)-size*stretch*0.55)
		c.Fill(colour, paint.Ellipse(centre, size/math.Sqrt(stretch), size*stretch*0.8))
		x += r.between(0.05, 0.9) * l.horizon
	}
}

// drawPlantsAlongFence draws tufts of grass, some with a flower, except in front of the house.
func (l landscape) drawPlantsAlongFence(c paint.Canvas, fenceHeight, houseHalfWidth float64) {
	r := newRandom(2)
	for x := 4.0; x < l.width; x += r.between(0.3, 1.6) * fenceHeight {
		if math.Abs(x-l.house.X) < houseHalfWidth {
			continue
		}
		colour := paint.Mix(leafMid, leafLight, r.Float64())
		drawTuft(c, r, colour, paint.P(x, l.horizon+4), fenceHeight*r.between(0.3, 0.45))
		if r.oneIn(3) {
			stem := fenceHeight * r.between(0.2, 0.45)
			drawBlossom(c, r, paint.P(x+2, l.horizon+2-stem), fenceHeight*0.11)
		}
	}
}
