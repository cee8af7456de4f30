package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"tictactoe3d/ui/internal/look"
)

// Choice is a row of buttons of which one is lit. Enter passes through it, to accept a dialog.
type Choice struct {
	*fyne.Container
	buttons []*Button
}

// NewChoice returns a choice among options, with none lit yet.
func NewChoice(options []string, chosen func(index int)) *Choice {
	c := &Choice{Container: Row()}
	for i, option := range options {
		button := NewButton(option, func() { chosen(i) })
		button.passesEnter = true
		c.buttons = append(c.buttons, button)
		c.Add(button)
	}
	return c
}

// Select lights one option.
func (c *Choice) Select(index int) {
	for i, button := range c.buttons {
		button.SetLit(i == index)
	}
}

// Stepper is a value between a minus and a plus button. It needs no keyboard.
type Stepper struct {
	*fyne.Container
	Value *Text
}

// NewStepper returns a stepper for the named quantity; step is given -1 or 1.
func NewStepper(name string, step func(by int)) *Stepper {
	value := NewText("", Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter, Lines: 1})
	less, more := NewButton("–", func() { step(-1) }), NewButton("+", func() { step(1) })
	less.Label, more.Label = "Decrease "+name, "Increase "+name
	less.passesEnter, more.passesEnter = true, true
	return &Stepper{Value: value, Container: Arrange(fyne.NewSize(3*look.Finger+12, look.Finger), func(size fyne.Size) {
		Put(less, 0, 0, look.Finger, size.Height)
		Put(value, look.Finger+3, 0, size.Width-2*look.Finger-6, size.Height)
		Put(more, size.Width-look.Finger, 0, look.Finger, size.Height)
	}, less, value, more)}
}

// NewCheck returns a button that shows a box, and ticks and clears it.
func NewCheck(text string, ticked *bool) *Button {
	b := NewButton(text, nil)
	b.Icon, b.passesEnter = theme.CheckButtonIcon(), true
	b.OnTapped = func() {
		*ticked = !*ticked
		b.SetIcon(map[bool]fyne.Resource{false: theme.CheckButtonIcon(), true: theme.CheckButtonCheckedIcon()}[*ticked])
	}
	return b
}
