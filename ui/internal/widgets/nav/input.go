package nav

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/widgets"
)

// pageFraction is how much of a card's visible height Page Up and Page Down scroll.
const pageFraction = 0.8

// pressable is a focused widget that has keys of its own, such as a button or a slider.
type pressable interface {
	Press(*fyne.KeyEvent) bool
	TapKind() widgets.TapKind
}

// AdmitTap reports whether a tap counts.
func (n *Navigator) AdmitTap(tap widgets.Tap) bool {
	n.OnInput()
	return n.guard.admitTap(tap)
}

// KeyDown notes that a key was pressed. Fyne does not call it for the key's repeats.
func (n *Navigator) KeyDown(event *fyne.KeyEvent) { n.guard.keyDown(event.Name) }

// KeyUp notes that a key was released.
func (n *Navigator) KeyUp(event *fyne.KeyEvent) { n.guard.keyUp(event.Name) }

// ActUnseen runs the action of one of Fyne's menu items, unless a held shortcut is repeating it.
// Fyne handles a menu's taps and shortcuts itself, so this is all that the guard sees of them.
func (n *Navigator) ActUnseen(action func()) {
	n.OnInput()
	if n.guard.admitMenuAction() {
		action()
	}
}

// TypedKey gives a key to the focused button, or else to the top dialog, or else to the screen.
func (n *Navigator) TypedKey(event *fyne.KeyEvent) {
	n.OnInput()
	n.dropLostFocus()
	button, isButton := n.canvas.Focused().(pressable)
	kind := widgets.Move // with no button focused, Enter and Space may play on a board
	if isButton {
		kind = button.TapKind()
	}
	if !n.guard.admitKey(event, kind) {
		return
	}

	overlays := n.canvas.Overlays()
	if len(overlays.List()) > len(n.dialogs) { // one of Fyne's own pop-ups is on top
		if dismisses(event) {
			overlays.Remove(overlays.Top())
		}
		return
	}
	if isButton && button.Press(event) {
		return
	}
	if dialog := n.topDialog(); dialog != nil {
		n.keyInDialog(dialog, event)
	} else {
		n.keyInScreen(event)
	}
}

// dropLostFocus takes the focus from a button that is no longer shown. Fyne leaves it there,
// so Enter would press, say, the Delete of a game that has just been deleted.
func (n *Navigator) dropLostFocus() {
	button, isButton := n.canvas.Focused().(*widgets.Button)
	if isButton && accessibility.Find(n.InSight(), button) == nil {
		n.canvas.Unfocus()
	}
}

func dismisses(event *fyne.KeyEvent) bool {
	return event.Name == mobile.KeyBack || event.Name == fyne.KeyEscape
}

func (n *Navigator) keyInDialog(dialog *Dialog, event *fyne.KeyEvent) {
	switch {
	case dismisses(event):
		n.Close()
	case widgets.IsEnter(event):
		dialog.accept()
	default:
		n.keyInCard(dialog.Card, event)
	}
}

func (n *Navigator) keyInScreen(event *fyne.KeyEvent) {
	switch {
	case event.Name == mobile.KeyBack && n.Top() == n.home:
		n.Go(Exit)
	case event.Name == mobile.KeyBack:
		n.Pop()
	case event.Name == fyne.KeyEscape:
		n.Go(Menu)
	case event.Name == fyne.KeyF1:
		n.Go(Help)
	case event.Name == fyne.KeyF10 && n.openMenu != nil:
		n.openMenu()
	default:
		n.Top().TypedKey(event)
	}
}

// keyInCard moves the focus for an arrow key, and scrolls the card for a page key.
func (n *Navigator) keyInCard(card *widgets.Card, event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyDown, fyne.KeyRight:
		n.canvas.FocusNext()
	case fyne.KeyUp, fyne.KeyLeft:
		n.canvas.FocusPrevious()
	case fyne.KeyPageDown:
		card.Scroll(pageFraction)
	case fyne.KeyPageUp:
		card.Scroll(-pageFraction)
	}
}

// TypedRune gives a character to the screen, or to the top dialog's text field. That may have
// lost the focus to a stray click. A space is left out there, as it presses buttons.
func (n *Navigator) TypedRune(r rune) {
	if n.canvas.Overlays().Top() == nil {
		n.Top().TypedRune(r)
		return
	}
	for node := range n.InSight() {
		if field, isField := node.Object.(*widgets.Entry); isField && r != ' ' {
			n.canvas.Focus(field)
			field.TypedRune(r)
			return
		}
	}
}

// Focus gives a field the focus, except on a touch screen, where that would open the keyboard.
func (n *Navigator) Focus(field fyne.Focusable) {
	if !n.Touch {
		n.canvas.Focus(field)
	}
}

// Unfocus clears the focus, so that keys go to the screen.
func (n *Navigator) Unfocus() { n.canvas.Unfocus() }
