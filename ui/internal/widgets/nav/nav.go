// Package nav holds the stack of screens and dialogs. It answers Back and
// Escape, and sees to it that one gesture does one thing.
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

// Screen is one of the things that fill the window.
type Screen interface {
	Content() fyne.CanvasObject
	// Enter draws the screen and starts or resumes its work; Leave stops it.
	Enter()
	Leave()
	TypedKey(*fyne.KeyEvent)
	TypedRune(rune)
}

// Place is a screen or dialog that others lead to.
type Place uint8

// The places.
const (
	Game Place = iota
	NewGame
	Home
	Puzzles
	DailyPuzzle
	Lesson
	Analysis
	MyGames
	Statistics
	Die
	Guess
	Help
	Names
	Settings
	Language
	Menu // what Escape opens
	Exit // where Back leads from Home
)

// Navigator belongs to the UI goroutine.
type Navigator struct {
	// Root shows the screen, and is to be part of the window's content.
	Root  *fyne.Container
	Touch bool // the pointer is a finger
	// Routes says how to reach each place.
	Routes map[Place]func()
	// OnChange follows a change of screen, and OnInput any tap or key.
	OnChange, OnInput func()

	// Mirror shows screen readers what is in sight.
	Mirror *accessibility.Mirror

	canvas   fyne.Canvas
	stage    *stage
	corner   *fyne.Container // holds a touch screen's menu button
	openMenu func()
	screens  []Screen
	home     Screen
	dialogs  []*Dialog
	guard    guard
	veil     *canvas.Rectangle
	fade     widgets.Tween
}

// New returns a navigator that takes the keys and taps of a window.
func New(c fyne.Canvas, touch bool, animated func() bool) *Navigator {
	n := &Navigator{
		corner: container.NewWithoutLayout(), stage: newStage(container.NewStack()), Touch: touch, OnChange: func() {}, OnInput: func() {},
		canvas: c, veil: canvas.NewRectangle(color.Transparent), fade: widgets.Tween{Allowed: animated},
	}
	n.guard.slip = mouseSlip
	if touch {
		n.guard.slip = fingerSlip
	}
	n.Mirror = accessibility.NewMirror(c, n.Spoken)
	n.Root = widgets.Arrange(fyne.Size{}, n.stage.Resize, n.stage, n.Mirror.Root)
	c.SetOnTypedKey(n.TypedKey)
	c.SetOnTypedRune(n.TypedRune)
	if keyboard, ok := c.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(n.KeyDown)
		keyboard.SetOnKeyUp(n.KeyUp)
	}
	widgets.SendInputTo(n)
	return n
}

// Go leads to a place.
func (n *Navigator) Go(place Place) {
	if n.Routes[place](); place == Home {
		n.home = n.Top()
	}
}

// To returns an action that leads to a place.
func (n *Navigator) To(place Place) func() { return func() { n.Go(place) } }

// Top returns the screen in sight, or nil before the first.
func (n *Navigator) Top() Screen {
	if len(n.screens) == 0 {
		return nil
	}
	return n.screens[len(n.screens)-1]
}

// Show replaces every screen and dialog.
func (n *Navigator) Show(screen Screen) { n.change([]Screen{screen}) }

// Push lays a screen over the one in sight, to which Pop returns.
func (n *Navigator) Push(screen Screen) { n.change(append(n.screens, screen)) }

// Pop returns to the screen beneath, or else goes home.
func (n *Navigator) Pop() {
	if len(n.screens) > 1 {
		n.change(n.screens[:len(n.screens)-1])
	} else {
		n.Go(Home)
	}
}

// Reword shows the same screens in the present language, and closes any dialog.
// A screen that makes its words only once has a Reword method of its own.
func (n *Navigator) Reword() {
	if n.Top() == n.home {
		n.Go(Home)
		return
	}
	for _, screen := range n.screens {
		if worded, ok := screen.(interface{ Reword() }); ok {
			worded.Reword()
		}
	}
	n.change(n.screens)
}

// change is at once for input, and a fade for the eye.
func (n *Navigator) change(screens []Screen) {
	const fadeTime = 160 * time.Millisecond
	for len(n.dialogs) > 0 {
		n.Close()
	}
	old := n.Top()
	if n.screens = screens; old != nil {
		old.Leave()
	}
	n.canvas.Unfocus()
	n.guard.sceneChanged()
	n.stage.layers.Objects = []fyne.CanvasObject{n.Top().Content(), n.veil, n.corner}
	n.Top().Enter()
	n.Root.Refresh()
	n.OnChange()
	if old != nil && old != n.Top() {
		n.fade.Play(fadeTime, func(progress float32) {
			n.veil.FillColor = paint.Thin(theme.Current().Page, float64(1-progress))
			widgets.SetVisible(n.veil, progress < 1)
			n.veil.Refresh()
		})
	}
}
