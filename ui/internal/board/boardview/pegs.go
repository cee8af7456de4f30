package boardview

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/board/toy"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// pegLabels is what the wooden toy has besides its picture: text, and buttons for screen readers.
type pegLabels struct {
	numbers []*canvas.Text // one for each peg
	values  []*canvas.Text // likewise
	texts   *fyne.Container

	// The squares draw nothing, and lie beneath the toy, where only a screen reader finds them.
	// Those of one peg share the place of its number, so that a tap there plays that peg.
	squares *fyne.Container
}

func newPegLabels() *pegLabels {
	return &pegLabels{texts: container.NewWithoutLayout(), squares: container.NewWithoutLayout()}
}

// rebuild makes the labels for a new shape of board. Only a cube with gravity has any.
func (l *pegLabels) rebuild(v *View, shape *board3d.Shape) {
	l.numbers, l.values, l.texts.Objects, l.squares.Objects = nil, nil, nil, nil
	if !hasPegs(shape) {
		return
	}
	bold := fyne.TextStyle{Bold: true}
	for peg := range shape.Columns() {
		number := &canvas.Text{Text: strconv.Itoa(peg + 1), Alignment: fyne.TextAlignCenter, TextStyle: bold}
		value := &canvas.Text{Alignment: fyne.TextAlignCenter, TextStyle: bold}
		l.numbers, l.values = append(l.numbers, number), append(l.values, value)
		l.texts.Objects = append(l.texts.Objects, value, number)
	}
	for c := range board3d.Cell(shape.Cells()) {
		square := newSquare(v, c)
		square.unseen = true
		l.squares.Objects = append(l.squares.Objects, square)
	}
}

func hasPegs(shape *board3d.Shape) bool { return shape.Rules().Gravity && shape.Levels() > 1 }

// place moves the labels to where a projection has the pegs.
func (l *pegLabels) place(view toy.Projection, scene *art.Scene) {
	palette := theme.Current()
	for i, number := range l.numbers {
		peg := board3d.Cell(i)
		centre, diameter := view.Tag(peg)
		_, colour := toy.TagColours(palette, view.Chosen(scene, peg))
		restyle(number, number.Text, floor(float32(0.66*diameter)), colour)
		put(number, boxAbout(centre, diameter))
		widgets.SetVisible(number, view.ShowsTag(scene, peg))
		l.placeValue(view, scene, peg)
	}
	for i, object := range l.squares.Objects {
		c := board3d.Cell(i)
		square := object.(*square)
		square.face = scene.Faces[c]
		box := boxAbout(view.Tag(c))
		height := floor(box.Size.Height / float32(scene.Shape.Levels()))
		top := floor(box.At.Y) + height*float32(scene.Shape.Point(c).Level)
		widgets.Put(square, box.At.X, top, box.Size.Width, height)
	}
}

// placeValue writes the figure of a peg's value on its badge, if it has one.
func (l *pegLabels) placeValue(view toy.Projection, scene *art.Scene, peg board3d.Cell) {
	text := l.values[peg]
	for c := peg; int(c) < len(scene.Faces); c += board3d.Cell(len(l.values)) {
		if face := &scene.Faces[c]; face.Valued {
			box, size := figureBox(face, boxAbout(view.Bead(c)))
			restyle(text, valueFigure(face), size, valueColour(face, art.BadgeMarkers))
			put(text, box)
			widgets.SetVisible(text, true)
			return
		}
	}
	widgets.SetVisible(text, false)
}

// clearlyOn reports whether a fingertip at a point covers the given peg and no other.
func clearlyOn(view toy.Projection, scene *art.Scene, at paint.Point, peg board3d.Cell) bool {
	const fingertip = 6 // its radius
	for quarter := range 4 {
		hit := view.Hit(scene, at.Add(paint.Polar(fingertip, float64(quarter)/4)))
		if hit != peg && hit != board3d.NoCell {
			return false
		}
	}
	return true
}
