package glass

import (
	"flag"
	"fmt"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

func cubeOf(side int) *board3d.Shape {
	shape, _ := board3d.NewShape(board3d.Spec{Width: side, Cube: true})
	return shape
}

func TestEverySquareIsInThePictureAndCanBeHit(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		between := func(least, most float64) float64 { return rapid.Float64Range(least, most).Draw(t, "") }
		shape := cubeOf(rapid.IntRange(3, 5).Draw(t, "side"))
		width, height := between(100, 900), between(100, 900)
		p := Within(shape, width, height).Project(shape, Home.Turned(between(-9, 9), between(-2, 2)))
		for c := range board3d.Cell(shape.Cells()) {
			at, _ := p.At(c, paint.P(between(-0.49, 0.49), between(-0.49, 0.49)))
			if hit := p.Hit(at); hit != c {
				t.Fatalf("square %d hits %d", c, hit)
			}
			if at.X < 0 || at.Y < 0 || at.X > width || at.Y > height {
				t.Fatalf("square %d is out of the picture, at %v", c, at)
			}
		}
	})
}

// Every square holds an X, whose ivory sign must show from every angle.
func TestNoAngleHidesAMark(t *testing.T) {
	for side, size := range map[int]paint.Point{3: {X: 210, Y: 416}, 4: {X: 420, Y: 400}, 5: {X: 300, Y: 640}} {
		shape, c := cubeOf(side), paint.New(int(size.X), int(size.Y))
		scene := art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells()), Won: shape.Lines()[:1], Struck: 1}
		for i := range scene.Faces {
			scene.Faces[i].Sprite = art.Sprite{Mark: board3d.X, Growth: art.Steps}
		}
		for _, rise := range []float64{-9, 0, 9} {
			// A quarter turn brings the cube back onto itself.
			for yaw := 0.0; yaw < math.Pi/2; yaw += math.Pi / 48 {
				camera := Camera{Rise: 1}.Turned(yaw, rise)
				p := Within(shape, size.X, size.Y).Project(shape, camera)
				clear(c.Image.Pix)
				p.Paint(c, theme.Light.Palette(0), &scene)
				if err := hidden(p, c); err != nil {
					t.Fatalf("%v from %+v: %v", shape, camera, err)
				}
			}
		}
	}
}

func hidden(p Projection, c paint.Canvas) error {
	for cell := range board3d.Cell(p.shape.Cells()) {
		at, diameter := p.Bead(cell)
		if got := lightestNear(c, at); got.R < 200 || got.G < 170 || got.A < 255 {
			return fmt.Errorf("the centre of square %d is %v", cell, got)
		}
		if radius := diameter / 2; at.Y < radius || at.Y+radius > float64(c.Image.Rect.Dy()) {
			return fmt.Errorf("the disc on square %d is cut off", cell)
		}
		for other := range cell {
			if there, _ := p.Bead(other); there.Distance(at) < diameter/2 {
				return fmt.Errorf("the discs on squares %d and %d cover each other's centres", other, cell)
			}
		}
	}
	return nil
}

// lightestNear returns the lightest of the four pixels round a point, since a small sign is only a pixel thick.
func lightestNear(c paint.Canvas, at paint.Point) (lightest color.RGBA) {
	for i := range 4 {
		if pixel := c.Image.RGBAAt(int(at.X-0.5)+i%2, int(at.Y-0.5)+i/2); pixel.G > lightest.G {
			lightest = pixel
		}
	}
	return lightest
}
