package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

var leastSize = fyne.NewSize(300, 300)

const (
	fadeTime = 240 * time.Millisecond
	fadeOut  = 0.3 // the part of fadeTime in which the old screen goes
)

// shell is the window's content: the scenery, a screen, and the veil that fades between screens.
type shell struct {
	app     *app
	root    *fyne.Container
	scene   *garden.Scene
	scenery worker
	stage   *fyne.Container
	veil    *canvas.Rectangle
	shield  *shield
	fade    kit.Tween
}

func newShell(a *app) *shell {
	s := &shell{app: a, scene: garden.NewScene(), scenery: worker{env: &a.environment}, veil: &canvas.Rectangle{}, fade: kit.Tween{Allowed: a.animated}}
	s.shield = newShield(s.fade.Finish)
	s.stage = container.NewStack()
	s.veil.Hide()
	s.shield.Hide()
	s.root = kit.Arrange(leastSize, func(size fyne.Size) {
		kit.SetVisible(s.scene, look.Current().Garden)
		for _, layer := range s.root.Objects {
			layer.Resize(size)
		}
	})
	s.root.Objects = []fyne.CanvasObject{s.scene, s.stage, s.veil, s.shield}
	s.animateScenery()
	return s
}

func (s *shell) present(content fyne.CanvasObject) {
	s.fade.Finish()
	swap := func() {
		if len(s.stage.Objects) == 0 || s.stage.Objects[0] != content {
			s.stage.Objects = []fyne.CanvasObject{content}
			s.stage.Refresh()
		}
	}
	if len(s.stage.Objects) == 0 || s.stage.Objects[0] == content {
		swap()
		return
	}
	s.fade.Play(fadeTime, func(progress float32) {
		cover := progress / fadeOut
		if progress >= fadeOut {
			swap()
			cover = (1 - progress) / (1 - fadeOut)
		}
		kit.SetVisible(s.shield, progress < fadeOut)
		kit.SetVisible(s.veil, progress < 1)
		s.veil.FillColor = ink.Thin(look.Current().Page, float64(min(1, cover)))
		s.veil.Refresh()
	})
}

// animateScenery moves the garden a frame at a time for as long as it should move.
func (s *shell) animateScenery() {
	a := s.app
	if s.scenery.stop(); !look.Current().Garden || !a.inFront || !a.animated() {
		return
	}
	timer := a.after(garden.FrameTime)
	s.scenery.start(func(j job) {
		if j.await(timer) {
			j.deliver(func() {
				s.scene.Advance()
				s.animateScenery()
			})
		}
	})
}

// shield keeps a tap from reaching a screen that is fading out, and cuts the fade short.
type shield struct {
	widget.BaseWidget
	tapped func()
}

func newShield(tapped func()) *shield {
	s := &shield{tapped: tapped}
	s.ExtendBaseWidget(s)
	return s
}

func (s *shield) Tapped(*fyne.PointEvent) { s.tapped() }

func (s *shield) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: s, Draw: func(fyne.Size) {}}
}
