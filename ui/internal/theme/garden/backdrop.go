package garden

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// restAfter is how long the scenery moves after the last input. Each of its
// frames repaints the whole window.
const restAfter = 10 * time.Second

// Backdrop belongs to the UI goroutine.
type Backdrop struct {
	Root *fyne.Container

	scene   *Scene
	clock   *jobs.Worker
	mayMove func() bool
	stirred time.Time
	moving  bool
}

// NewBackdrop returns a backdrop behind content, which moves only while mayMove.
func NewBackdrop(content fyne.CanvasObject, least fyne.Size, clock *jobs.Worker, mayMove func() bool) *Backdrop {
	b := &Backdrop{scene: NewScene(), clock: clock, mayMove: mayMove}
	b.Root = widgets.Arrange(least, func(size fyne.Size) {
		widgets.SetVisible(b.scene, theme.Current().Garden)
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
	if b.moving = theme.Current().Garden && b.mayMove() && time.Since(b.stirred) < restAfter; b.moving {
		b.clock.After(FrameTime, func() {
			b.scene.Advance()
			b.schedule()
		})
	}
}
