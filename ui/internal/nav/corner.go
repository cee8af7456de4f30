package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
)

var threeBars = icon.Icon{ink.Points(4, 6.5, 20, 6.5), ink.Points(4, 12, 20, 12), ink.Points(4, 17.5, 20, 17.5)}

// SetMainMenu has F10 call open, and on a touch screen a button in the corner too.
func (n *Navigator) SetMainMenu(open func()) {
	if n.openMenu = open; n.Touch {
		button := kit.New(&kit.Button{Icon: threeBars, Label: lang.Text("menu.main"), Kind: kit.Flat, OnTapped: open})
		kit.Put(button, 0, 4, look.Finger, look.Finger)
		n.corner.Objects = []fyne.CanvasObject{button}
	}
}

// MenuButtonRoom is the side of the corner that the menu button covers.
func (n *Navigator) MenuButtonRoom() float32 {
	if n.Touch {
		return look.Finger
	}
	return 0
}
