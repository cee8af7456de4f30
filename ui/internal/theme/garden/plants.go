package garden

import (
	"image/color"
	"math/rand/v2"

	"tictactoe3d/ui/internal/paint"
)

// The light comes from the upper right, where the sun is.
var (
	leafDeep  = paint.RGB(0x2F6B3C)
	leafDark  = paint.RGB(0x3F8645)
	leafMid   = paint.RGB(0x58A24F)
	leafLight = paint.RGB(0x86C262)
	shadow    = paint.Thin(paint.RGB(0x24512E), 0.2)
	blossoms  = []color.NRGBA{paint.RGB(0xFFFDF5), paint.RGB(0xFFD965), paint.RGB(0xF9B4C6)}
)

// chance gives a drawing its irregularity, the same each time that it is drawn.
type chance struct{ *rand.Rand }

func newChance(seed uint64) chance { return chance{rand.New(rand.NewPCG(seed, 7))} }

func (r chance) between(least, most float64) float64 { return least + (most-least)*r.Float64() }

// clump returns a scalloped ball of leaves.
func clump(r chance, centre paint.Point, radius float64) []paint.Path {
	const lobes = 7
	shapes, start := []paint.Path{paint.Circle(centre, 0.72*radius)}, r.Float64()
	for i := range lobes {
		at := centre.Add(paint.Polar(radius*r.between(0.56, 0.66), start+float64(i)/lobes))
		shapes = append(shapes, paint.Circle(at, radius*r.between(0.33, 0.42)))
	}
	return shapes
}

// foliage paints balls of leaves as one mass, tone over tone.
func foliage(c paint.Canvas, r chance, radius float64, centres paint.Path) {
	for _, layer := range []struct {
		tone       color.NRGBA
		size, lift float64
	}{{leafDeep, 1, 0}, {leafDark, 0.86, 0.13}, {leafMid, 0.6, 0.32}} {
		for _, centre := range centres {
			lit := centre.Add(paint.P(0.5, -1).Times(layer.lift * radius))
			c.Fill(layer.tone, clump(r, lit, radius*layer.size*r.between(0.88, 1.08))...)
		}
	}
	for _, centre := range centres {
		for range 3 {
			at := centre.Add(paint.P(r.between(-0.3, 0.55), r.between(-0.7, 0.05)).Times(radius))
			c.Fill(leafLight, leaf.Scaled(0.26*radius, 0.36*radius).Turned(r.between(-0.3, -0.05)).Moved(at))
		}
	}
}

// blossom draws five petals round an eye.
func blossom(c paint.Canvas, r chance, at paint.Point, radius float64) {
	var petals []paint.Path
	turn := r.Float64()
	for i := range 5 {
		petals = append(petals, paint.Circle(at.Add(paint.Polar(0.6*radius, turn+float64(i)/5)), 0.42*radius))
	}
	c.Fill(blossoms[r.IntN(len(blossoms))], petals...)
	c.Fill(paint.RGB(0xE9A02B), paint.Circle(at, 0.3*radius))
}

// tuft draws a few blades of grass that stand on a point.
func tuft(c paint.Canvas, r chance, tone color.NRGBA, at paint.Point, height float64) {
	for _, lean := range []float64{-0.55, 0.05, 0.6} {
		tip := paint.P(lean+r.between(-0.12, 0.12), -r.between(0.7, 1.1))
		blade := paint.Path{paint.P(lean/4-0.1, 0), paint.P(tip.X*0.45-0.09, tip.Y*0.55), tip, tip, paint.P(tip.X*0.45+0.07, tip.Y*0.5), paint.P(lean/4+0.1, 0)}
		c.At(at, height).Fill(tone, blade.Curve())
	}
}

