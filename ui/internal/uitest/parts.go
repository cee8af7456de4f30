package uitest

import (
	"cmp"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
)

// Part is something that a screen reader would announce.
type Part struct {
	fyne.CanvasObject
	Label  string
	At     fyne.Position // in the window
	Within *Part         // the nearest labelled widget or scroller that contains it, if any
}

// Centre returns the part's middle, in the window.
func (p Part) Centre() fyne.Position { return p.At.AddXY(p.Size().Width/2, p.Size().Height/2) }

// Scroller returns the scroller that contains the part, if any, and whether the whole part is now in view there.
func (p Part) Scroller() (scroller *Part, inView bool) {
	for outer := p.Within; outer != nil; outer = outer.Within {
		if _, ok := outer.CanvasObject.(*container.Scroll); ok {
			return outer, p.area().In(outer.area().Inset(-1))
		}
	}
	return nil, true
}

// area leaves out the part's top and left edges, which it may share with its neighbours.
func (p Part) area() image.Rectangle {
	end := p.At.Add(p.Size())
	return image.Rect(int(p.At.X+1), int(p.At.Y+1), int(end.X), int(end.Y))
}

// visibleArea is the part's area, less what is scrolled out of view.
func (p Part) visibleArea() image.Rectangle {
	if scroller, _ := p.Scroller(); scroller != nil {
		return p.area().Intersect(scroller.area())
	}
	return p.area()
}

func (p Part) inside(other Part) bool {
	for outer := p.Within; outer != nil; outer = outer.Within {
		if outer.CanvasObject == other.CanvasObject {
			return true
		}
	}
	return false
}

func (p Part) isTappable() bool {
	_, ok := p.CanvasObject.(fyne.Tappable)
	return ok
}

// Parts lists the parts of the top dialog, or of the screen if no dialog is open.
func (w *Window) Parts() []Part { return w.survey().parts }

// Unlabelled returns the text that is drawn by something other than a [widgets.Text].
func (w *Window) Unlabelled() []string { return w.survey().unlabelled }

// survey is what a walk through the visible objects has found.
type survey struct {
	parts      []Part
	unlabelled []string
}

func (w *Window) survey() survey {
	var s survey
	s.walk(cmp.Or(w.Canvas().Overlays().Top(), w.Content()), fyne.Position{}, nil)
	return s
}

// walk adds object and all that it draws. Origin is where its parent is in the window.
func (s *survey) walk(object fyne.CanvasObject, origin fyne.Position, within *Part) {
	if !object.Visible() {
		return
	}
	part := Part{CanvasObject: object, At: origin.Add(object.Position()), Within: within}
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *canvas.Text:
		s.unlabelled = append(s.unlabelled, o.Text)
	case *widgets.Text:
		part.Label = o.AccessibilityLabel()
		s.parts = append(s.parts, part)
	case *fyne.Container:
		children = o.Objects
	case *container.Scroll:
		children = []fyne.CanvasObject{o.Content}
		within = &part
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
		if accessible, ok := o.(fyne.Accessible); ok {
			part.Label = accessible.AccessibilityLabel()
			s.parts = append(s.parts, part)
			within = &part
		}
	}
	for _, child := range children {
		s.walk(child, part.At, within)
	}
}

// Text returns every label, one to a line.
func (w *Window) Text() string {
	var text strings.Builder
	for _, part := range w.Parts() {
		text.WriteString(part.Label + "\n")
	}
	return text.String()
}

// Expect fails the test unless each text is shown. A text that begins with "no " names what must not be shown.
func (w *Window) Expect(texts ...string) {
	w.T.Helper()
	shown := w.Text()
	for _, text := range texts {
		phrase, mustBeAbsent := strings.CutPrefix(text, "no ")
		if strings.Contains(shown, phrase) == mustBeAbsent {
			w.T.Fatalf("expected %q in:\n%s", text, shown)
		}
	}
}

// Find returns the button with this label, or else the first whose label begins with it.
// It fails the test if there is none.
func (w *Window) Find(label string) Part {
	w.T.Helper()
	var found Part
	for _, part := range w.Parts() {
		if !part.isTappable() {
			continue
		}
		if part.Label == label {
			return part
		}
		if found.CanvasObject == nil && strings.HasPrefix(part.Label, label) {
			found = part
		}
	}
	if found.CanvasObject == nil {
		w.T.Fatalf("no button %q in:\n%s", label, w.Text())
	}
	return found
}

// Square returns the beginning of the label of a square. Squares are numbered from 1.
func Square(shape *board3d.Shape, number int) string {
	return words.Square(shape, board3d.Cell(number-1)) + ":"
}
