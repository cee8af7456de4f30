package garden

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

const (
	smokePuffs    = 7
	smokeLifetime = 9.0 // the seconds for which a puff rises
)

// scene is the widget that shows the scenery. The sky and the land are still pictures; the clouds and the smoke are
// separate objects, so that moving them draws no picture again.
type scene struct {
	widget.BaseWidget
	age    time.Duration       // how long it has moved for
	clouds []fyne.CanvasObject // one for each of cloudShapes
	smoke  []*canvas.Circle
}

func newScene() *scene {
	s := &scene{}
	for _, shape := range cloudShapes {
		s.clouds = append(s.clouds, widgets.Drawing(func(c paint.Canvas, width, _ float64) {
			drawCloud(c.At(paint.Point{}, width/cloudWidth), shape.puffs)
		}))
	}
	for range smokePuffs {
		s.smoke = append(s.smoke, &canvas.Circle{})
	}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer stacks the sky, the clouds, the land and the smoke.
func (s *scene) CreateRenderer() fyne.WidgetRenderer {
	sky := widgets.Drawing(func(c paint.Canvas, _, _ float64) { s.landscape().drawSky(c) })
	land := widgets.Drawing(func(c paint.Canvas, _, _ float64) { s.landscape().drawLand(c) })
	parts := []fyne.CanvasObject{sky}
	parts = append(parts, s.clouds...)
	parts = append(parts, land)
	for _, puff := range s.smoke {
		parts = append(parts, puff)
	}
	return &widgets.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		sky.Resize(fyne.NewSize(size.Width, Horizon(size.Height)+horizonOverlap))
		land.Resize(size)
		s.placeClouds()
		s.placeSmoke()
	}}
}

// advance moves the clouds and the smoke on by one frame.
func (s *scene) advance() {
	s.age += FrameTime
	s.placeClouds()
	s.placeSmoke()
}

func (s *scene) landscape() landscape {
	return newLandscape(float64(s.Size().Width), float64(s.Size().Height))
}

// placeClouds moves each cloud to the right at its own speed. One that leaves the window comes back from the left.
func (s *scene) placeClouds() {
	l := s.landscape()
	for i, cloud := range s.clouds {
		shape := cloudShapes[i]
		width := math.Round(min(l.horizon, l.width/4) * shape.scale)
		height := math.Round(width * cloudAspect)
		lap := l.width + width
		start := lap * (0.13 + 0.235*float64(i))
		speed := 2.2 + 0.6*float64(i) // units a second
		x := math.Mod(start+s.age.Seconds()*speed, lap) - width
		y := l.horizon * shape.top
		widgets.Put(cloud, float32(x), float32(y), float32(width), float32(height))
	}
}

// placeSmoke has each puff rise from the chimney, growing, swaying to the right and fading, and then start again.
func (s *scene) placeSmoke() {
	l := s.landscape()
	for i, puff := range s.smoke {
		progress := math.Mod(s.age.Seconds()/smokeLifetime+float64(i)/smokePuffs, 1)
		sway := 0.3*progress*progress + 0.03*math.Sin(7*progress+2*float64(i))*progress
		fromChimney := paint.P(sway, -0.01-0.36*progress)
		centre := l.house.Add(chimneyTop.Add(fromChimney).Times(l.houseHeight))
		radius := l.houseHeight * (0.03 + 0.06*progress)
		opacity := 0.9 * min(1, 10*progress) * (1 - progress)
		puff.FillColor = paint.Thin(theme.White, opacity)
		widgets.Put(puff, float32(centre.X-radius), float32(centre.Y-radius), float32(2*radius), float32(2*radius))
		puff.Refresh()
	}
}
