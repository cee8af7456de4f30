package widgets_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
)

func drawn(text *widgets.Text, width, height float32) (lines []string, size float32) {
	text.Resize(fyne.NewSize(width, height))
	for _, part := range test.WidgetRenderer(text).Objects() {
		line := part.(*canvas.Text)
		lines = append(lines, line.Text)
		size = line.TextSize
	}
	return lines, size
}

func TestTextWrapsThenShrinksThenTrailsOff(t *testing.T) {
	const name = "Grandma Josephine"
	style := widgets.Style{Size: theme.Lead, Lines: 1}
	lines, size := drawn(widgets.Paragraph(name), 90, 99)
	if !slices.Equal(lines, strings.Fields(name)) || size != theme.Body {
		t.Errorf("wrapped as %q at %v", lines, size)
	}
	text := widgets.NewText(name, style)
	if lines, size := drawn(text, 120, 30); lines[0] != name || size >= theme.Lead || text.Clipped() {
		t.Errorf("shrunk to %q at %v", lines, size)
	}
	if lines, size := drawn(text, 60, 30); !strings.HasSuffix(lines[0], "…") || size < 11 || !text.Clipped() {
		t.Errorf("cut to %q at %v", lines, size)
	}
	style.Lines = widgets.Fitting
	if lines, _ := drawn(widgets.NewText("Impossible", style), 66, 60); len(lines) != 1 {
		t.Errorf("a word that could shrink is broken: %q", lines)
	}
}

func TestARowWrapsEvenlyAndKnowsItsHeightAtOnce(t *testing.T) {
	row := widgets.Row()
	for range 4 {
		row.Add(widgets.NewButton("A", nil))
	}
	wide := widgets.HeightAt(row, 400)
	narrow := widgets.HeightAt(row, 160)
	if wide != theme.Finger || narrow != 2*theme.Finger+theme.Gap {
		t.Errorf("the row is %v high when wide, and %v when narrow", wide, narrow)
	}
	if row.Objects[2].Position().X != 0 {
		t.Errorf("the third of four is at %v", row.Objects[2].Position())
	}
}

func TestAButtonTakesTapsAndKeysOnlyWhileEnabled(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		presses := 0
		button := widgets.NewButton("Go", func() { presses++ })
		w.Nav.Show(w.Nav.NewPage("", widgets.Column(button)))
		w.Canvas().Focus(button)
		for _, enabled := range []bool{true, false} {
			button.SetEnabled(enabled)
			w.Press("Go")
			w.Key(fyne.KeySpace, fyne.KeyReturn)
			if presses != 3 {
				t.Errorf("enabled %v: %d presses", enabled, presses)
			}
		}
	})
}

func TestEnterPassesThroughAChoiceAndAField(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		accepted := 0
		choice := widgets.NewChoice(func(int) { t.Error("Enter chose") }, "One", "Two")
		for _, part := range []fyne.Focusable{choice.Buttons[1], widgets.NewEntry("", "Name")} {
			w.Nav.Ask("", widgets.Column(part.(fyne.CanvasObject)), "Yes", func() { accepted++ })
			w.Canvas().Focus(part)
			w.Key(fyne.KeyReturn)
		}
		if accepted != 2 {
			t.Errorf("accepted %d times", accepted)
		}
	})
}

func TestASliderGoesToTheNearestStopAndNoFurther(t *testing.T) {
	var stops []int
	slider := widgets.NewSlider(5, func(paint.Canvas, int) {}, func(stop int) { stops = append(stops, stop) })
	slider.Resize(fyne.NewSize(428, 44))
	for _, x := range []float32{0, 130, 290, 9999} {
		slider.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 20)}})
	}
	if !slices.Equal(stops, []int{1, 3, 4}) {
		t.Errorf("stops %v", stops)
	}
}

func TestALongCardScrollsAndKeepsItsButtonsInReach(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		long := widgets.Paragraph(strings.Repeat("word ", 400))
		w.Nav.Notice("Long", widgets.Column(long, widgets.NewButton("Last", nil)))
		_, before := w.Find("Last").Scroller()
		w.Key(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageDown)
		if _, after := w.Find("Last").Scroller(); before || !after || len(w.LayoutFaults()) > 0 {
			t.Errorf("in view before: %v, after: %v; %q", before, after, w.LayoutFaults())
		}
	})
}

func TestTheLayoutCheckFindsEachKindOfFault(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		parts := []fyne.CanvasObject{
			widgets.Heading("Much too long"),
			widgets.NewButton("Small", nil),
			widgets.NewButton("Over", nil),
			widgets.NewButton("Away", nil),
		}
		for i, at := range [][4]float32{{0, 0, 50, 20}, {0, 100, 80, 30}, {40, 110, 80, 44}, {340, 200, 80, 44}} {
			widgets.Put(parts[i], at[0], at[1], at[2], at[3])
		}
		w.SetContent(&fyne.Container{Objects: parts})
		for _, want := range []string{"is clipped", "under the menu button", "too small", "overlaps", "out of reach"} {
			if faults := strings.Join(w.LayoutFaults(), "\n"); !strings.Contains(faults, want) {
				t.Errorf("nothing %s in:\n%s", want, faults)
			}
		}
	})
}
