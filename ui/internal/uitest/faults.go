package uitest

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

const (
	// minMouseTarget is the side of the smallest button allowed on a desktop.
	minMouseTarget = 36
	// maxRoomySquares is the most squares that a board can have and still give each a full-sized target.
	maxRoomySquares = 27
	// menuButtonPadding is the blank edge of the menu button, which other things may overlap.
	menuButtonPadding = 4
)

// LayoutFaults lists text that is clipped, parts that overlap or cannot be reached, and targets that are too small.
func (w *Window) LayoutFaults() []string {
	parts := w.Parts()
	crowded := countSquares(parts) > maxRoomySquares
	var faults []string
	for i, p := range parts {
		if p.Label == "" {
			continue
		}
		report := func(fault string) {
			faults = append(faults, fmt.Sprintf("%.40q at %v, of size %v, %s", p.Label, p.At, p.Size(), fault))
		}
		if text, ok := p.CanvasObject.(*widgets.Text); ok && text.Clipped() {
			report("is clipped")
		}
		if p.isSquare() && p.spillsOver() {
			report("spills over its edge")
		}
		if p.isTappable() && min(p.Size().Width, p.Size().Height) < w.minTarget(p, crowded) {
			report("is too small to hit")
		}
		if !w.canReach(p) {
			report("is out of reach")
		}
		if w.isUnderMenuButton(p) {
			report("lies under the menu button")
		}
		for _, other := range parts[:i] {
			if other.Label != "" && !p.inside(other) && p.visibleArea().Overlaps(other.visibleArea()) {
				report(fmt.Sprintf("overlaps %.40q", other.Label))
			}
		}
	}
	return faults
}

func countSquares(parts []Part) int {
	count := 0
	for _, p := range parts {
		if p.isSquare() {
			count++
		}
	}
	return count
}

// isSquare goes by the name of the type, which is not exported.
func (p Part) isSquare() bool { return fmt.Sprintf("%T", p.CanvasObject) == "*boardview.square" }

func (p Part) takesTwoTaps() bool {
	square, ok := p.CanvasObject.(interface{ TakesTwoTaps() bool })
	return ok && square.TakesTwoTaps()
}

// spillsOver reports whether a widget draws something wider than itself.
func (p Part) spillsOver() bool {
	for _, drawn := range test.WidgetRenderer(p.CanvasObject.(fyne.Widget)).Objects() {
		if drawn.MinSize().Width > p.Size().Width {
			return true
		}
	}
	return false
}

// minTarget returns the smallest side allowed for a tappable part. The squares of a crowded board are exempt,
// and so is a square that a first tap only selects.
func (w *Window) minTarget(p Part, crowded bool) float32 {
	switch {
	case p.isSquare() && (crowded || p.takesTwoTaps()):
		return 0
	case w.Nav.Touch:
		return theme.Finger
	}
	return minMouseTarget
}

// canReach reports whether the whole part is in the window, or can be scrolled into it.
func (w *Window) canReach(p Part) bool {
	size := w.Canvas().Size()
	window := image.Rect(0, 0, int(size.Width), int(size.Height))
	scroller, _ := p.Scroller()
	if scroller == nil {
		return p.area().In(window)
	}
	var reachable image.Rectangle // empty unless the scroller is usable
	if scroller.area().In(window) && scroller.Size().Height >= min(p.Size().Height, theme.Finger) {
		content := scroller.CanvasObject.(*container.Scroll).Content
		reachable = Part{CanvasObject: content, At: scroller.At.Add(content.Position())}.area().Inset(-1)
	}
	return p.area().In(reachable)
}

func (w *Window) isUnderMenuButton(p Part) bool {
	if w.Canvas().Overlays().Top() != nil || p.Label == lang.Text("menu.main") {
		return false
	}
	side := max(0, int(w.Nav.MenuButtonRoom())-menuButtonPadding)
	return p.visibleArea().Overlaps(image.Rect(0, 0, side, side))
}
