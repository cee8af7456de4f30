package browser

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/web/touch"
	"tictactoe3d/ui/internal/widgets/nav"
)

// page returns the object that page.js defines for the game to call.
func page() js.Value {
	return window.Get("gamePage")
}

// hasPage reports whether the game runs in its own page. Plain "fyne package" makes one that lacks page.js.
func hasPage() bool {
	return page().Truthy()
}

// Connect passes the window the touches and keys that Fyne misses in a browser, and shows the window to screen
// readers. Lists coast after a flick only while animated returns true.
func Connect(c fyne.Canvas, n *nav.Navigator, queue *jobs.Queue, animated func() bool) {
	if !hasPage() {
		return
	}
	h := handlers{queue: queue, byName: map[string]any{}}
	h.addTouches(c, n, animated)
	h.addKeys(n)
	h.addOverlay(newOverlay(c, n, queue.Worker()))
	page().Call("connect", h.byName)
}

// Leave returns the browser to the page that the player was on before the game.
func Leave() {
	if hasPage() {
		page().Call("leave")
	}
}

// handlers collects the functions that the page's scripts call as methods of their "game" object.
type handlers struct {
	queue  *jobs.Queue
	byName map[string]any
}

// add adds a handler, which will run on the UI goroutine.
func (h handlers) add(name string, handle func(args []js.Value)) {
	h.byName[name] = js.FuncOf(func(_ js.Value, args []js.Value) any {
		h.queue.Post(func() { handle(args) })
		return nil
	})
}

// addTouches adds the handlers whose arguments are a finger's ID, and its x and y in CSS pixels.
func (h handlers) addTouches(c fyne.Canvas, n *nav.Navigator, animated func() bool) {
	hand := touch.NewHand(n.InSight, animated)
	if !n.Touch {
		// On a laptop with a touch screen the window has Fyne's menu bar, which only Fyne can find. So a tap is sent
		// to Fyne as a click of the mouse.
		hand.Click = func(at fyne.Position) {
			scale := cssPixelsPerUnit(c)
			page().Call("click", at.X*scale, at.Y*scale)
		}
	}
	position := func(x, y js.Value) fyne.Position {
		scale := cssPixelsPerUnit(c)
		return fyne.NewPos(float32(x.Float())/scale, float32(y.Float())/scale)
	}
	h.add("fingerDown", func(args []js.Value) {
		n.Unfocus()
		hand.Down(args[0].Int(), position(args[1], args[2]))
	})
	h.add("fingerMove", func(args []js.Value) { hand.Move(args[0].Int(), position(args[1], args[2])) })
	h.add("fingerUp", func(args []js.Value) { hand.Up(args[0].Int(), position(args[1], args[2])) })
	h.add("fingerCancel", func(args []js.Value) { hand.Cancel(args[0].Int()) })
}

// addKeys adds the handlers whose argument is Fyne's name for a key.
func (h handlers) addKeys(n *nav.Navigator) {
	keyEvent := func(name js.Value) *fyne.KeyEvent {
		return &fyne.KeyEvent{Name: fyne.KeyName(name.String())}
	}
	h.add("keyDown", func(args []js.Value) { n.KeyDown(keyEvent(args[0])) })
	h.add("keyUp", func(args []js.Value) { n.KeyUp(keyEvent(args[0])) })
	h.add("key", func(args []js.Value) { n.TypedKey(keyEvent(args[0])) })
}

// addOverlay adds the handlers whose first argument is the ID of one of the overlay's elements.
func (h handlers) addOverlay(o *overlay) {
	h.add("press", func(args []js.Value) { o.press(args[0].Int()) })
	h.add("focus", func(args []js.Value) { o.focus(args[0].Int()) })
	h.add("edit", func(args []js.Value) { o.edit(args[0].Int(), args[1].String()) })
}

// cssPixelsPerUnit returns the length of one of Fyne's units on the page. It is not always 1, because Fyne rounds its
// scale and the browser does not.
func cssPixelsPerUnit(c fyne.Canvas) float32 {
	return c.Scale() / float32(window.Get("devicePixelRatio").Float())
}