// appleTree stands on the origin and is one unit tall.
func appleTree(c paint.Canvas) {
	r := newChance(11)
	c.Fill(shadow, paint.Ellipse(paint.P(-0.08, 0), 0.34, 0.035))
	bark := paint.RGB(0x7B5539)
	c.Fill(bark, paint.Points(-0.1, 0.005, -0.05, -0.07, -0.04, -0.25, -0.07, -0.5, 0.05, -0.5, 0.035, -0.27, 0.05, -0.08, 0.1, 0.005).Curve())
	c.Line(bark, 0.035, paint.Points(0, -0.25, 0.1, -0.34, 0.17, -0.5).Curve())
	c.Line(paint.RGB(0x9C7350), 0.014, paint.Points(0.035, -0.04, 0.014, -0.15, 0.012, -0.27).Curve())
	foliage(c, r, 0.19, paint.Points(0, -0.81, -0.19, -0.73, 0.2, -0.72, -0.29, -0.55, 0.3, -0.55, 0, -0.62, -0.12, -0.5, 0.13, -0.51))
	for _, at := range paint.Points(-0.3, -0.53, -0.16, -0.72, -0.06, -0.5, 0.05, -0.8, 0.12, -0.62, 0.3, -0.55, 0.24, -0.74) {
		c.Fill(paint.RGB(0xE2503F), paint.Circle(at, 0.028))
		c.Fill(paint.RGB(0xFFB199), paint.Circle(at.Add(paint.P(0.009, -0.01)), 0.008))
	}
}

// Bed draws a garden bed of the given size: soil, inside a hedge that is edge thick.
func Bed(c paint.Canvas, width, height, edge float64, seed uint64) {
	r := newChance(seed)
	radius := edge * 0.56
	near, right, bottom := radius, width-radius, height-radius
	c.Shade(paint.RGB(0x8A6440), paint.RGB(0x9D774E), paint.Box(near, near, right-near, bottom-near, 0))
	var bushes paint.Path
	corners := paint.Points(near, near, right, near, right, bottom, near, bottom, near, near)
	for i, from := range corners[:4] {
		count := max(1, int((width-2*radius)/(1.25*radius)))
		for n := range count {
			bushes = append(bushes, from.Towards(corners[i+1], float64(n)/float64(count)))
		}
	}
	foliage(c, r, radius, bushes)
	for _, at := range bushes {
		if r.IntN(4) == 0 {
			blossom(c, r, at.Add(paint.Polar(0.3*radius, r.Float64())), 0.36*radius)
		}
	}
}

// Stone is the colour of a rock's face, on which the score is engraved.
var Stone = paint.RGB(0xC9C8C0)

// Rock draws a boulder that fills the given size.
func Rock(c paint.Canvas, width, height float64, mirrored bool) {
	fit := func(p paint.Path) paint.Path {
		if mirrored {
			p = p.Scaled(-1, 1).Moved(paint.P(1, 0))
		}
		return p.Scaled(width, height)
	}
	c.Fill(shadow, paint.Ellipse(paint.P(width/2, 0.9*height), width/2, 0.1*height))
	c.Fill(paint.RGB(0x8C8E8B), fit(paint.Points(0.02, 0.8, 0.035, 0.4, 0.12, 0.12, 0.36, 0.02, 0.66, 0.05, 0.88, 0.14, 0.965, 0.45, 0.975, 0.84, 0.8, 0.95, 0.5, 0.96, 0.16, 0.95).Blob()))
	c.Shade(paint.RGB(0xE4E2D8), Stone, fit(paint.Points(0.045, 0.68, 0.055, 0.36, 0.13, 0.12, 0.36, 0.02, 0.66, 0.05, 0.875, 0.14, 0.945, 0.42, 0.945, 0.74, 0.78, 0.84, 0.5, 0.86, 0.17, 0.84).Blob()))
	c.Line(paint.RGB(0xA6A69F), 1, fit(paint.Points(0.74, 0.07, 0.72, 0.15, 0.745, 0.21).Curve()))
	c.Fill(paint.RGB(0x8DB560), fit(paint.Points(0.1, 0.17, 0.17, 0.06, 0.31, 0.02, 0.3, 0.1, 0.23, 0.12, 0.18, 0.19).Blob()))
	r := newChance(5)
	for _, at := range fit(paint.Points(0.06, 0.97, 0.13, 1, 0.93, 0.99)) {
		tuft(c, r, leafMid, at, 0.22*height)
	}
}
