package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/kit"
)

// dialog is a card over the window. Unlike Fyne's own, it answers Enter and
// Escape, and refits itself to a window that is resized or turned.
type dialog struct {
	*kit.Card
	accept func() // what Enter does
}

func (a *app) openDialog(title string, body fyne.CanvasObject, accept func(), buttons ...fyne.CanvasObject) *dialog {
	d := &dialog{kit.NewCard(title, body, buttons...), accept}
	d.Modal = true
	a.dialogs = append(a.dialogs, d)
	a.window.Canvas().Overlays().Add(d.Card)
	return d
}

// openNotice opens a dialog that has only to be read.
func (a *app) openNotice(title string, body fyne.CanvasObject) *dialog {
	return a.openDialog(title, body, a.closeDialog, kit.NewPrimary("Close", a.closeDialog))
}

func (a *app) closeDialog() {
	if last := len(a.dialogs) - 1; last >= 0 {
		a.window.Canvas().Unfocus()
		a.window.Canvas().Overlays().Remove(a.dialogs[last].Card)
		a.dialogs = a.dialogs[:last]
	}
}

// closeThen returns an action that closes the dialog first.
func (a *app) closeThen(action func()) func() {
	return func() {
		a.closeDialog()
		action()
	}
}

// foreignDialog reports whether one of Fyne's own dialogs is on top.
func (a *app) foreignDialog() bool { return len(a.window.Canvas().Overlays().List()) > len(a.dialogs) }

func (a *app) dialogKey(event *fyne.KeyEvent) {
	switch top := a.dialogs[len(a.dialogs)-1]; {
	case event.Name == fyne.KeyEscape:
		a.closeDialog()
	case kit.IsEnter(event):
		top.accept()
	default:
		a.moveFocus(top.Card, event)
	}
}

func (a *app) tell(title, text string) { a.openNotice(title, kit.Column(kit.Paragraph(text))) }

// confirm asks before something that cannot be undone. Enter takes the safe way.
func (a *app) confirm(title, text, verb string, action func()) {
	a.openDialog(title, kit.Column(kit.Paragraph(text)), a.closeDialog,
		kit.NewPrimary("Cancel", a.closeDialog), kit.NewButton(verb, a.closeThen(action)))
}

func (a *app) showPauseMenu() {
	body := kit.Column(
		kit.NewPrimary("Resume", a.closeDialog),
		kit.NewButton("New Game", a.closeThen(a.askNewGame)),
		kit.NewButton("Home", a.showHome),
		kit.NewButton("Help", a.closeThen(a.showHelp)))
	if a.canQuit() {
		body.Add(kit.NewButton("Quit", a.native.Quit))
	}
	d := a.openDialog("Menu", body, a.closeDialog)
	d.Width = 300
	d.Refresh()
}

// canQuit is false on phones and the web, where the system ends an app.
func (a *app) canQuit() bool { return !a.touch && hasFiles }
