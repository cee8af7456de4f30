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
	band     = Params{Room: fyne.NewSize(588, 236), Touch: true}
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

func TestLevelsAreSquareGridsUnlessSquaresWouldBeTooSmall(t *testing.T) {
	for _, c := range []struct {
		room    Params
		size    string
		slanted bool
		pitch   float32 // at least
		cube    bool
	}{
		{phone, "3x3x3", false, 44, true}, {small, "3x3x3", false, 36, true}, {sideways, "3x3x3", false, 36, true},
		{band, "3x3x3", false, 44, true},
		{tablet, "3x3x3", false, 80, true}, {window, "3x3x3", false, 64, true}, {screen, "3x3x3", false, 96, true},
		{phone, "4x4x4", true, 23, false}, {tablet, "4x4x4", false, 48, true}, {window, "4x4x4", false, 36, true},
		{phone, "5x5x5", true, 14, false}, {sideways, "5x5x5", true, 11, false}, {tablet, "5x5x5", false, 34, true},
		{window, "5x5x5", false, 25, true}, {screen, "5x5x5", false, 36, true},
	} {
		for _, hedges := range []bool{false, true} {
			l := New(c.room.with(c.size, hedges, true))
			if l.Slanted() != c.slanted || l.Pitch < c.pitch || l.Cube.Shown() != c.cube {
				t.Errorf("%s in %v, hedges %v: slanted %v at %v, cube %v",
					c.size, c.room.Room, hedges, l.Slanted(), l.Pitch, l.Cube.Shown())
			}
		}
	}
}

func TestEveryLineIsStraightAndEvenlySpaced(t *testing.T) {
	eachLayout(func(name string, p Params, l Layout) {
		for _, line := range p.Shape.Lines() {
			step := l.Square(line[1]).Centre().Subtract(l.Square(line[0]).Centre())
			for i := 2; i < len(line); i++ {
				if l.Square(line[i]).Centre().Subtract(l.Square(line[i-1]).Centre()) != step {
					t.Fatalf("%s: the line %v is bent", name, line)
				}
			}
		}
	})
}

func TestEachSquareOfAPlateHasItsOwnPlace(t *testing.T) {
	eachLayout(func(name string, p Params, l Layout) {
		for c := board3d.Cell(0); l.Slanted() && int(c) < p.Shape.Cells(); c++ {
			square := l.Square(c)
			label, _ := l.Name(p.Shape.Point(c).Level)
			if overlap(square, label) || square.Size.Width < 40 || l.Marble(c).At.Y < 0 {
				t.Fatalf("%s: square %d is %v, and its marble %v", name, c+1, square, l.Marble(c))
			}
			for other := range c {
				if overlap(square, l.Square(other)) {
					t.Fatalf("%s: squares %d and %d overlap", name, other+1, c+1)
				}
			}
		}
	})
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
	for i := range 4 {
		p := band.with("3x3x3", i%2 == 0, i < 2)
		check(fmt.Sprintf("%+v", p), p, New(p))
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
			boxes = append(boxes, l.Board(level))
			if !l.Slanted() { // or the name is in the corner that the plate leaves free
				boxes = append(boxes, label)
			}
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
		for level := 0; level < p.Shape.Levels() && l.Cube.Shown() && !l.inRow; level++ {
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
