package kit

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/look"
)

const (
	smallRoom    = 440 // a room narrower or lower than this gets thin margins
	sidewaysRoom = 560 // one that is low, but this wide, is a phone on its side
	largestCard  = 640
)

// layOut puts the buttons under the body or, on a phone on its side, beside the title.
func (c *Card) layOut(room fyne.Size, paper, rule fyne.CanvasObject) {
	margin, padding := float32(16), float32(20)
	if min(room.Width, room.Height) < smallRoom {
		margin, padding = 6, 12
	}
	hasButtons := len(c.buttons.Objects) > 0
	sideways := hasButtons && room.Height < smallRoom && room.Width >= sidewaysRoom
	width := min(c.Width, room.Width-2*margin)
	if sideways {
		width = min(largestCard, room.Width-2*margin)
	}
	x, inner := float32(int(room.Width-width)/2), width-2*padding

	top, head, foot := margin, c.title.MinSize().Height, float32(0)
	switch {
	case sideways:
		head = look.Finger
	case x < c.Top:
		top = max(top, c.Top)
	}
	if hasButtons && !sideways {
		foot = HeightAt(c.buttons, inner) + 2*padding - look.Gap
	}
	most := room.Height - top - margin
	height := min(most, head+look.Gap+HeightAt(c.body, inner)+hem+foot+2*padding)
	if c.Tall {
		height = min(most, largestCard)
	}
	y := top + float32(int(most-height)/2)
	Put(paper, x, y, width, height)
	Put(c.scroll, x+padding, y+padding+head+look.Gap, inner+gutter, height-head-look.Gap-foot-2*padding)

	left, right := x+padding, x+padding+inner
	if SetVisible(rule, foot > 0); sideways {
		buttons := min(inner*0.56, 130*float32(len(c.buttons.Objects)))
		Put(c.buttons, right-buttons, y+padding, buttons, head)
		if right -= buttons + look.Gap; y+padding < c.Top {
			left = max(left, c.Top+look.Gap)
		}
	} else {
		buttons, bottom := c.buttons.MinSize().Height, y+height-padding
		Put(c.buttons, left, bottom-buttons, inner, buttons)
		Put(rule, left, bottom-(foot+buttons)/2, inner, 1)
	}
	Put(c.title, left, y+padding, right-left, head)
}
