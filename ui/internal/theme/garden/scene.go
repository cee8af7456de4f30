// Package garden draws the Garden theme: the scene behind the window, the beds,
// the rocks and the flowers.
package garden

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/widgets"
)

// FrameTime caps the scene at ten frames a second. Any movement repaints the
// whole window, and clouds are slow enough to look smooth at that.
const FrameTime = time.Second / 10

const (
	smokePuffs = 7
	smokeLife  = 9.0 // seconds
)

// Scene is the garden behind everything. It moves only when told to.
type Scene struct {
	widget.BaseWidget
	age    time.Duration
	clouds []fyne.CanvasObject
	smoke  []*canvas.Circle
}

// NewScene returns the scene at its first moment.
func NewScene() *Scene {
	s := &Scene{}
	for _, puffs := range cloudShapes {
		s.clouds = append(s.clouds, widgets.Drawing(func(c paint.Canvas, width, _ float64) {
			drawCloud(c.At(paint.Point{}, width/100), puffs)
		}))
	}
	for range smokePuffs {
		s.smoke = append(s.smoke, &canvas.Circle{})
	}
	s.ExtendBaseWidget(s)
	return s
}

// Advance moves the clouds and the smoke on by one frame.
func (s *Scene) Advance() {
	s.age += FrameTime
	s.drift()
}

func (s *Scene) plot() plot { return newPlot(float64(s.Size().Width), float64(s.Size().Height)) }

// CreateRenderer stacks the sky, the clouds, the land and the smoke.
func (s *Scene) CreateRenderer() fyne.WidgetRenderer {
	sky := widgets.Drawing(func(c paint.Canvas, _, _ float64) { s.plot().drawSky(c) })
	land := widgets.Drawing(func(c paint.Canvas, _, _ float64) { s.plot().drawLand(c) })
	parts := append(append([]fyne.CanvasObject{sky}, s.clouds...), land)
	for _, puff := range s.smoke {
		parts = append(parts, puff)
	}
	return &widgets.Renderer{Widget: s, Parts: parts, Draw: func(size fyne.Size) {
		sky.Resize(fyne.NewSize(size.Width, Horizon(size.Height)+2))
		land.Resize(size)
		s.drift()
	}}
}

// drift places what moves, as a function of the scene's age.
func (s *Scene) drift() {
	p, seconds := s.plot(), s.age.Seconds()
	for i, cloud := range s.clouds {
		n := float64(i)
		width := math.Round(min(p.horizon, p.width/4) * []float64{0.9, 0.75, 0.55, 0.7}[i])
		lap := p.width + width
		x := math.Mod(lap*(0.13+0.235*n)+seconds*(2.2+0.6*n), lap) - width
		y := p.horizon * []float64{0.04, 0.3, 0.1, 0.2}[i]
		widgets.Put(cloud, float32(x), float32(y), float32(width), float32(math.Round(width*0.44)))
	}
	for i, puff := range s.smoke {
		life := math.Mod(seconds/smokeLife+float64(i)/smokePuffs, 1)
		sway := 0.3*life*life + 0.03*math.Sin(7*life+2*float64(i))*life
		at := p.house.Add(chimneyTop.Add(paint.P(sway, -0.01-0.36*life)).Times(p.houseSize))
		radius := p.houseSize * (0.03 + 0.06*life)
		puff.FillColor = paint.Thin(paint.RGB(0xFFFFFF), 0.9*min(1, 10*life)*(1-life))
		widgets.Put(puff, float32(at.X-radius), float32(at.Y-radius), float32(2*radius), float32(2*radius))
		puff.Refresh()
	}
}
