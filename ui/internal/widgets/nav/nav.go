// Package nav holds the stack of screens and dialogs. It routes keys to them,
// answers Back and Escape, and makes sure that one gesture does one thing.
package nav

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"

	"tictactoe3d/ui/internal/accessibility"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

const fadeTime = 160 * time.Millisecond

// Screen is something that fills the window.
type Screen interface {
	Content() fyne.CanvasObject
	// Enter draws the screen, and starts or resumes its work.
	Enter()
	// Leave stops the screen's work.
	Leave()
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

// Navigator shows one screen at a time, with any dialogs over it. Use it only on the UI goroutine.
type Navigator struct {
	// Root shows the current screen. The caller puts it in the window.
	Root *fyne.Container
	// Touch reports that the pointer is a finger.
	Touch bool
	// Routes holds the function that opens each place.
	Routes map[Place]func()
	// OnChange is called after each change of screen.
	OnChange func()
	// OnInput is called for each tap or key.
	OnInput func()
	// Mirror presents what is visible to screen readers.
	Mirror *accessibility.Mirror

	canvas     fyne.Canvas
	holder     *screenHolder
	menuButton *fyne.Container // empty except on a touch screen
	openMenu   func()
	screens    []Screen
	home       Screen
	dialogs    []*Dialog
	guard      guard
	fadeCover  *canvas.Rectangle // lies over a new screen, and fades away
	fade       widgets.Tween
}

// New returns a navigator that takes over the keys and taps of a window's canvas.
func New(c fyne.Canvas, touch bool, animated func() bool) *Navigator {
	n := &Navigator{
		Touch:      touch,
		OnChange:   func() {},
		OnInput:    func() {},
		canvas:     c,
		holder:     newScreenHolder(),
		menuButton: container.NewWithoutLayout(),
		guard:      guard{slip: mouseSlip},
		fadeCover:  canvas.NewRectangle(color.Transparent),
		fade:       widgets.Tween{Allowed: animated},
	}
	if touch {
		n.guard.slip = fingerSlip
	}
	n.Mirror = accessibility.NewMirror(c, n.Spoken)
	n.Root = widgets.Arrange(fyne.Size{}, n.holder.Resize, n.holder, n.Mirror.Root)

	c.SetOnTypedKey(n.TypedKey)
	c.SetOnTypedRune(n.TypedRune)
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(n.KeyDown)
		keyboard.SetOnKeyUp(n.KeyUp)
	}
	widgets.SendInputTo(n)
	return n
}

// Top returns the current screen, or nil before the first is shown.
func (n *Navigator) Top() Screen {
	if len(n.screens) == 0 {
		return nil
	}
	return n.screens[len(n.screens)-1]
}

// Show replaces every screen and dialog with screen.
func (n *Navigator) Show(screen Screen) { n.setScreens([]Screen{screen}) }

// Replace replaces every screen with screen, under any dialogs that are open.
func (n *Navigator) Replace(screen Screen) {
	if n.Top() == n.home {
		n.home = screen
	}
	n.changeScreens([]Screen{screen})
}

// Push shows screen, and keeps the current one for Pop to return to.
func (n *Navigator) Push(screen Screen) { n.setScreens(append(n.screens, screen)) }

// Pop returns to the previous screen, or to Home if there is none.
func (n *Navigator) Pop() {
	if len(n.screens) > 1 {
		n.setScreens(n.screens[:len(n.screens)-1])
	} else {
		n.Go(Home)
	}
}

// Reword shows the same screens again after a change of language, and closes any dialog.
// A screen that builds its text only once must have a Reword method, which this calls.
func (n *Navigator) Reword() {
	if n.Top() == n.home {
		n.Go(Home)
		return
	}
	for _, screen := range n.screens {
		if translatable, ok := screen.(interface{ Reword() }); ok {
			translatable.Reword()
		}
	}
	n.setScreens(n.screens)
}

// setScreens closes every dialog and replaces the stack.
func (n *Navigator) setScreens(screens []Screen) {
	for len(n.dialogs) > 0 {
		n.Close()
	}
	n.canvas.Unfocus()
	n.changeScreens(screens)
}

// changeScreens replaces the stack. The new screen takes input at once, even while it fades in.
func (n *Navigator) changeScreens(screens []Screen) {
	old := n.Top()
	n.screens = screens
	if old != nil {
		old.Leave()
	}
	n.guard.sceneChanged()
	n.holder.layers.Objects = []fyne.CanvasObject{n.Top().Content(), n.fadeCover, n.menuButton}
	n.Top().Enter()
	n.Root.Refresh()
	n.OnChange()
	if old != nil && old != n.Top() {
		n.fade.Play(fadeTime, n.drawFade)
	}
}

func (n *Navigator) drawFade(progress float32) {
	n.fadeCover.FillColor = paint.Thin(theme.Current().Page, float64(1-progress))
	widgets.SetVisible(n.fadeCover, progress < 1)
	n.fadeCover.Refresh()
}
