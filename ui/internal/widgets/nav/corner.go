package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

var threeBars = icon.Icon{paint.Points(4, 6.5, 20, 6.5), paint.Points(4, 12, 20, 12), paint.Points(4, 17.5, 20, 17.5)}

// SetMainMenu has F10 call open, and on a touch screen a button in the corner too.
func (n *Navigator) SetMainMenu(open func()) {
	if n.openMenu = open; n.Touch {
		button := widgets.New(&widgets.Button{Icon: threeBars, Label: lang.Text("menu.main"), Kind: widgets.Flat, OnTapped: open})
		widgets.Put(button, 0, 4, theme.Finger, theme.Finger)
		n.corner.Objects = []fyne.CanvasObject{button}
	}
}

// MenuButtonRoom is the side of the corner that the menu button covers.
func (n *Navigator) MenuButtonRoom() float32 {
	if n.Touch {
		return theme.Finger
	}
	return 0
}
