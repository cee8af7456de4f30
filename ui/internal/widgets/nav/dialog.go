package nav

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets"
)

// Dialog is a card over the window. Unlike Fyne's dialogs, it answers Enter and
// Escape, and lays itself out again when the window is resized or rotated.
type Dialog struct {
	*widgets.Card
	accept func()
}

// Open shows a dialog in which Enter calls accept. Any dialog beneath is hidden until this one closes.
func (n *Navigator) Open(title string, body fyne.CanvasObject, accept func(), buttons ...fyne.CanvasObject) *Dialog {
	dialog := &Dialog{Card: widgets.NewCard(title, body, buttons...), accept: accept}
	dialog.Modal = true
	if beneath := n.topDialog(); beneath != nil {
		widgets.SetVisible(beneath.Card, false)
	}
	n.dialogs = append(n.dialogs, dialog)
	n.guard.sceneChanged()
	n.canvas.Overlays().Add(dialog.Card)
	return dialog
}

// Close closes the top dialog, if there is one.
func (n *Navigator) Close() {
	dialog := n.topDialog()
	if dialog == nil {
		return
	}
	n.canvas.Unfocus()
	n.canvas.Overlays().Remove(dialog.Card)
	n.dialogs = n.dialogs[:len(n.dialogs)-1]
	if beneath := n.topDialog(); beneath != nil {
		widgets.SetVisible(beneath.Card, true)
	}
	n.guard.sceneChanged()
}

// topDialog returns nil if no dialog is open.
func (n *Navigator) topDialog() *Dialog {
	if len(n.dialogs) == 0 {
		return nil
	}
	return n.dialogs[len(n.dialogs)-1]
}

// CloseThen returns a function that closes the top dialog and then runs action.
func (n *Navigator) CloseThen(action func()) func() {
	return func() {
		n.Close()
		action()
	}
}

// Ask opens a dialog with Cancel and a button labelled verb, which Enter also presses.
func (n *Navigator) Ask(title string, body fyne.CanvasObject, verb string, action func()) *Dialog {
	accept := n.CloseThen(action)
	cancel := widgets.NewButton(lang.Text("action.cancel"), n.Close)
	return n.Open(title, body, accept, cancel, widgets.NewPrimary(verb, accept))
}

// Confirm asks before an action that cannot be undone. Enter cancels. Anything in more goes below the text.
func (n *Navigator) Confirm(title, text, verb string, action func(), more ...fyne.CanvasObject) {
	body := append([]fyne.CanvasObject{widgets.Paragraph(text)}, more...)
	cancel := widgets.NewPrimary(lang.Text("action.cancel"), n.Close)
	confirm := widgets.New(&widgets.Button{Text: verb, Kind: widgets.Danger, OnTapped: n.CloseThen(action)})
	n.Open(title, widgets.Column(body...), n.Close, cancel, confirm)
}

// Notice opens a dialog with no input to lose, so a tap outside it also closes it.
func (n *Navigator) Notice(title string, body fyne.CanvasObject) *Dialog {
	dialog := n.Open(title, body, n.Close, widgets.NewButton(lang.Text("action.close"), n.Close))
	dialog.OnTappedOutside = n.Close
	return dialog
}

// Tell opens a Notice of plain text.
func (n *Navigator) Tell(title, text string) {
	n.Notice(title, widgets.Column(widgets.Paragraph(text)))
}
