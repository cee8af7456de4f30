package garden

import (
	"image/color"

	"tictactoe3d/ui/internal/paint"
)

var (
	leafDeep       = paint.RGB(0x2F6B3C)
	leafDark       = paint.RGB(0x3F8645)
	leafMid        = paint.RGB(0x58A24F)
	leafLight      = paint.RGB(0x86C262)
	shadow         = paint.Thin(paint.RGB(0x24512E), 0.2)
	blossomColours = []color.NRGBA{paint.RGB(0xFFFDF5), paint.RGB(0xFFD965), paint.RGB(0xF9B4C6)}
)

// leaf is one unit long, and points to the right from the origin.
var leaf = paint.Points(0, 0, 0.3, -0.2, 0.68, -0.17, 1, 0, 1, 0, 0.68, 0.17, 0.3, 0.2).Blob()

// clump returns the circles that make up a ball of leaves with a scalloped edge.
func clump(r random, centre paint.Point, radius float64) []paint.Path {
	const lobes = 7
	circles := []paint.Path{paint.Circle(centre, 0.72*radius)}
	firstAngle := r.Float64()
	for i := range lobes {
		lobeCentre := centre.Add(paint.Polar(radius*r.between(0.56, 0.66), firstAngle+float64(i)/lobes))
		circles = append(circles, paint.Circle(lobeCentre, radius*r.between(0.33, 0.42)))
	}
	return circles
}

// foliageLayers are the layers of a clump. Each is lighter, smaller and nearer to the sun than the one before.
var foliageLayers = []struct {
	colour       color.NRGBA
	size, offset float64 // as fractions of the clump's radius
}{
	{colour: leafDeep, size: 1, offset: 0},
	{colour: leafDark, size: 0.86, offset: 0.13},
	{colour: leafMid, size: 0.6, offset: 0.32},
}

// drawFoliage draws a clump of leaves at each centre. It draws each layer of all the clumps before the next layer, so
// that they merge into one mass.
func drawFoliage(c paint.Canvas, r random, radius float64, centres []paint.Point) {
	const brightLeavesPerClump = 3
	towardsSun := paint.P(0.5, -1)
	for _, layer := range foliageLayers {
		for _, centre := range centres {
			at := centre.Add(towardsSun.Times(layer.offset * radius))
			c.Fill(layer.colour, clump(r, at, radius*layer.size*r.between(0.88, 1.08))...)
		}
	}
	brightLeaf := leaf.Scaled(0.26*radius, 0.36*radius)
	for _, centre := range centres {
		for range brightLeavesPerClump {
			offset := paint.P(r.between(-0.3, 0.55), r.between(-0.7, 0.05)).Times(radius)
			c.Fill(leafLight, brightLeaf.Turned(r.between(-0.3, -0.05)).Moved(centre.Add(offset)))
		}
	}
}

// drawBlossom draws a small flower: round petals about an orange centre.
func drawBlossom(c paint.Canvas, r random, centre paint.Point, radius float64) {
	const petalCount = 5
	var petals []paint.Path
	firstAngle := r.Float64()
	for i := range petalCount {
		at := centre.Add(paint.Polar(0.6*radius, firstAngle+float64(i)/petalCount))
		petals = append(petals, paint.Circle(at, 0.42*radius))
	}
	c.Fill(blossomColours[r.IntN(len(blossomColours))], petals...)
	c.Fill(paint.RGB(0xE9A02B), paint.Circle(centre, 0.3*radius))
}

// drawTuft draws three blades of grass that grow from a point.
func drawTuft(c paint.Canvas, r random, colour color.NRGBA, root paint.Point, height float64) {
	for _, lean := range []float64{-0.55, 0.05, 0.6} {
		tip := paint.P(lean+r.between(-0.12, 0.12), -r.between(0.7, 1.1))
		blade := paint.Path{
			paint.P(lean/4-0.1, 0),
			paint.P(tip.X*0.45-0.09, tip.Y*0.55),
			tip, tip, // twice, which makes the curve come to a point
			paint.P(tip.X*0.45+0.07, tip.Y*0.5),
			paint.P(lean/4+0.1, 0),
		}
		c.At(root, height).Fill(colour, blade.Curve())
	}
}

// drawAppleTree draws a tree that stands on the origin and is one unit tall.
func drawAppleTree(c paint.Canvas) {
	c.Fill(shadow, paint.Ellipse(paint.P(-0.08, 0), 0.34, 0.035))

	trunk := paint.Points(
		-0.1, 0.005, -0.05, -0.07, -0.04, -0.25, -0.07, -0.5,
		0.05, -0.5, 0.035, -0.27, 0.05, -0.08, 0.1, 0.005,
	)
	branch := paint.Points(0, -0.25, 0.1, -0.34, 0.17, -0.5)
	highlight := paint.Points(0.035, -0.04, 0.014, -0.15, 0.012, -0.27)
	c.Fill(timber, trunk.Curve())
	c.Line(timber, 0.035, branch.Curve())
	c.Line(paint.RGB(0x9C7350), 0.014, highlight.Curve())

	crown := paint.Points(
		0, -0.81, -0.19, -0.73, 0.2, -0.72, -0.29, -0.55,
		0.3, -0.55, 0, -0.62, -0.12, -0.5, 0.13, -0.51,
	)
	drawFoliage(c, newRandom(11), 0.19, crown)

	apples := paint.Points(-0.3, -0.53, -0.16, -0.72, -0.06, -0.5, 0.05, -0.8, 0.12, -0.62, 0.3, -0.55, 0.24, -0.74)
	for _, apple := range apples {
		c.Fill(paint.RGB(0xE2503F), paint.Circle(apple, 0.028))
		c.Fill(paint.RGB(0xFFB199), paint.Circle(apple.Add(paint.P(0.009, -0.01)), 0.008))
	}
}
