package garden

import (
	"image/color"
	"math"

	"tictactoe3d/ui/internal/paint"
)

// The colours that text may lie on, from the top of the scene to the bottom.
var (
	SkyHigh  = paint.RGB(0xA5D8F2)
	SkyLow   = paint.RGB(0xF3F6DF)
	LawnFar  = paint.RGB(0xC6E28F)
	LawnNear = paint.RGB(0x9FD073)
)

// Horizon returns how far down a window of this size the lawn begins.
func Horizon(height float32) float32 { return max(80, min(height*0.15, 170)) }

// plot is where things stand in a scene of some size.
type plot struct {
	width, height, horizon float64
	house, tree            paint.Point
	houseSize, treeSize    float64
}

func newPlot(width, height float64) plot {
	p := plot{width: width, height: height, horizon: float64(Horizon(float32(height)))}
	// The house and the tree stand between the rocks, which take the two ends.
	p.houseSize = min(p.horizon*0.72, width/6)
	p.treeSize = p.houseSize * 1.1
	apart := max(0.5*p.houseSize, width/2-330)
	p.house, p.tree = paint.P(width/2-apart*0.6, p.horizon), paint.P(width/2+apart*1.2, p.horizon-2)
	return p
}

func (p plot) drawSky(c paint.Canvas) {
	c.Shade(SkyHigh, SkyLow, paint.Box(0, 0, p.width, p.horizon+2, 0))
	radius := min(p.horizon*0.17, p.width/22)
	sun := c.At(paint.P(p.width-max(1.9*radius, p.width*0.075), 1.75*radius), radius)
	for _, glow := range []float64{3.2, 2.4, 1.7} {
		sun.Fill(paint.Thin(paint.RGB(0xFFF6C9), 0.26), paint.Circle(paint.Point{}, glow))
	}
	for i := range 12 {
		sun.Line(paint.RGB(0xFFD560), 0.13, paint.Points(1.24, 0, 1.42+0.16*float64(i%2), 0).Turned(float64(i)/12))
	}
	sun.Shade(paint.RGB(0xFFE27D), paint.RGB(0xFFC13B), paint.Circle(paint.Point{}, 1))
}

// ridge returns the height of a line of hills at x.
func (p plot) ridge(x, rise, phase float64) float64 {
	along := x / (p.horizon*1.1 + p.width*0.04)
	return p.horizon * (1 - rise*(0.68+0.22*math.Sin(along+phase)+0.1*math.Sin(2.3*along+2*phase)))
}

func (p plot) drawHills(c paint.Canvas, top, bottom color.NRGBA, rise, phase float64) {
	outline := paint.Points(p.width+6, p.horizon+2, 0, p.horizon+2)
	for x := 0.0; x < p.width+6; x += 6 {
		outline = append(outline, paint.P(x, p.ridge(x, rise, phase)))
	}
	r := newChance(uint64(phase * 10))
	for x := r.between(0, 60); x < p.width; x += r.between(0.05, 0.9) * p.horizon {
		size := p.horizon * r.between(0.028, 0.045)
		tall := []float64{1.1, 2}[r.IntN(2)]
		c.Fill(paint.Mix(top, leafDark, 0.28), paint.Ellipse(paint.P(x, p.ridge(x, rise, phase)-size*tall*0.55), size/math.Sqrt(tall), size*tall*0.8))
	}
	c.Shade(top, bottom, outline)
}

