package boardlayout

import (
	"fmt"
	"math"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/glass"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

var (
	phone    = Params{Room: fyne.NewSize(348, 416), Touch: true}
	small    = Params{Room: fyne.NewSize(308, 344), Touch: true}
	sideways = Params{Room: fyne.NewSize(372, 344), Touch: true}
	tablet   = Params{Room: fyne.NewSize(780, 900), Touch: true}
	window   = Params{Room: fyne.NewSize(770, 660)}
	screen   = Params{Room: fyne.NewSize(1500, 960)}
)

func (p Params) with(size string, hedges, cube bool) Params {
	spec, _ := board3d.ParseSize(size)
	p.Shape, _ = board3d.NewShape(spec)
	p.Hedges, p.Cube = hedges, cube
	return p
}

func TestLevelsStackUnlessSquaresWouldBeTooSmall(t *testing.T) {
	for _, c := range []struct {
		room   Params
		size   string
		across int
		pitch  float32 // at least
		cube   bool
	}{
		{phone, "3x3x3", 1, 44, true}, {small, "3x3x3", 2, 44, true}, {sideways, "3x3x3", 2, 44, true},
		{tablet, "3x3x3", 1, 80, true}, {window, "3x3x3", 1, 64, true}, {screen, "3x3x3", 1, 96, true},
		{phone, "4x4x4", 2, 40, false}, {tablet, "4x4x4", 1, 48, true}, {window, "4x4x4", 1, 36, true},
		{sideways, "5x5x5", 3, 22, false}, {tablet, "5x5x5", 2, 48, true},
		{window, "5x5x5", 3, 46, true}, {screen, "5x5x5", 1, 36, true},
	} {
		for _, hedges := range []bool{false, true} {
			l := New(c.room.with(c.size, hedges, true))
			if l.Across != c.across || l.Pitch < c.pitch || l.Cube.Shown() != c.cube {
				t.Errorf("%s in %v, hedges %v: %d across at %v, cube %v",
					c.size, c.room.Room, hedges, l.Across, l.Pitch, l.Cube.Shown())
			}
		}
	}
}

func eachLayout(check func(name string, p Params, l Layout)) {
	for _, room := range []Params{phone, small, sideways, tablet, window, screen} {
		for _, size := range []string{"3x3", "7x7", "15x15", "20x20", "3x3x3", "4x4x4", "5x5x5"} {
			for i := range 4 {
				p := room.with(size, i%2 == 0, i < 2)
				check(fmt.Sprintf("%+v", p), p, New(p))
			}
		}
	}
}

func overlap(a, b Box) bool {
	return min(a.End().X, b.End().X) > max(a.At.X, b.At.X) && min(a.End().Y, b.End().Y) > max(a.At.Y, b.At.Y)
}

func TestEverythingFitsTheRoomAndNothingOverlaps(t *testing.T) {
	eachLayout(func(name string, p Params, l Layout) {
		boxes := []Box{l.Cube.Box}
		for level := range p.Shape.Levels() {
			label, _ := l.Name(level)
			boxes = append(boxes, l.Board(level), label)
			if p.Shape.Levels() > 1 && label.Size.IsZero() == !l.Cube.Named {
				t.Errorf("%s: level %d is not named once", name, level+1)
			}
		}
		var end fyne.Position
		start := fyne.NewPos(p.Room.Width, p.Room.Height)
		for i, box := range boxes {
			if box.Size.IsZero() {
				continue
			}
			start = fyne.NewPos(min(start.X, box.At.X), min(start.Y, box.At.Y))
			end = fyne.NewPos(max(end.X, box.End().X), max(end.Y, box.End().Y))
			for _, other := range boxes[:i] {
				if overlap(box, other) {
					t.Errorf("%s: %v overlaps %v", name, box, other)
				}
			}
		}
		filled := max((end.X-start.X)/p.Room.Width, (end.Y-start.Y)/p.Room.Height)
		if start.X < 0 || start.Y < 0 || end.X > p.Room.Width || end.Y > p.Room.Height || filled < 0.75 {
			t.Errorf("%s: it runs from %v to %v", name, start, end)
		}
	})
}

func TestEachPlateLiesBesideItsGrid(t *testing.T) {
	eachLayout(func(name string, p Params, l Layout) {
		for level := 0; level < p.Shape.Levels() && l.Across == 1 && l.Cube.Shown(); level++ {
			grid := l.Level(level)
			plate := l.Cube.At.Y + float32(l.Cube.Frame.Top.Y+l.Cube.Frame.Step*float64(level))
			if plate != grid.At.Y+grid.Size.Height/2 {
				t.Errorf("%s: the plate at %v is beside %v", name, plate, grid)
			}
		}
	})
}

func TestTheResetButtonKeepsOffTheCubesSquares(t *testing.T) {
	eachLayout(func(name string, p Params, l Layout) {
		if p.Shape.Levels() == 1 {
			return
		}
		cube := l.Cube
		if !cube.Shown() {
			cube = CubeAlone(p.Shape, p.Room)
		}
		button := Box{cube.Reset, fyne.NewSquareSize(theme.Finger)}
		for i := range 36 {
			view := cube.Frame.Project(p.Shape, glass.Home.Turned(float64(i/3)*math.Pi/24, float64(i%3-1)))
			for c := range board3d.Cell(p.Shape.Cells()) {
				at, _ := view.At(c, paint.Point{})
				if overlap(button, Box{At: fyne.NewPos(float32(at.X), float32(at.Y))}.Grown(1)) {
					t.Fatalf("%s: the button at %v covers square %d", name, cube.Reset, c+1)
				}
			}
		}
	})
}

func TestAnyRoomHasALayout(t *testing.T) {
	for _, room := range []fyne.Size{{}, {Width: 1, Height: 900}, {Width: 900, Height: 1}, {Width: 200, Height: 2000}} {
		for _, size := range []string{"3x3", "20x20", "3x3x3", "5x5x5"} {
			if l := New(Params{Room: room}.with(size, true, true)); l.Pitch < 1 || l.Shape == nil {
				t.Errorf("%s in %v: %+v", size, room, l)
			}
		}
	}
}
