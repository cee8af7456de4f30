// Package backdrop is what lies behind every screen: in the Garden theme, the scenery.
package backdrop

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/work"
)

// restAfter is how long the scenery moves after the last input. Each of its
// frames repaints the whole window.
const restAfter = 10 * time.Second

// Backdrop belongs to the UI goroutine.
type Backdrop struct {
	Root *fyne.Container

	scene   *garden.Scene
	clock   *work.Worker
	mayMove func() bool
	stirred time.Time
	moving  bool
}

// New returns a backdrop behind content, which moves only while mayMove.
func New(content fyne.CanvasObject, least fyne.Size, clock *work.Worker, mayMove func() bool) *Backdrop {
	b := &Backdrop{scene: garden.NewScene(), clock: clock, mayMove: mayMove}
	b.Root = kit.Arrange(least, func(size fyne.Size) {
		kit.SetVisible(b.scene, look.Current().Garden)
		b.scene.Resize(size)
		content.Resize(size)
	}, b.scene, content)
	return b
}

// Stir sets the scenery moving for a while, if it may.
func (b *Backdrop) Stir() {
	if b.stirred = time.Now(); !b.moving {
		b.schedule()
	}
}

func (b *Backdrop) schedule() {
	if b.moving = look.Current().Garden && b.mayMove() && time.Since(b.stirred) < restAfter; b.moving {
		b.clock.After(garden.FrameTime, func() {
			b.scene.Advance()
			b.schedule()
		})
	}
}
