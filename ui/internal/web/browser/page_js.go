package browser

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/web/touch"
	"tictactoe3d/ui/internal/widgets/nav"
)

// page is the object that page.js makes. The page of Fyne's packager has none.
func page() js.Value { return window.Get("gamePage") }

// Connect gives the window the touches and keys that Fyne misses, and shows it to screen readers.
func Connect(c fyne.Canvas, n *nav.Navigator, queue *jobs.Queue, animated func() bool) {
	if !page().Truthy() {
		return
	}
	handler := func(handle func(args []js.Value)) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			queue.Post(func() { handle(args) })
			return nil
		})
	}
	place := func(x, y js.Value) fyne.Position {
		return fyne.NewPos(float32(x.Float())/unit(c), float32(y.Float())/unit(c))
	}
	hand := touch.NewHand(n.InSight, animated)
	if !n.Touch { // a laptop's touch screen, under Fyne's menu bar
		hand.Click = func(at fyne.Position) { page().Call("click", at.X*unit(c), at.Y*unit(c)) }
	}
	key := func(name js.Value) *fyne.KeyEvent { return &fyne.KeyEvent{Name: fyne.KeyName(name.String())} }
	parts := newOverlay(c, n, queue.Worker())
	page().Call("connect", map[string]any{
		"fingerDown": handler(func(a []js.Value) {
			n.Unfocus()
			hand.Down(a[0].Int(), place(a[1], a[2]))
		}),
		"fingerMove":   handler(func(a []js.Value) { hand.Move(a[0].Int(), place(a[1], a[2])) }),
		"fingerUp":     handler(func(a []js.Value) { hand.Up(a[0].Int(), place(a[1], a[2])) }),
		"fingerCancel": handler(func(a []js.Value) { hand.Cancel(a[0].Int()) }),
		"keyDown":      handler(func(a []js.Value) { n.KeyDown(key(a[0])) }),
		"keyUp":        handler(func(a []js.Value) { n.KeyUp(key(a[0])) }),
		"key":          handler(func(a []js.Value) { n.TypedKey(key(a[0])) }),
		"press":        handler(func(a []js.Value) { parts.press(a[0].Int()) }),
		"focus":        handler(func(a []js.Value) { parts.focus(a[0].Int()) }),
		"edit":         handler(func(a []js.Value) { parts.edit(a[0].Int(), a[1].String()) }),
	})
}

// unit returns the length of one of Fyne's units in the page's pixels. Fyne rounds its scale.
func unit(c fyne.Canvas) float32 { return c.Scale() / float32(window.Get("devicePixelRatio").Float()) }

// Leave goes back to wherever the player was before the game.
func Leave() {
	if page().Truthy() {
		page().Call("leave")
	}
}
