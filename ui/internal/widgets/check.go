package widgets

import (
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/icon"
)

// NewCheck returns a check box that is ticked while isOn returns true, and calls flip when it is pressed.
//
// Fyne's Check takes taps only on its box and text, which are 35 high however large its row is. It also
// tells a screen reader nothing, swallows Enter and Escape, and shows the focus only as a faint tint.
func NewCheck(text string, isOn func() bool, flip func()) *Button {
	b := New(&Button{Text: text, Kind: Flat, Form: Strip, passesEnter: true, isOn: isOn})
	b.OnTapped = func() {
		flip()
		b.Refresh()
	}
	b.Refresh()
	return b
}

func (b *Button) showCheck(on bool) {
	if on {
		b.Icon = icon.Ticked
		b.Label = lang.Text("control.on", lang.With{"Label": b.Text})
	} else {
		b.Icon = icon.Box
		b.Label = lang.Text("control.off", lang.With{"Label": b.Text})
	}
}
