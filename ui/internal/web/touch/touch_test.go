package touch

import (
	"iter"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/widgets"
)

var _ = test.NewApp()

func handOver(root fyne.CanvasObject) *Hand {
	root.Resize(fyne.NewSize(100, 100))
	visible := func() iter.Seq[*accessibility.Node] { return accessibility.Walk(root, fyne.Position{}) }
	return NewHand(visible, func() bool { return true })
}

func TestWhatCountsAsATap(t *testing.T) {
	on, off := fyne.NewPos(50, 50), fyne.NewPos(150, 50)
	for name, c := range map[string]struct {
		end  func(*Hand, *widgets.Button)
		taps int
	}{
		"a slide within the button": {func(h *Hand, _ *widgets.Button) { h.Up(0, on.AddXY(30, 0)) }, 1},
		"a slide off it":            {func(h *Hand, _ *widgets.Button) { h.Up(0, off) }, 0},
		"a cancelled touch":         {func(h *Hand, _ *widgets.Button) { h.Cancel(0); h.Up(0, on) }, 0},
		"a button that has gone":    {func(h *Hand, b *widgets.Button) { b.Hide(); h.Up(0, on) }, 0},
	} {
		taps := 0
		button := widgets.NewButton("", func() { taps++ })
		hand := handOver(button)
		hand.Down(0, on)
		c.end(hand, button)
		if taps != c.taps {
			t.Errorf("%s made %d taps", name, taps)
		}
	}
}

func TestClickTakesTapsAndNoSwipes(t *testing.T) {
	hand := handOver(widgets.NewButton("", func() { t.Error("the button beneath was tapped") }))
	clicks := 0
	hand.Click = func(fyne.Position) { clicks++ }
	for _, slid := range []float32{3, 30} {
		hand.Down(0, fyne.NewPos(50, 50))
		hand.Up(0, fyne.NewPos(50+slid, 50))
	}
	if clicks != 1 {
		t.Errorf("%d clicks", clicks)
	}
}

func TestAFlickCoastsAndADragThatRestsDoesNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for rest, coasts := range map[time.Duration]bool{0: true, time.Second: false} {
			list := container.NewVScroll(widgets.Arrange(fyne.NewSize(100, 1000), func(fyne.Size) {}))
			hand := handOver(list)
			hand.Down(0, fyne.NewPos(50, 90))
			hand.Move(0, fyne.NewPos(50, 10))
			<-time.After(rest)
			hand.Up(0, fyne.NewPos(50, 10))
			if list.Offset.Y < 80 || (list.Offset.Y > 80) != coasts {
				t.Errorf("after a rest of %v the list is at %v", rest, list.Offset)
			}
		}
	})
}
