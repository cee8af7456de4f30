package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets/nav"
)

func inEveryScene(t *testing.T, size fyne.Size, check func(t *testing.T, h *harness)) {
	for _, s := range scenesUnlessShort(t) {
		t.Run(s.name, func(t *testing.T) {
			s.visit(t, size, galleryThemes[:1], func(h *harness, _ theme.Name) { check(t, h) })
		})
	}
}

// bridged lists what Fyne hands to a screen reader after a frame. Like its
// bridges, it goes into containers and nothing else.
func bridged(h *harness) (found []uitest.Part) {
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(object fyne.CanvasObject, at fyne.Position) {
		at = at.Add(object.Position())
		if !object.Visible() {
			return
		}
		object.MinSize() // as before each frame
		if c, ok := object.(*fyne.Container); ok {
			for _, child := range c.Objects {
				walk(child, at)
			}
		} else if a, ok := object.(fyne.Accessible); ok && a.AccessibilityRole() != fyne.AccessibleRoleContainer {
			found = append(found, uitest.Part{CanvasObject: object, Label: a.AccessibilityLabel(), At: at})
		}
	}
	h.nav.Mirror.Bridged = true
	for _, root := range append([]fyne.CanvasObject{h.Content()}, h.Canvas().Overlays().List()...) {
		walk(root, fyne.Position{})
	}
	return found
}

// spokenAs returns the outermost button or text that a part is in.
func spokenAs(part uitest.Part) uitest.Part {
	for within := part.Within; within != nil; within = within.Within {
		if a, ok := within.CanvasObject.(fyne.Accessible); ok && a.AccessibilityRole() != fyne.AccessibleRoleContainer {
			part = *within
		}
	}
	return part
}

func TestAScreenReaderReachesAllThatIsInSightOnceAndNothingElse(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Phone, uitest.Desktop} {
		inEveryScene(t, size, func(t *testing.T, h *harness) {
			found, next := bridged(h), -1
			for _, part := range h.Parts() {
				role, whole := part.CanvasObject.(fyne.Accessible).AccessibilityRole(), spokenAs(part)
				if role == fyne.AccessibleRoleButton && whole.Label == "" {
					t.Errorf("the button at %v has no name", part.At)
				}
				if part.Label == "" || role == fyne.AccessibleRoleContainer {
					continue
				}
				if whole.CanvasObject == part.CanvasObject {
					next++
				}
				if next >= len(found) || !strings.Contains(found[next].Label, part.Label) {
					t.Fatalf("at %v, %q is not reached. Is the widget round it a tree.Holder?", size, part.Label)
				}
				_, aimed := whole.CanvasObject.(accessibility.Aimed)
				if _, inView := whole.Scroller(); inView && !aimed && found[next].Centre() != whole.Centre() {
					t.Errorf("%q is at %v, and said to be at %v", whole.Label, whole.At, found[next].At)
				}
			}
			if len(found) != next+1 {
				t.Errorf("at %v, %d things are read out for %d in sight", size, len(found), next+1)
			}
		})
	}
}

func TestAScreenReaderCanChooseEveryLevel(t *testing.T) {
	playing(t, cubeGame, uitest.Desktop, func(h *harness) {
		h.Press("New")
		isSlider := func(p uitest.Part) bool { return strings.HasPrefix(p.Label, "Level: ") }
		heard := map[string]bool{}
		for range player.Levels() {
			found := bridged(h)
			slider := found[slices.IndexFunc(found, isSlider)]
			heard[slider.Label] = true
			h.Pass(time.Second)
			test.TapCanvas(h.Canvas(), slider.Centre())
		}
		if len(heard) != len(player.Levels()) {
			t.Errorf("pressing reaches only %v", heard)
		}
	})
}

// hasFocusRing reports whether the last outline that a widget draws is the focus's, with no picture over it.
func hasFocusRing(widget fyne.Widget) (ringed bool) {
	for _, part := range test.WidgetRenderer(widget).Objects() {
		if ring, ok := part.(*canvas.Rectangle); ok && ring.StrokeWidth > 0 {
			isFieldsRing := ring.StrokeColor == theme.Current().Accent && ring.StrokeWidth < 2
			ringed = ring.StrokeColor == theme.Current().Focus || isFieldsRing
		} else if part.Size() == widget.Size() {
			ringed = false
		}
	}
	return ringed
}

func TestTabReachesEveryButtonAndShowsWhereItIs(t *testing.T) {
	inEveryScene(t, uitest.Sideways, func(t *testing.T, h *harness) {
		var unvisited []fyne.CanvasObject
		for _, part := range h.Parts() {
			greyed, canBeGreyed := part.CanvasObject.(fyne.Disableable)
			if _, ok := part.CanvasObject.(fyne.Focusable); ok && !(canBeGreyed && greyed.Disabled()) {
				unvisited = append(unvisited, part.CanvasObject)
			}
		}
		for range len(unvisited) {
			h.Canvas().FocusNext()
			parts := h.Parts()
			focused, _ := h.Canvas().Focused().(fyne.CanvasObject)
			i := slices.IndexFunc(parts, func(p uitest.Part) bool { return p.CanvasObject == focused })
			if i < 0 {
				t.Fatalf("the focus is on a %T that has no label", h.Canvas().Focused())
			}
			if _, inView := parts[i].Scroller(); !inView || !hasFocusRing(parts[i].CanvasObject.(fyne.Widget)) {
				t.Errorf("the focus on %q cannot be seen", parts[i].Label)
			}
			unvisited = slices.DeleteFunc(unvisited, func(o fyne.CanvasObject) bool { return o == focused })
		}
		if len(unvisited) > 0 {
			t.Errorf("Tab misses %q", unvisited[0].(fyne.Accessible).AccessibilityLabel())
		}
	})
}

// Squares take no focus, and nor does a strip of moves.
func TestTheArrowsWorkWhatTabDoesNotReach(t *testing.T) {
	inEveryScene(t, uitest.Desktop, func(t *testing.T, h *harness) {
		i := slices.IndexFunc(h.Parts(), func(p uitest.Part) bool {
			_, tappable := p.CanvasObject.(fyne.Tappable)
			_, focusable := p.CanvasObject.(fyne.Focusable)
			return tappable && !focusable
		})
		before := h.Text()
		h.Key(fyne.KeyRight)
		if i >= 0 && h.Text() == before {
			h.Key(fyne.KeyLeft)
			if h.Text() == before {
				t.Errorf("no key reaches %q", h.Parts()[i].Label)
			}
		}
	})
}

func TestBackLeadsOutOfEverySceneByWayOfHome(t *testing.T) {
	inEveryScene(t, uitest.Phone, func(t *testing.T, h *harness) {
		left := false
		h.nav.Routes[nav.Exit] = func() { left = true }
		for presses := 0; !left; presses++ {
			before := h.Text()
			h.Key(mobile.KeyBack)
			h.Settle()
			if presses > 5 || left != (h.Text() == before) {
				t.Fatalf("Back leads from:\n%s\nto:\n%s", before, h.Text())
			}
		}
		h.Expect("Daily puzzle", "Extras")
	})
}
