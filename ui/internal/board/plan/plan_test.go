package plan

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
	phone    = Needs{Room: fyne.NewSize(348, 416), Touch: true}
	small    = Needs{Room: fyne.NewSize(308, 344), Touch: true}
	sideways = Needs{Room: fyne.NewSize(372, 344), Touch: true}
	tablet   = Needs{Room: fyne.NewSize(780, 900), Touch: true}
	window   = Needs{Room: fyne.NewSize(770, 660)}
	screen   = Needs{Room: fyne.NewSize(1500, 960)}
)

func (n Needs) with(size string, hedges, cube bool) Needs {
	spec, _ := board3d.ParseSize(size)
	n.Shape, _ = board3d.NewShape(spec)
	n.Hedges, n.Cube = hedges, cube
	return n
}

func TestLevelsStackUnlessSquaresWouldBeTooSmall(t *testing.T) {
	for _, c := range []struct {
		room   Needs
		size   string
		across int
		pitch  float32 // at least
		cube   bool
	}{
		{phone, "3x3x3", 1, 44, true}, {small, "3x3x3", 2, 44, true}, {sideways, "3x3x3", 2, 44, true},
		{tablet, "3x3x3", 1, 80, true}, {window, "3x3x3", 1, 64, true}, {screen, "3x3x3", 1, 96, true},
		{phone, "4x4x4", 2, 40, false}, {tablet, "4x4x4", 1, 48, true}, {window, "4x4x4", 1, 36, true},
		{sideways, "5x5x5", 3, 22, false}, {tablet, "5x5x5", 2, 48, true}, {window, "5x5x5", 3, 46, true}, {screen, "5x5x5", 1, 36, true},
	} {
		for _, hedges := range []bool{false, true} {
			if p := New(c.room.with(c.size, hedges, true)); p.Across != c.across || p.Pitch < c.pitch || p.Cube.Shown() != c.cube {
				t.Errorf("%s in %v, hedges %v: %d across at %v, cube %v", c.size, c.room.Room, hedges, p.Across, p.Pitch, p.Cube.Shown())
			}
		}
	}
}

func eachPlan(check func(name string, n Needs, p Plan)) {
	for _, room := range []Needs{phone, small, sideways, tablet, window, screen} {
		for _, size := range []string{"3x3", "7x7", "15x15", "20x20", "3x3x3", "4x4x4", "5x5x5"} {
			for i := range 4 {
				n := room.with(size, i%2 == 0, i < 2)
				check(fmt.Sprintf("%+v", n), n, New(n))
			}
		}
	}
}

func overlap(a, b Box) bool {
	return min(a.End().X, b.End().X) > max(a.At.X, b.At.X) && min(a.End().Y, b.End().Y) > max(a.At.Y, b.At.Y)
}

func TestEverythingFitsTheRoomAndNothingOverlaps(t *testing.T) {
	eachPlan(func(name string, n Needs, p Plan) {
		boxes := []Box{p.Cube.Box}
		for level := range n.Shape.Levels() {
			label, _ := p.Name(level)
			if boxes = append(boxes, p.Board(level), label); n.Shape.Levels() > 1 && label.Size.IsZero() == !p.Cube.Named {
				t.Errorf("%s: level %d is not named once", name, level+1)
			}
		}
		var end fyne.Position
		start := fyne.NewPos(n.Room.Width, n.Room.Height)
		for i, box := range boxes {
			if box.Size.IsZero() {
				continue
			}
			start, end = fyne.NewPos(min(start.X, box.At.X), min(start.Y, box.At.Y)), fyne.NewPos(max(end.X, box.End().X), max(end.Y, box.End().Y))
			for _, other := range boxes[:i] {
				if overlap(box, other) {
					t.Errorf("%s: %v overlaps %v", name, box, other)
				}
			}
		}
		filled := max((end.X-start.X)/n.Room.Width, (end.Y-start.Y)/n.Room.Height)
		if start.X < 0 || start.Y < 0 || end.X > n.Room.Width || end.Y > n.Room.Height || filled < 0.75 {
			t.Errorf("%s: it runs from %v to %v", name, start, end)
		}
	})
}

func TestEachPlateLiesBesideItsGrid(t *testing.T) {
	eachPlan(func(name string, n Needs, p Plan) {
		for level := 0; level < n.Shape.Levels() && p.Across == 1 && p.Cube.Shown(); level++ {
			grid := p.Level(level)
			plate := p.Cube.At.Y + float32(p.Cube.Frame.Top.Y+p.Cube.Frame.Step*float64(level))
			if plate != grid.At.Y+grid.Size.Height/2 {
				t.Errorf("%s: the plate at %v is beside %v", name, plate, grid)
			}
		}
	})
}

func TestTheResetButtonKeepsOffTheCubesSquares(t *testing.T) {
	eachPlan(func(name string, n Needs, p Plan) {
		if n.Shape.Levels() == 1 {
			return
		}
		cube := p.Cube
		if !cube.Shown() {
			cube = Alone(n.Shape, n.Room)
		}
		button := Box{cube.Reset, fyne.NewSquareSize(theme.Finger)}
		for i := range 36 {
			view := cube.Frame.Project(n.Shape, glass.Home.Turned(float64(i/3)*math.Pi/24, float64(i%3-1)))
			for c := range board3d.Cell(n.Shape.Cells()) {
				if at, _ := view.At(c, paint.Point{}); overlap(button, Box{At: fyne.NewPos(float32(at.X), float32(at.Y))}.Grown(1)) {
					t.Fatalf("%s: the button at %v covers square %d", name, cube.Reset, c+1)
				}
			}
		}
	})
}

func TestAnyRoomHasAPlan(t *testing.T) {
	for _, room := range []fyne.Size{{}, {Width: 1, Height: 900}, {Width: 900, Height: 1}, {Width: 200, Height: 2000}} {
		for _, size := range []string{"3x3", "20x20", "3x3x3", "5x5x5"} {
			if p := New(Needs{Room: room}.with(size, true, true)); p.Pitch < 1 || p.Shape == nil {
				t.Errorf("%s in %v: %+v", size, room, p)
			}
		}
	}
}
