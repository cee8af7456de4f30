package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
)

// Dialog is a card over the window. Unlike Fyne's own, it answers Enter and
// Escape, and refits itself to a window that is resized or turned.
type Dialog struct {
	*widgets.Card
	accept func()
}

// Open shows a dialog, in which Enter does accept.
func (n *Navigator) Open(title string, body fyne.CanvasObject, accept func(), buttons ...fyne.CanvasObject) *Dialog {
	d := &Dialog{widgets.NewCard(title, body, buttons...), accept}
	d.Modal = true
	n.cover(true)
	n.dialogs = append(n.dialogs, d)
	n.guard.sceneChanged()
	n.canvas.Overlays().Add(d.Card)
	return d
}

// Close closes the top dialog, if there is one.
func (n *Navigator) Close() {
	if last := len(n.dialogs) - 1; last >= 0 {
		n.canvas.Unfocus()
		n.canvas.Overlays().Remove(n.dialogs[last].Card)
		n.dialogs = n.dialogs[:last]
		n.cover(false)
		n.guard.sceneChanged()
	}
}

// cover hides the top dialog while another is over it.
func (n *Navigator) cover(covered bool) {
	if len(n.dialogs) > 0 {
		widgets.SetVisible(n.dialogs[len(n.dialogs)-1].Card, !covered)
	}
}

// CloseThen returns an action that closes the dialog first.
func (n *Navigator) CloseThen(action func()) func() {
	return func() {
		n.Close()
		action()
	}
}

// Ask opens a dialog with Cancel and one other button, which Enter presses.
func (n *Navigator) Ask(title string, body fyne.CanvasObject, verb string, action func()) *Dialog {
	return n.Open(title, body, n.CloseThen(action), widgets.NewButton(lang.Text("action.cancel"), n.Close), widgets.NewPrimary(verb, n.CloseThen(action)))
}

// Confirm asks before something that cannot be undone. Enter takes the safe way.
func (n *Navigator) Confirm(title, text, verb string, action func(), more ...fyne.CanvasObject) {
	n.Open(title, widgets.Column(append([]fyne.CanvasObject{widgets.Paragraph(text)}, more...)...), n.Close,
		widgets.NewPrimary(lang.Text("action.cancel"), n.Close), widgets.New(&widgets.Button{Text: verb, Kind: widgets.Danger, OnTapped: n.CloseThen(action)}))
}

// Notice opens a dialog that holds nothing to lose, so a tap outside it closes it.
func (n *Navigator) Notice(title string, body fyne.CanvasObject) *Dialog {
	d := n.Open(title, body, n.Close, widgets.NewButton(lang.Text("action.close"), n.Close))
	d.OnTappedOutside = n.Close
	return d
}

// Tell is a Notice of plain text.
func (n *Navigator) Tell(title, text string) {
	n.Notice(title, widgets.Column(widgets.Paragraph(text)))
}
