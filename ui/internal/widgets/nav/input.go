package nav

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/widgets"
)

// AdmitTap reports whether a tap counts.
func (n *Navigator) AdmitTap(tap widgets.Tap) bool {
	n.OnInput()
	return n.guard.admitTap(tap)
}

// KeyDown is told of each press of a key, and of none of its repeats.
func (n *Navigator) KeyDown(event *fyne.KeyEvent) { n.guard.keyDown(event.Name) }

// KeyUp is told of each release of a key.
func (n *Navigator) KeyUp(event *fyne.KeyEvent) { n.guard.keyUp(event.Name) }

// ActUnseen runs the action of something that Fyne draws, such as a menu, whose
// taps and shortcuts the guard does not see.
func (n *Navigator) ActUnseen(action func()) {
	if n.OnInput(); n.guard.admitUnseen() {
		action()
	}
}

// TypedKey gives a key to the dialog or screen on top, unless it is one that leads elsewhere.
func (n *Navigator) TypedKey(event *fyne.KeyEvent) {
	if n.OnInput(); !n.guard.admitKey(event.Name) {
		return
	}
	overlays, back := n.canvas.Overlays(), event.Name == mobile.KeyBack
	button, _ := n.canvas.Focused().(interface{ Press(*fyne.KeyEvent) bool })
	switch dismiss := back || event.Name == fyne.KeyEscape; {
	case len(overlays.List()) > len(n.dialogs): // one of Fyne's own is on top
		if dismiss {
			overlays.Remove(overlays.Top())
		}
	case button != nil && button.Press(event):
	case len(n.dialogs) > 0 && dismiss:
		n.Close()
	case len(n.dialogs) > 0 && widgets.IsEnter(event):
		n.dialogs[len(n.dialogs)-1].accept()
	case len(n.dialogs) > 0:
		n.moveFocus(n.dialogs[len(n.dialogs)-1].Card, event)
	case back && n.Top() == n.home:
		n.Go(Exit)
	case back:
		n.Pop()
	case dismiss:
		n.Go(Menu)
	case event.Name == fyne.KeyF1:
		n.Go(Help)
	case event.Name == fyne.KeyF10 && n.openMenu != nil:
		n.openMenu()
	default:
		n.Top().TypedKey(event)
	}
}

// TypedRune gives a character to the screen, unless that is covered.
func (n *Navigator) TypedRune(r rune) {
	if n.canvas.Overlays().Top() == nil {
		n.Top().TypedRune(r)
	}
}

// Focus gives a field the keyboard, unless that would open a phone's.
func (n *Navigator) Focus(field fyne.Focusable) {
	if !n.Touch {
		n.canvas.Focus(field)
	}
}

// Unfocus leaves the keys to the screen.
func (n *Navigator) Unfocus() { n.canvas.Unfocus() }

// moveFocus lets the arrow keys walk a card's buttons, and the page keys scroll it.
func (n *Navigator) moveFocus(card *widgets.Card, event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyDown, fyne.KeyRight:
		n.canvas.FocusNext()
	case fyne.KeyUp, fyne.KeyLeft:
		n.canvas.FocusPrevious()
	case fyne.KeyPageDown:
		card.Scroll(0.8)
	case fyne.KeyPageUp:
		card.Scroll(-0.8)
	}
}
