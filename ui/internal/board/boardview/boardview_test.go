package boardview

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
)

// rig is a view on a canvas, with a host that the test controls.
type rig struct {
	*View
	canvas software.WindowlessCanvas
	clock  time.Time
	still  bool
	played []board3d.Cell
}

func newRig(t testing.TB, shape *board3d.Shape, moves string) *rig {
	test.NewTempApp(t)
	r := &rig{canvas: software.NewCanvas(), clock: time.Unix(1, 0)}
	r.View = New(Host{
		Now:      func() time.Time { return r.clock },
		Animated: func() bool { return !r.still },
		ShowCube: func() bool { return true },
		OnSelect: func(c board3d.Cell) { r.Select(c) },
		OnPlay:   func(c board3d.Cell) { r.played = append(r.played, c) },
	})
	r.canvas.SetPadded(false)
	r.canvas.SetContent(r.View)
	r.canvas.Resize(fyne.NewSize(348, 416))
	r.Present(State{Board: parse(t, shape, moves)})
	return r
}

func parse(t testing.TB, shape *board3d.Shape, moves string) board3d.Board {
	b, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func flat(t testing.TB, side int) *board3d.Shape {
	shape, err := board3d.NewShape(board3d.Spec{Width: side})
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func (r *rig) inCube(c board3d.Cell) fyne.Position {
	at, _ := r.cube.projection().At(c, paint.Point{})
	return r.cube.Position().Add(position(at))
}

func (r *rig) inGrids(c board3d.Cell) fyne.Position {
	return r.plan.Square(c).Centre()
}

func (r *rig) tapCube(c board3d.Cell) { test.TapCanvas(r.canvas, r.inCube(c)) }

func TestTheCubeTakesClicksTurnsAndResets(t *testing.T) {
	r := newRig(t, board3d.Cube(), "")
	if _, late := any(r.cube).(fyne.DoubleTappable); late {
		t.Error("a tap waits for a second")
	}
	r.Turn(5, 1)
	r.tapCube(26)
	if !slices.Equal(r.played, []board3d.Cell{26}) || r.cube.camera == glass.Home {
		t.Errorf("played %v from %v", r.played, r.cube.camera)
	}
	test.TapCanvas(r.canvas, r.cube.Position().Add(r.cube.reset.Position()).AddXY(1, 1))
	if r.cube.camera != glass.Home || r.cube.reset.AccessibilityLabel() != "Reset the cube" {
		t.Errorf("%q leaves it at %v", r.cube.reset.AccessibilityLabel(), r.cube.camera)
	}
}

func TestAFingerConfirmsInTheCube(t *testing.T) {
	r := newRig(t, board3d.Cube(), "")
	r.Touch = true
	r.tapCube(13)
	if r.selected != 13 || len(r.played) > 0 {
		t.Errorf("one tap selected %d and played %v", r.selected, r.played)
	}
	r.tapCube(13)
	if len(r.played) != 1 {
		t.Errorf("two taps played %v", r.played)
	}
}

// refuser counts taps, and lets none through.
type refuser struct {
	widgets.Input
	asked int
}

func (r *refuser) AdmitTap(widgets.Tap) bool {
	r.asked++
	return false
}

func TestEveryTapPassesTheGuard(t *testing.T) {
	r := newRig(t, board3d.Cube(), "")
	guard := &refuser{}
	widgets.SendInputTo(guard)
	defer widgets.SendInputTo(nil)
	r.tapCube(0)
	test.TapCanvas(r.canvas, r.inGrids(0))
	if guard.asked != 2 || len(r.played) > 0 {
		t.Errorf("asked %d times, and played %v", guard.asked, r.played)
	}
}

func TestPointingLightsOnlyOpenLines(t *testing.T) {
	r := newRig(t, board3d.Flat(), "2 3")
	r.point(0)
	for c, want := range []bool{true, false, false, true, true, false, true, false, true} {
		if r.sheet.squares[c].face.Lit != want {
			t.Errorf("square %d: lit is not %v", c+1, want)
		}
	}
}

func TestTheLineIsStruckAcrossTheGridsAndTheCube(t *testing.T) {
	r := newRig(t, board3d.Cube(), "1 2 14 3 27")
	picture := r.canvas.Capture()
	for name, at := range map[string]func(board3d.Cell) fyne.Position{"grids": r.inGrids, "cube": r.inCube} {
		between := point(at(0)).Towards(point(at(13)), 0.5)
		c := color.NRGBAModel.Convert(picture.At(int(between.X), int(between.Y))).(color.NRGBA)
		if c.R < 200 || c.B > 160 {
			t.Errorf("in the %s the colour between two marks is %v", name, c)
		}
	}
}

func TestAWoodenBoardIsLetteredAndItsCrossingsAreButtons(t *testing.T) {
	r := newRig(t, flat(t, 15), "113")
	at, wood := r.inGrids(128), r.sheet.wood
	letter, number := wood.letters[8], wood.numbers[8]
	named := fyne.NewPos(letter.Position().X+r.plan.Pitch/2, number.Position().Y+r.plan.Pitch/2)
	if letter.Text+number.Text != "i7" || named != at {
		t.Errorf("%s at %v and %s at %v name the crossing at %v",
			letter.Text, letter.Position(), number.Text, number.Position(), at)
	}
	test.TapCanvas(r.canvas, at)
	if !slices.Equal(r.played, []board3d.Cell{128}) {
		t.Errorf("played %v", r.played)
	}
	if label := r.sheet.squares[112].AccessibilityLabel(); label != "h8: X, last move" {
		t.Errorf("the centre is %q", label)
	}
	if parts := test.WidgetRenderer(r.sheet.squares[0]).Objects(); len(parts) > 0 {
		t.Errorf("a bare crossing draws %d parts", len(parts))
	}
}

func TestAPictureFillsItsSize(t *testing.T) {
	test.NewTempApp(t)
	for _, board := range []board3d.Board{
		parse(t, board3d.Cube(), "1 2 14 3 27"), parse(t, board3d.Qubic(), ""), parse(t, board3d.Flat(), "5"),
		parse(t, flat(t, 15), ""), parse(t, flat(t, 20), "1 400"),
	} {
		for _, size := range []image.Point{{48, 48}, {160, 60}, {60, 160}, {160, 160}} {
			picture := Picture(board).(*canvas.Raster)
			picture.Resize(fyne.NewSize(float32(size.X), float32(size.Y)))
			pixels, painted := picture.Generator(size.X, size.Y).(*image.RGBA), image.Rectangle{}
			for i := range size.X * size.Y {
				if x, y := i%size.X, i/size.X; pixels.RGBAAt(x, y).A > 0 {
					painted = painted.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			if 5*painted.Dx() < 4*size.X && 5*painted.Dy() < 4*size.Y {
				t.Errorf("%v at %v paints only %v", board.Shape(), size, painted)
			}
		}
	}
}

func TestTextCanBeReadOnTheGarden(t *testing.T) {
	p := theme.Garden.Palette(0)
	for _, ground := range []color.NRGBA{garden.SkyHigh, garden.SkyLow, garden.LawnFar, garden.LawnNear, garden.Stone} {
		for _, text := range []color.NRGBA{p.Ink, p.Muted, p.Warning} {
			if got := paint.Contrast(text, ground); got < 4.5 {
				t.Errorf("%v on %v has contrast %.2f", text, ground, got)
			}
		}
		for level, tint := range p.Levels {
			backed := paint.Mix(ground, p.Card, backingOpacity)
			if paint.Contrast(tint.Label, backed) < 4.5 || paint.Contrast(tint.Glass, backed) < 3 {
				t.Errorf("level %d is faint over %v", level+1, ground)
			}
		}
	}
}
