package uitest

import (
	"cmp"
	"strings"
	"time"

	"fyne.io/fyne/v2/canvas"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// Part is something that a screen reader would announce, and where it is.
type Part struct {
	fyne.CanvasObject
	Label  string
	At     fyne.Position
	Within *Part // the nearest labelled widget or scroller round it
}

// Centre returns the part's middle, in the window.
func (p Part) Centre() fyne.Position { return p.At.AddXY(p.Size().Width/2, p.Size().Height/2) }

// Parts lists what is shown: the top dialog if there is one, or else the screen.
func (w *Window) Parts() []Part {
	all, _ := w.shown()
	return all
}

// Unlabelled returns the text that is drawn by something other than a [widgets.Text].
func (w *Window) Unlabelled() []string {
	_, drawn := w.shown()
	return drawn
}

func (w *Window) shown() (all []Part, drawn []string) {
	var walk func(fyne.CanvasObject, fyne.Position, *Part)
	walk = func(object fyne.CanvasObject, at fyne.Position, within *Part) {
		if at = at.Add(object.Position()); !object.Visible() {
			return
		}
		var children []fyne.CanvasObject
		switch o := object.(type) {
		case *canvas.Text:
			drawn = append(drawn, o.Text)
		case *widgets.Text:
			all = append(all, Part{o, o.AccessibilityLabel(), at, within})
		case *fyne.Container:
			children = o.Objects
		case *container.Scroll:
			children, within = []fyne.CanvasObject{o.Content}, &Part{o, "", at, within}
		case fyne.Widget:
			children = test.WidgetRenderer(o).Objects()
			if accessible, ok := o.(fyne.Accessible); ok {
				within = &Part{o, accessible.AccessibilityLabel(), at, within}
				all = append(all, *within)
			}
		}
		for _, child := range children {
			walk(child, at, within)
		}
	}
	walk(cmp.Or(w.Canvas().Overlays().Top(), w.Content()), fyne.Position{}, nil)
	return all, drawn
}

// Text returns every label, one to a line.
func (w *Window) Text() string {
	var text strings.Builder
	for _, part := range w.Parts() {
		text.WriteString(part.Label + "\n")
	}
	return text.String()
}

// Expect fails unless each text is shown or, if it begins with "no ", the rest of it is not.
func (w *Window) Expect(texts ...string) {
	w.T.Helper()
	shown := w.Text()
	for _, text := range texts {
		if wanted, absent := strings.CutPrefix(text, "no "); strings.Contains(shown, wanted) == absent {
			w.T.Fatalf("expected %q in:\n%s", text, shown)
		}
	}
}

// Find returns the button with this label, or else the first whose label begins so.
func (w *Window) Find(label string) Part {
	w.T.Helper()
	var found Part
	for _, part := range w.Parts() {
		if _, ok := part.CanvasObject.(fyne.Tappable); ok && part.Label == label {
			return part
		} else if ok && found.CanvasObject == nil && strings.HasPrefix(part.Label, label) {
			found = part
		}
	}
	if found.CanvasObject == nil {
		w.T.Fatalf("no button %q in:\n%s", label, w.Text())
	}
	return found
}

// Tap taps each button, with no time between.
func (w *Window) Tap(labels ...string) {
	w.T.Helper()
	for _, label := range labels {
		w.TapPart(w.Find(label))
	}
}

// TapPart taps the middle of a button.
func (w *Window) TapPart(part Part) {
	part.CanvasObject.(fyne.Tappable).Tapped(&fyne.PointEvent{AbsolutePosition: part.Centre(), Position: part.Centre().Subtract(part.At)})
	w.Settle()
}

// Press taps each button after half a second, as a person who means it does.
func (w *Window) Press(labels ...string) {
	w.T.Helper()
	for _, label := range labels {
		w.Pass(500 * time.Millisecond)
		w.Tap(label)
	}
}

// DoubleTap presses a button, and a moment later taps whatever is then in its place.
func (w *Window) DoubleTap(label string) {
	w.T.Helper()
	at := w.Find(label).Centre()
	w.Press(label)
	w.Pass(200 * time.Millisecond)
	test.TapCanvas(w.Canvas(), at)
	w.Settle()
}

// Square returns how the label of a square, numbered from 1, begins.
func Square(shape *board3d.Shape, number int) string {
	return words.Square(shape, board3d.Cell(number-1)) + ":"
}
