package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets/icon"
)

// Choice is a set of buttons of which one is chosen. Enter passes through it, to accept a dialog.
type Choice struct {
	*fyne.Container
	Buttons []*Button
}

// NewTiles returns a choice among buttons, so many to a line, with none chosen yet.
func NewTiles(across int, chosen func(index int), buttons ...*Button) *Choice {
	c := &Choice{Grid(across), buttons}
	for i, button := range buttons {
		button.Kind, button.Form, button.passesEnter, button.OnTapped = Raised, Tile, true, func() { chosen(i) }
		c.Add(New(button))
	}
	return c
}

// NewChoice returns a choice among words, in one bar, with none chosen yet.
func NewChoice(chosen func(index int), options ...string) *Choice {
	c, bar := &Choice{}, NewPanel(theme.Finger/2)
	c.Container = Arrange(fyne.NewSize(float32(len(options))*theme.Finger, theme.Finger), func(size fyne.Size) {
		bar.Resize(size)
		for i, button := range c.Buttons {
			width := size.Width / float32(len(options))
			Put(button, float32(i)*width, 0, width, size.Height)
		}
	}, bar)
	for i, option := range options {
		c.Buttons = append(c.Buttons, New(&Button{Text: option, Kind: Flat, passesEnter: true, OnTapped: func() { chosen(i) }}))
		c.Objects = append(c.Objects, c.Buttons[i])
	}
	return c
}

// Select shows one option as chosen.
func (c *Choice) Select(index int) {
	for i, button := range c.Buttons {
		button.SetChosen(i == index)
	}
}

// NewCheck returns a box that is ticked while isOn.
func NewCheck(text string, isOn func() bool, flip func()) *Button {
	b := New(&Button{Text: text, Kind: Flat, Form: Strip, passesEnter: true, isOn: isOn})
	b.OnTapped = func() {
		flip()
		b.Refresh()
	}
	b.Refresh()
	return b
}

// Stepper is a value between a minus and a plus button. It needs no keyboard.
type Stepper struct {
	*fyne.Container
	Value *Text
}

// NewStepper returns a stepper whose buttons have these labels; step is given -1 or 1.
func NewStepper(decrease, increase string, step func(by int)) *Stepper {
	value := NewText("", Style{Size: theme.Lead, Bold: true, Align: fyne.TextAlignCenter, Lines: 1})
	less := New(&Button{Icon: icon.Minus, Label: decrease, passesEnter: true, OnTapped: func() { step(-1) }})
	more := New(&Button{Icon: icon.Plus, Label: increase, passesEnter: true, OnTapped: func() { step(1) }})
	return &Stepper{container.NewStack(NewPanel(theme.Finger/2), container.NewBorder(nil, nil, less, more, value)), value}
}
