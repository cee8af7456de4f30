package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// screen is one of the things that fill the window.
type screen interface {
	content() fyne.CanvasObject
	// enter draws the screen and starts or resumes its work; leave stops it.
	enter()
	leave()
	jobs() *worker
	// shape is the board that Help describes.
	shape() *board3d.Shape
	typedKey(*fyne.KeyEvent)
	typedRune(rune)
}

// show changes the screen, at once for input and with a fade for the eye.
func (a *app) show(next screen) {
	for len(a.dialogs) > 0 {
		a.closeDialog()
	}
	if a.screen != nil {
		a.screen.leave()
	}
	a.screen = next
	a.window.Canvas().Unfocus()
	a.shell.present(next.content())
	a.menu.refresh()
	next.enter()
}

func (a *app) typedKey(event *fyne.KeyEvent) {
	switch {
	case a.foreignDialog():
		if event.Name == fyne.KeyEscape || event.Name == mobile.KeyBack {
			a.window.Canvas().Overlays().Remove(a.window.Canvas().Overlays().Top())
		}
	case event.Name == mobile.KeyBack:
		a.back()
	case len(a.dialogs) > 0:
		a.dialogKey(event)
	case event.Name == fyne.KeyF1:
		a.showHelp()
	case event.Name == fyne.KeyEscape:
		a.showPauseMenu()
	default:
		a.screen.typedKey(event)
	}
}

func (a *app) typedRune(r rune) {
	if a.window.Canvas().Overlays().Top() == nil {
		a.screen.typedRune(r)
	}
}

// back is Android's Back: it closes a dialog, then goes home, then leaves.
func (a *app) back() {
	_, atHome := a.screen.(*homeScreen)
	switch driver, canLeave := a.native.Driver().(mobile.Driver); {
	case len(a.dialogs) > 0:
		a.closeDialog()
	case !atHome:
		a.showHome()
	case canLeave:
		a.store.Flush()
		driver.GoBack()
	}
}

// moveFocus lets the arrow keys walk a card's buttons, and the page keys scroll it.
func (a *app) moveFocus(card *kit.Card, event *fyne.KeyEvent) {
	canvas := a.window.Canvas()
	switch event.Name {
	case fyne.KeyDown, fyne.KeyRight:
		canvas.FocusNext()
	case fyne.KeyUp, fyne.KeyLeft:
		canvas.FocusPrevious()
	case fyne.KeyPageDown:
		card.Scroll(0.8)
		return
	case fyne.KeyPageUp:
		card.Scroll(-0.8)
		return
	default:
		return
	}
	if focused, ok := canvas.Focused().(fyne.CanvasObject); ok {
		card.Reveal(focused)
	}
}

// page is the common part of a screen that is one card.
type page struct {
	app  *app
	card *kit.Card
	work worker
}

func newPage(a *app, title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) page {
	card := kit.NewCard(title, body, buttons...)
	card.Top = a.menuButtonRoom()
	return page{app: a, card: card, work: worker{env: &a.environment}}
}

func (p *page) content() fyne.CanvasObject    { return p.card }
func (p *page) enter()                        {}
func (p *page) leave()                        { p.work.stop() }
func (p *page) jobs() *worker                 { return &p.work }
func (p *page) shape() *board3d.Shape         { return p.app.game.shape() }
func (p *page) typedKey(event *fyne.KeyEvent) { p.app.moveFocus(p.card, event) }
func (p *page) typedRune(rune)                {}

// menuButtonRoom is the side of the corner that a phone's menu button covers.
func (a *app) menuButtonRoom() float32 {
	if a.touch {
		return look.Finger
	}
	return 0
}
