package uitest

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2/test"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// area leaves out a part's outermost pixel, as neighbours may share an edge.
func (p Part) area() image.Rectangle {
	end := p.At.Add(p.Size())
	return image.Rect(int(p.At.X+1), int(p.At.Y+1), int(end.X), int(end.Y))
}

// Scroller returns what the part scrolls in, if anything, and whether it now lies wholly in view there.
func (p Part) Scroller() (scroller *Part, inView bool) {
	for scroller = p.Within; scroller != nil; scroller = scroller.Within {
		if _, ok := scroller.CanvasObject.(*container.Scroll); ok {
			return scroller, p.area().In(scroller.area().Inset(-1))
		}
	}
	return nil, true
}

func (p Part) inside(other Part) bool {
	return p.Within != nil && (p.Within.CanvasObject == other.CanvasObject || p.Within.inside(other))
}

// seen is the part's area, less what is scrolled out of view.
func (p Part) seen() image.Rectangle {
	if scroller, _ := p.Scroller(); scroller != nil {
		return p.area().Intersect(scroller.area())
	}
	return p.area()
}

// LayoutFaults lists clipped text, overlaps, actions out of reach and small targets.
func (w *Window) LayoutFaults() (faults []string) {
	parts, size := w.Parts(), w.Canvas().Size()
	crowded := len(slices.DeleteFunc(slices.Clone(parts), func(p Part) bool { return !p.isSquare() })) > 27
	window, corner := image.Rect(0, 0, int(size.Width), int(size.Height)), int(w.Nav.MenuButtonRoom())-4
	for i, p := range parts {
		fault := func(what string) {
			faults = append(faults, fmt.Sprintf("%.40q at %v, of size %v, %s", p.Label, p.At, p.Size(), what))
		}
		if p.Label == "" {
			continue
		}
		if text, ok := p.CanvasObject.(*widgets.Text); ok && text.Clipped() {
			fault("is clipped")
		}
		if p.isSquare() && slices.ContainsFunc(test.WidgetRenderer(p.CanvasObject.(fyne.Widget)).Objects(), func(drawn fyne.CanvasObject) bool {
			return drawn.MinSize().Width > p.Size().Width
		}) {
			fault("spills over its edge")
		}
		if _, ok := p.CanvasObject.(fyne.Tappable); ok && min(p.Size().Width, p.Size().Height) < w.leastTarget(p, crowded) {
			fault("is too small to hit")
		}
		reach := window
		if scroller, _ := p.Scroller(); scroller != nil {
			content := scroller.CanvasObject.(*container.Scroll).Content
			reach = Part{CanvasObject: content, At: scroller.At.Add(content.Position())}.area().Inset(-1)
			if !scroller.area().In(window) || scroller.Size().Height < min(p.Size().Height, theme.Finger) {
				reach = image.Rectangle{}
			}
		}
		if !p.area().In(reach) {
			fault("is out of reach")
		}
		if w.Canvas().Overlays().Top() == nil && p.Label != lang.Text("menu.main") && p.seen().Overlaps(image.Rect(0, 0, max(0, corner), max(0, corner))) {
			fault("lies under the menu button")
		}
		for _, other := range parts[:i] {
			if other.Label != "" && !p.inside(other) && p.seen().Overlaps(other.seen()) {
				fault(fmt.Sprintf("overlaps %.40q", other.Label))
			}
		}
	}
	return faults
}

func (p Part) isSquare() bool { return fmt.Sprintf("%T", p.CanvasObject) == "*boardview.square" }

// leastTarget excuses the squares of a board that has too many to give each a finger's room.
func (w *Window) leastTarget(p Part, crowded bool) float32 {
	switch {
	case p.isSquare() && crowded:
		return 0
	case w.Nav.Touch:
		return theme.Finger
	}
	return 36
}