// drawLand draws all that lies in front of the clouds.
func (p plot) drawLand(c paint.Canvas) {
	p.drawHills(c, paint.RGB(0xB4DBC6), paint.RGB(0xD5EACB), 0.44, 0.8)
	p.drawHills(c, paint.RGB(0xA6D393), paint.RGB(0x93C77C), 0.3, 3.4)
	p.drawLawn(c)

	picket, gap := p.horizon*0.17, 0.62*p.houseSize
	fence(c, -2, p.house.X-gap, p.horizon+2, picket)
	fence(c, p.house.X+gap, p.width+2, p.horizon+2, picket)
	appleTree(c.At(p.tree.Add(paint.P(0, 6)), p.treeSize))
	house(c.At(p.house.Add(paint.P(0, 3)), p.houseSize))
	r := newChance(2)
	for x := 4.0; x < p.width; x += r.between(0.3, 1.6) * picket {
		if math.Abs(x-p.house.X) < gap {
			continue
		}
		tuft(c, r, paint.Mix(leafMid, leafLight, r.Float64()), paint.P(x, p.horizon+4), picket*r.between(0.3, 0.45))
		if r.IntN(3) == 0 {
			blossom(c, r, paint.P(x+2, p.horizon+2-picket*r.between(0.2, 0.45)), picket*0.11)
		}
	}
}

func (p plot) drawLawn(c paint.Canvas) {
	depth := p.height - p.horizon
	c.Shade(LawnFar, LawnNear, paint.Box(0, p.horizon, p.width, depth+1, 0))
	r := newChance(4)
	// Broad, soft drifts of sunlight, wider as they come nearer.
	for down := 0.06; down < 1; down = down*1.35 + 0.07 {
		y, thick := p.horizon+depth*down, depth*(0.012+0.04*down)
		for x := r.between(-200, 100); x < p.width; x += r.between(320, 560) {
			drift := paint.Points(-1, 0, -0.5, -0.8, 0.2, -1, 1, 0, 0.4, 0.7, -0.4, 0.9).Blob()
			c.Fill(paint.Thin(paint.RGB(0xEAF5B5), 0.22), drift.Scaled(r.between(110, 220), thick).Moved(paint.P(x, y+r.between(-thick, thick))))
		}
	}
	for range int(p.width * depth / 5200) {
		down := r.between(0.04, 1)
		tuft(c, r, paint.Thin(leafMid, 0.3), paint.P(r.between(0, p.width), p.horizon+depth*down), 5+6*down)
	}
	// Flowers keep to the margins, clear of the boards and the words.
	for y := p.horizon + 50; y < p.height; y += r.between(10, 46) {
		for _, x := range []float64{r.between(1, 11), p.width - r.between(1, 11)} {
			if p.width > 700 && r.IntN(3) > 0 {
				tuft(c, r, leafMid, paint.P(x, y+11), 12)
				blossom(c, r, paint.P(x, y), r.between(3.5, 5))
			}
		}
	}
	for x := 0.0; x < p.width; x += r.between(5, 13) {
		tuft(c, r, paint.Mix(leafDark, leafLight, r.Float64()), paint.P(x, p.height+2), r.between(8, 16))
	}
}

// cloudShapes gives each cloud's puffs as x, y and radius, in a box 100 by 44.
var cloudShapes = [][][3]float64{
	{{18, 31, 10}, {36, 23, 15}, {57, 20, 18}, {76, 28, 12}, {88, 34, 7}},
	{{10, 35, 6}, {24, 31, 9}, {42, 28, 12}, {60, 32, 8}, {74, 31, 9}, {89, 36, 5}},
	{{30, 31, 10}, {48, 21, 17}, {68, 29, 12}},
	{{16, 33, 8}, {32, 25, 14}, {50, 31, 9}, {66, 27, 12}, {82, 34, 7}},
}

func drawCloud(c paint.Canvas, puffs [][3]float64) {
	first, last := puffs[0], puffs[len(puffs)-1]
	body := []paint.Path{paint.Box(first[0], 31, last[0]-first[0], 10, 0)}
	var light []paint.Path
	for _, puff := range puffs {
		body = append(body, paint.Circle(paint.P(puff[0], puff[1]), puff[2]))
		light = append(light, paint.Circle(paint.P(puff[0]+0.6, puff[1]-0.14*puff[2]), 0.86*puff[2]))
	}
	c.Shade(paint.RGB(0xFFFFFF), paint.RGB(0xDFEEF7), body...)
	c.Shade(paint.RGB(0xFFFFFF), paint.Thin(paint.RGB(0xFFFFFF), 0.5), light...)
}
