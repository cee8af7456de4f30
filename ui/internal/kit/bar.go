package kit

import (
	"slices"

	"tictactoe3d/ui/internal/look"

	"fyne.io/fyne/v2"
)

// Bar is one line of buttons. Where they do not all fit, the last ones are left
// out, so each of those must also be in a menu.
type Bar struct {
	*fyne.Container
	Stretch bool // fill the width, as on a phone
	buttons []*Button
	used    float32
}

// NewBar returns an empty bar.
func NewBar() *Bar {
	b := &Bar{}
	b.Container = Arrange(fyne.NewSize(0, look.Finger), b.place)
	return b
}

// Set changes the buttons, and reports whether they were different.
func (b *Bar) Set(buttons ...*Button) bool {
	if slices.Equal(buttons, b.buttons) {
		return false
	}
	b.buttons, b.Objects = buttons, nil
	for _, button := range buttons {
		b.Objects = append(b.Objects, button)
	}
	b.Refresh()
	return true
}

// Used returns the width that the buttons take.
func (b *Bar) Used() float32 { return b.used }

func (b *Bar) place(size fyne.Size) {
	const roomyPadding = 22
	shown, spare := 0, size.Width+rowGap
	for ; shown < len(b.buttons) && b.buttons[shown].MinSize().Width+rowGap <= spare; shown++ {
		spare -= b.buttons[shown].MinSize().Width + rowGap
	}
	padding := spare / float32(max(1, shown))
	if !b.Stretch {
		padding = min(padding, roomyPadding)
	}
	b.used = 0
	for i, button := range b.buttons {
		if SetVisible(button, i < shown); i < shown {
			width := button.MinSize().Width + padding
			Put(button, b.used, 0, width, size.Height)
			b.used += width + rowGap
		}
	}
}
