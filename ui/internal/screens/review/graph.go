package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// graph shows who was winning after each move: a bar up for X, down for O, flat
// for a draw, and a dot where it is not known. A tap goes to that move.
type graph struct {
	widget.BaseWidget
	steps        []coach.Step
	total, shown int
	goTo         func(move int)
}

// graphLegend is the width kept for the two marks at the left.
const graphLegend = 22

func newGraph(goTo func(move int)) *graph {
	g := &graph{goTo: goTo, total: 1}
	g.ExtendBaseWidget(g)
	return g
}

func (g *graph) set(steps []coach.Step, total, shown int) {
	g.steps, g.total, g.shown = steps, total, shown
	g.Refresh()
}

func (g *graph) pitch() float64 { return float64(g.Size().Width-graphLegend-8) / float64(g.total) }

func (g *graph) Tapped(event *fyne.PointEvent) {
	if kit.Admit(g, "", event) {
		g.goTo(int(float64(event.Position.X-graphLegend) / g.pitch()))
	}
}

func (g *graph) AccessibilityLabel() string             { return "Graph of who was winning" }
func (g *graph) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

func (g *graph) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Drawing(g.draw))
}

func (g *graph) draw(c ink.Canvas, width, height float64) {
	// The ground is light in every theme, as O's bars are black.
	c.Fill(ink.Mix(look.Ivory, look.Current().Accent, 0.06), ink.Box(0, 0, width, height, look.Gap))
	middle, pitch := height/2, g.pitch()
	boardview.DrawMark(c.At(ink.P(graphLegend/2, height*0.28), height*0.42), board3d.X)
	boardview.DrawMark(c.At(ink.P(graphLegend/2, height*0.72), height*0.42), board3d.O)
	c.Fill(ink.Thin(look.Violet, 0.22), ink.Box(graphLegend+pitch*float64(g.shown), 0, pitch, height, 0))
	for i := range g.steps {
		step, x := &g.steps[i], graphLegend+pitch*(float64(i)+0.5)
		half, reach := min(pitch*0.36, 14), height*0.4
		switch {
		case step.Leader() == board3d.X:
			c.Fill(look.Red, ink.Box(x-half, middle-reach, 2*half, reach, 0))
		case step.Leader() == board3d.O:
			c.Fill(look.Black, ink.Box(x-half, middle, 2*half, reach, 0))
		case step.Value.Verdict == search.Draw:
			c.Fill(look.Neutral, ink.Box(x-half, middle-1.5, 2*half, 3, 0))
		default:
			c.Fill(ink.Thin(look.Neutral, 0.7), ink.Circle(ink.P(x, middle), min(half, 2)))
		}
		if step.Fault != coach.Sound {
			y := 0.26 * height // clear of the bar
			if step.Leader() == board3d.X {
				y = 0.76 * height
			}
			boardscreen.DrawFlag(c.At(ink.P(x, y), height*0.42))
		}
	}
}
