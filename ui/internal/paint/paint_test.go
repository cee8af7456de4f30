package paint

import (
	"math"
	"math/rand/v2"
	"testing"
)

const (
	testSide   = 40 // of the canvas, in pixels
	testShapes = 200
)

var testColour = RGB(0x336699)

// randomPoint returns a point on the test's canvas, or up to ten pixels outside it.
func randomPoint(random *rand.Rand) Point {
	return P((testSide+20)*random.Float64()-10, (testSide+20)*random.Float64()-10)
}

// greatestAlphaDifference compares two canvases pixel by pixel.
func greatestAlphaDifference(a, b Canvas) float64 {
	greatest := 0.0
	for i := 3; i < len(a.Image.Pix); i += bytesPerPixel {
		greatest = max(greatest, math.Abs(float64(a.Image.Pix[i])-float64(b.Image.Pix[i])))
	}
	return greatest
}

func TestRulePaintsWhatLineDoes(t *testing.T) {
	const tolerance = 48 // the two anti-alias in different ways
	random := rand.New(rand.NewPCG(1, 1))
	for i := range testShapes {
		from, to := randomPoint(random), randomPoint(random)
		if i%10 == 0 {
			to.Y = from.Y // horizontal lines are a special case
		}
		width := 1.5 + 8*random.Float64()
		fast, slow := New(testSide, testSide), New(testSide, testSide)
		fast.StraightLine(testColour, width, from, to)
		slow.Line(testColour, width, Path{from, to})
		if greatestAlphaDifference(fast, slow) > tolerance {
			t.Fatalf("a line of %v from %v to %v differs", width, from, to)
		}
	}
}

func isInTriangle(p, a, b, c Point) bool {
	leftOf := func(from, to Point) bool {
		return (to.X-from.X)*(p.Y-from.Y) < (to.Y-from.Y)*(p.X-from.X)
	}
	return leftOf(a, b) == leftOf(b, c) && leftOf(b, c) == leftOf(c, a)
}

func TestPanePaintsThePixelsWhoseCentresAreInside(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range testShapes {
		a, b, c := randomPoint(random), randomPoint(random), randomPoint(random)
		if i%10 == 0 {
			b.Y = a.Y // horizontal edges are a special case
		}
		canvas := New(testSide, testSide)
		canvas.FillConvex(testColour, testColour, Path{a, b, c})
		for y := range testSide {
			for x := range testSide {
				centre := P(float64(x)+halfPixel, float64(y)+halfPixel)
				painted := canvas.Image.RGBAAt(x, y).A == opaque
				if painted != isInTriangle(centre, a, b, c) {
					t.Fatalf("the triangle %v is wrong at %v", Path{a, b, c}, centre)
				}
			}
		}
	}
}

func TestContrastIsWCAGs(t *testing.T) {
	for hex, want := range map[uint32]float64{0: 21, 0x767676: 4.54, 0xFF0000: 4, 0xFFFFFF: 1} {
		if got := Contrast(RGB(hex), RGB(0xFFFFFF)); math.Abs(got-want) > 0.01 {
			t.Errorf("%06X on white has contrast %.2f, not %v", hex, got, want)
		}
	}
}
