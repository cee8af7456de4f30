package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Stepper shows a value between a minus and a plus button, so that a number needs no keyboard.
type Stepper struct {
	*fyne.Container
	Value *Text
}

// NewStepper returns a stepper that calls step with -1 or 1.
// Decrease and increase are what a screen reader calls its buttons.
func NewStepper(decrease, increase string, step func(by int)) *Stepper {
	newButton := func(symbol icon.Icon, label string, by int) *Button {
		return New(&Button{Icon: symbol, Label: label, Repeats: true, passesEnter: true, OnTapped: func() { step(by) }})
	}
	value := NewText("", Style{Size: theme.Lead, Bold: true, Align: fyne.TextAlignCenter, Lines: 1})
	less := newButton(icon.Minus, decrease, -1)
	more := newButton(icon.Plus, increase, 1)
	row := container.NewBorder(nil, nil, less, more, value)
	return &Stepper{Container: container.NewStack(NewPanel(theme.Finger/2), row), Value: value}
}
