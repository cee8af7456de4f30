package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// SetMainMenu makes F10 call open. A touch screen also gets a button for it in the top left corner.
func (n *Navigator) SetMainMenu(open func()) {
	const topMargin = 4
	n.openMenu = open
	if !n.Touch {
		return
	}
	button := widgets.New(&widgets.Button{
		Icon:     icon.Menu,
		Label:    lang.Text("menu.main"),
		Kind:     widgets.Flat,
		OnTapped: open,
	})
	widgets.Put(button, 0, topMargin, theme.Finger, theme.Finger)
	n.menuButton.Objects = []fyne.CanvasObject{button}
}

// MenuButtonRoom returns the side of the square that the menu button covers, or 0 if there is no button.
func (n *Navigator) MenuButtonRoom() float32 {
	if n.Touch {
		return theme.Finger
	}
	return 0
}
