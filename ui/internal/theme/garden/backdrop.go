// Package garden draws the Garden theme.
//
// A [Backdrop] puts the scenery behind a window's content: sky, hills, a house and a lawn, with drifting clouds and
// smoke. The board draws its own pieces of the garden with [Bed], [Flower] and [Rock].
//
// The light comes from the upper right, where the sun is. Whatever looks random is seeded, so that a drawing is the
// same every time.
package garden

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// FrameTime limits the scenery to ten frames a second. Any movement repaints the whole window, and clouds are slow
// enough to look smooth at that rate.
const FrameTime = time.Second / 10

// idleTimeout is how long the scenery goes on moving after the last input. It then stops, so that an idle window is
// not repainted.
const idleTimeout = 10 * time.Second

// Backdrop shows the scenery behind a window's content while the theme is Garden, and animates it.
// Use it only on the UI goroutine.
type Backdrop struct {
	// Root holds the scenery and the content.
	Root *fyne.Container

	scene     *scene
	timer     *jobs.Worker
	mayMove   func() bool
	lastInput time.Time
	moving    bool
}

// NewBackdrop returns a backdrop behind content. Its scenery moves only while mayMove returns true.
func NewBackdrop(content fyne.CanvasObject, minSize fyne.Size, timer *jobs.Worker, mayMove func() bool) *Backdrop {
	b := &Backdrop{scene: newScene(), timer: timer, mayMove: mayMove}
	layout := func(size fyne.Size) {
		widgets.SetVisible(b.scene, theme.Current().Garden)
		b.scene.Resize(size)
		content.Resize(size)
	}
	b.Root = widgets.Arrange(minSize, layout, b.scene, content)
	return b
}

// Stir tells the backdrop that the player is active. The scenery then moves for a while, if it may.
func (b *Backdrop) Stir() {
	b.lastInput = time.Now()
	if !b.moving {
		b.scheduleFrame()
	}
}

func (b *Backdrop) scheduleFrame() {
	b.moving = theme.Current().Garden && b.mayMove() && time.Since(b.lastInput) < idleTimeout
	if !b.moving {
		return
	}
	b.timer.After(FrameTime, func() {
		b.scene.advance()
		b.scheduleFrame()
	})
}
