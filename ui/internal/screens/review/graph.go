package review

import (
	"math"

	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/widgets"
)

const (
	graphHeight = 70 // at least
	// graphInset is the distance from each side of the graph to the first or last move, which leaves room for a sign.
	graphInset = 12
	// signReach is how near to a sign a tap must be to go to its move. A finger is wider than a move.
	signReach = 14
)

// graph is the control that shows a chart of the whole game. A tap, a drag or an arrow key goes to a move.
type graph struct {
	widgets.Button
	chart *chart
	goTo  func(move int)
}

func newGraph(goTo func(move int)) *graph {
	g := &graph{chart: newChart(), goTo: goTo}
	g.Kind = widgets.Flat
	g.Face = g.chart
	g.Height = graphHeight
	g.ExtendBaseWidget(g)
	return g
}

// show draws a plot, and sets what a screen reader says of it.
func (g *graph) show(p plot, label string) {
	g.chart.plot = p
	g.Label = label
	g.chart.Refresh()
	g.Refresh()
}

func (g *graph) xOf(move int) float32 {
	return float32(g.chart.xOf(float64(move), float64(g.Size().Width)))
}

func (g *graph) moveAt(x float32) int {
	fraction := (x - graphInset) / (g.Size().Width - 2*graphInset)
	return int(math.Round(float64(fraction) * float64(g.chart.moves)))
}

// Tapped goes to the nearest sign within reach, or else to the nearest move.
func (g *graph) Tapped(event *fyne.PointEvent) {
	if !widgets.Admit(g, "", event) {
		return
	}
	x := event.Position.X
	move, nearest := g.moveAt(x), float64(signReach)
	for _, sign := range g.chart.signs {
		if distance := math.Abs(float64(g.xOf(sign.move) - x)); distance < nearest {
			move, nearest = sign.move, distance
		}
	}
	g.goTo(move)
}

// TappedSecondary treats a slow press as a tap.
func (g *graph) TappedSecondary(event *fyne.PointEvent) { g.Tapped(event) }

// Dragged goes to the move under the pointer.
func (g *graph) Dragged(event *fyne.DragEvent) {
	if move := g.moveAt(event.Position.X); move != g.chart.shown {
		g.goTo(move)
	}
}

// DragEnd does nothing, but fyne.Draggable requires it.
func (g *graph) DragEnd() {}

// nextSign returns the first move with a sign after the one shown, going round to the start.
// If there is no sign, it returns the move shown.
func (g *graph) nextSign() int {
	for _, sign := range g.chart.signs {
		if sign.move > g.chart.shown {
			return sign.move
		}
	}
	if len(g.chart.signs) > 0 {
		return g.chart.signs[0].move
	}
	return g.chart.shown
}

// Aim returns the position of the next sign. A screen reader can only press, so this lets it reach each in turn.
func (g *graph) Aim() fyne.Position { return fyne.NewPos(g.xOf(g.nextSign()), g.Size().Height/2) }

// Press steps by a move for the left or right arrow, and to the next sign for Space or Enter.
// It reports whether it used the key.
func (g *graph) Press(event *fyne.KeyEvent) bool {
	switch {
	case event.Name == fyne.KeyLeft:
		g.goTo(g.chart.shown - 1)
	case event.Name == fyne.KeyRight:
		g.goTo(g.chart.shown + 1)
	case event.Name == fyne.KeySpace || widgets.IsEnter(event):
		g.goTo(g.nextSign())
	default:
		return false
	}
	return true
}
