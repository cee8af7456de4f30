package paint

import (
	"math"
	"math/rand/v2"
	"testing"
)

// apart counts the pixels whose opacity differs by more than tolerance.
func apart(a, b Canvas, tolerance float64) (count int) {
	for i := 3; i < len(a.Image.Pix); i += 4 {
		if math.Abs(float64(a.Image.Pix[i])-float64(b.Image.Pix[i])) > tolerance {
			count++
		}
	}
	return count
}

func TestTheQuickPaintersPaintWhatTheyShould(t *testing.T) {
	chance, paint := rand.New(rand.NewPCG(1, 1)), RGB(0x336699)
	for i := range 200 {
		// Some of the points lie off the canvas.
		point := func() Point { return P(60*chance.Float64()-10, 60*chance.Float64()-10) }
		a, b, c, width := point(), point(), point(), 1.5+8*chance.Float64()
		if i%10 == 0 {
			b.Y = a.Y
		}
		quick, slow := New(40, 40), New(40, 40)
		quick.Rule(paint, width, a, b)
		if slow.Line(paint, width, Path{a, b}); apart(quick, slow, 48) > 0 {
			t.Fatalf("a line of %v from %v to %v differs", width, a, b)
		}
		pane := New(40, 40)
		pane.Pane(paint, paint, Path{a, b, c})
		for i := range 40 * 40 {
			p := P(float64(i%40)+0.5, float64(i/40)+0.5)
			leftOf := func(from, to Point) bool { return (to.X-from.X)*(p.Y-from.Y) < (to.Y-from.Y)*(p.X-from.X) }
			if inside := leftOf(a, b) == leftOf(b, c) && leftOf(b, c) == leftOf(c, a); inside != (pane.Image.Pix[4*i+3] == 255) {
				t.Fatalf("the triangle %v is wrong at %v", Path{a, b, c}, p)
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
