package widgets

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
)

// Choice is a set of buttons of which one is chosen. Space presses them; Enter is left to accept the dialog.
type Choice struct {
	*fyne.Container
	Buttons []*Button
}

// NewTiles returns a choice among tiles, with up to across of them on a line. None is chosen yet.
func NewTiles(across int, chosen func(index int), buttons ...*Button) *Choice {
	c := &Choice{Container: Grid(across), Buttons: buttons}
	for i, button := range buttons {
		button.Kind = Raised
		button.Form = Tile
		button.passesEnter = true
		button.OnTapped = func() { chosen(i) }
		c.Add(New(button))
	}
	return c
}

// NewChoice returns a choice among words, side by side in one bar. None is chosen yet.
func NewChoice(chosen func(index int), options ...string) *Choice {
	c := &Choice{}
	bar := NewPanel(theme.Finger / 2)
	count := float32(len(options))
	place := func(size fyne.Size) {
		bar.Resize(size)
		width := size.Width / count
		for i, button := range c.Buttons {
			Put(button, float32(i)*width, 0, width, size.Height)
		}
	}
	c.Container = Arrange(fyne.NewSize(count*theme.Finger, theme.Finger), place, bar)
	for i, option := range options {
		button := New(&Button{Text: option, Kind: Flat, passesEnter: true, OnTapped: func() { chosen(i) }})
		c.Buttons = append(c.Buttons, button)
		c.Objects = append(c.Objects, button)
	}
	return c
}

// Select shows one option as chosen.
func (c *Choice) Select(index int) {
	for i, button := range c.Buttons {
		button.SetChosen(i == index)
	}
}
