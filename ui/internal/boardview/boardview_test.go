package boardview

import (
	"flag"
	"image"
	"image/color"
	"math"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/look"
)

func TestProjectionRoundTrip(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		between := func(least, most float64) float64 { return rapid.Float64Range(least, most).Draw(t, "") }
		shape, _ := board3d.NewShape(board3d.Spec{Side: rapid.IntRange(3, 5).Draw(t, "side"), Cube: true})
		width, height := between(100, 900), between(100, 900)
		p := newProjection(shape, homeCamera.turned(between(-9, 9), between(-2, 2)), width, height)
		for c := range board3d.Cell(shape.Cells()) {
			at, _ := p.within(c, ink.P(between(-0.49, 0.49), between(-0.49, 0.49)))
			level, hit := shape.Point(c).Level, p.hit(at)
			// What is hit is the square itself, or a nearer one that covers it.
			if p.onLevel(level, at) != c || hit == board3d.NoCell || (hit != c && shape.Point(hit).Level >= level) {
				t.Fatalf("square %d comes back as %d, and hits %d", c, p.onLevel(level, at), hit)
			}
			if at.X < -1 || at.Y < -1 || at.X > width+1 || at.Y > height+1 {
				t.Fatalf("square %d is out of the picture, at %v", c, at)
			}
		}
	})
}

func TestTheArrangementGivesTheLargestSquares(t *testing.T) {
	for room, want := range map[fyne.Size][2]float32{{Width: 900, Height: 300}: {3, 100}, {Width: 300, Height: 900}: {1, 100}, {Width: 600, Height: 600}: {2, 100}} {
		if g := arrangeGrids(board3d.Cube(), room, spacing{}); [2]float32{float32(g.across), g.pitch} != want {
			t.Errorf("%v: %d across at %v", room, g.across, g.pitch)
		}
	}
}

func viewOf(t testing.TB, shape *board3d.Shape, moves string) (*View, *[]board3d.Cell) {
	test.NewTempApp(t)
	var played []board3d.Cell
	yes := func() bool { return true }
	v := New(Host{Now: time.Now, Animated: yes, ShowCube: yes, OnSelect: func(board3d.Cell) {}, OnPlay: func(c board3d.Cell) { played = append(played, c) }})
	v.Resize(fyne.NewSize(1000, 420))
	b, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		t.Fatal(err)
	}
	v.Present(State{Board: b})
	return v, &played
}

func TestTheCubeTakesClicksAndTurns(t *testing.T) {
	v, played := viewOf(t, board3d.Cube(), "")
	v.cube.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(70, 0)})
	size := v.cube.art.Size()
	at, _ := newProjection(board3d.Cube(), v.cube.camera, float64(size.Width), float64(size.Height)).within(26, ink.Point{})
	v.cube.Tapped(&fyne.PointEvent{Position: v.cube.art.Position().AddXY(float32(at.X), float32(at.Y))})
	if len(*played) != 1 || (*played)[0] != 26 || v.cube.camera == homeCamera {
		t.Errorf("played %v from %v", *played, v.cube.camera)
	}
	if v.cube.DoubleTapped(&fyne.PointEvent{}); v.cube.camera != homeCamera {
		t.Error("a double tap does not reset it")
	}
}

func TestPointingLightsOnlyOpenLines(t *testing.T) {
	v, _ := viewOf(t, board3d.Flat(), "2 3")
	v.point(0)
	for c, want := range []bool{true, false, false, true, true, false, true, false, true} {
		if v.squares[c].face.lit != want {
			t.Errorf("square %d: lit is not %v", c+1, want)
		}
	}
}

// steppedApp lets a test step the animations, which Fyne's test driver ends at once.
type steppedApp struct {
	fyne.App
	driver *steppedDriver
}

func (a steppedApp) Driver() fyne.Driver { return a.driver }

type steppedDriver struct {
	fyne.Driver
	running map[*fyne.Animation]bool
}

func stepAnimations() *steppedDriver {
	app := fyne.CurrentApp()
	d := &steppedDriver{app.Driver(), map[*fyne.Animation]bool{}}
	fyne.SetCurrentApp(steppedApp{app, d})
	return d
}

func (d *steppedDriver) StartAnimation(a *fyne.Animation) { d.running[a] = true }
func (d *steppedDriver) StopAnimation(a *fyne.Animation)  { delete(d.running, a) }

// step brings every running animation to progress, and at 1 ends it.
func (d *steppedDriver) step(progress float32) {
	for a := range d.running {
		if a.Tick(progress); progress == 1 {
			delete(d.running, a)
		}
	}
}

func TestAnAnimationLeavesNothingBehind(t *testing.T) {
	for name, end := range map[string]func(*View, *steppedDriver){
		"run to its end":  func(_ *View, d *steppedDriver) { d.step(1) },
		"out of sight":    func(v *View, _ *steppedDriver) { v.Rest() },
		"a new game":      func(v *View, _ *steppedDriver) { v.Present(State{Board: board3d.NewBoard(board3d.Flat(), board3d.O)}) },
		"another ending":  func(v *View, _ *steppedDriver) { v.Present(State{Board: position(t, board3d.Flat(), "1 4 2 5 3")}) },
		"a smaller board": func(v *View, _ *steppedDriver) { v.Present(State{Board: position(t, board3d.Flat(), "5")}) },
	} {
		v, _ := viewOf(t, board3d.Cube(), "1 2 14 3")
		driver := stepAnimations()
		v.Present(State{Board: v.state.Board.After(26)})
		driver.step(0.1)
		if len(driver.running) == 0 || v.squares[26].face.growth == steps {
			t.Fatalf("%s: the winning move is not under way", name)
		}
		end(v, driver)
		if len(driver.running) > 0 {
			t.Errorf("%s: an animation is still running", name)
		}
		for c, want := range newScene(&v.state, board3d.NoCell, board3d.NoCell, atRest).faces {
			if got := v.squares[c].face; got != want {
				t.Errorf("%s: square %d is left as %+v, not %+v", name, c+1, got, want)
			}
		}
	}
}

func position(t testing.TB, shape *board3d.Shape, moves string) board3d.Board {
	b, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Every meaning must differ in shape: in which pixels are painted, whatever their colour.
func TestNothingDependsOnColourAlone(t *testing.T) {
	x := sprite{mark: board3d.X, growth: steps}
	all := []sprite{
		{}, x, {mark: board3d.O, growth: steps}, {mark: board3d.X, growth: steps, last: true}, {mark: board3d.X, growth: steps, fade: steps},
		{hint: true}, {selected: true}, {closed: true}, {threatX: true}, {threatO: true},
		{valued: true}, {valued: true, verdict: search.Win}, {valued: true, verdict: search.Loss}, {valued: true, verdict: search.Draw},
	}
	differences := func(a, b *image.RGBA) (count int) {
		for i := 3; i < len(a.Pix); i += 4 {
			if math.Abs(float64(a.Pix[i])-float64(b.Pix[i])) > 255/3 {
				count++
			}
		}
		return count
	}
	for _, theme := range []look.Theme{look.Light, look.Garden} {
		for i, a := range all {
			for _, b := range all[:i] {
				if n := differences(a.picture(64, theme.Palette(0)), b.picture(64, theme.Palette(0))); n < 30 {
					t.Errorf("%s: %+v and %+v differ in %d pixels", theme, a, b, n)
				}
			}
		}
	}
}

func contrast(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(channel uint8) float64 {
			if v := float64(channel) / 255; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestContrast(t *testing.T) {
	for _, theme := range look.Themes() {
		p := theme.Palette(1)
		check := func(least float64, inks, grounds []color.NRGBA) {
			for _, colour := range inks {
				for _, ground := range grounds {
					if got := contrast(colour, ground); got < least {
						t.Errorf("%q: %v on %v has contrast %.2f, under %v", theme, colour, ground, got, least)
					}
				}
			}
		}
		text, pages, faces := []color.NRGBA{p.Ink, p.Muted, p.Warning}, []color.NRGBA{p.Page, p.Card}, []color.NRGBA{look.Gold, look.White}
		if p.Garden {
			pages = append(pages, garden.SkyHigh, garden.SkyLow, garden.LawnFar, garden.LawnNear, garden.Stone)
		}
		for _, tint := range p.Levels {
			text = append(text, tint.Label)
			for _, f := range []face{{}, {lit: true}, {sprite: sprite{pointed: true}}} {
				faces = append(faces, f.fill(tint))
			}
		}
		check(4.5, text, pages)
		check(4.5, []color.NRGBA{p.OnAccent}, []color.NRGBA{p.Accent})
		check(4.5, []color.NRGBA{look.Good, look.Bad, look.Neutral}, faces)
		check(3, []color.NRGBA{look.Red, look.Black, look.Violet, look.Marker}, faces)
	}
}

func BenchmarkCubeFrame4x4x4(b *testing.B) {
	v, _ := viewOf(b, board3d.Qubic(), "1 2 22 7 43 30 16 64 13 4 38 26 49 52 23 41 28 40 61 5")
	v.point(20)
	for b.Loop() {
		v.cube.camera = v.cube.camera.turned(0.02, 0)
		v.cube.frame(400, 600)
	}
}

func TestADragPansAZoomedBoardAndPlaysNothing(t *testing.T) {
	shape, err := board3d.NewShape(board3d.Spec{Side: 20})
	if err != nil {
		t.Fatal(err)
	}
	v, played := viewOf(t, shape, "210")
	v.Touch = true
	v.Resize(fyne.NewSize(350, 400))
	v.ToggleZoom()
	v.Select(211)
	before, by := v.scroll.Offset, fyne.NewDelta(30, -50)
	v.squares[211].TouchDown(nil)
	v.grip.Dragged(&fyne.DragEvent{Dragged: by})
	v.grip.DragEnd()
	if v.scroll.Offset != before.Subtract(by) || len(*played) > 0 {
		t.Errorf("panned from %v to %v, and played %v", before, v.scroll.Offset, *played)
	}
}
