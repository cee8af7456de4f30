package review

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/board3d"
	gamereview "tictactoe3d/game/review"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

const (
	captionHeight = 15 // of the row under the plot that says what is proved
	signRadius    = 10
	// A smaller chart than this has no room for words.
	leastWidthForNames     = 200
	leastHeightForCaptions = 60
)

// plot is what a chart shows.
type plot struct {
	moves, shown int
	steps        []gamereview.Step // nil until the first estimates are in
	signs        []sign            // in the order of their moves
	// below is the side whose chance rises from the bottom.
	below                board3d.Square
	belowName, aboveName string
}

// sign marks a mistake or a fine move.
type sign struct {
	move      int
	text      string
	fill, ink color.NRGBA
}

// stretch is a run of positions that are all proved, or all estimated.
type stretch struct {
	first, last int
	proved      bool
}

func (p *plot) stretches() []stretch {
	var all []stretch
	for i := range p.steps {
		if proved := p.steps[i].Proved(); i == 0 || proved != all[len(all)-1].proved {
			all = append(all, stretch{first: i, proved: proved})
		}
		all[len(all)-1].last = i
	}
	return all
}

func (p *plot) xOf(move, width float64) float64 {
	return graphInset + (width-2*graphInset)*move/float64(max(1, p.moves))
}

// span returns the left and right edges of a stretch. The step into a proved stretch
// is drawn as an estimate, since one of its ends is.
func (p *plot) span(s stretch, width float64) (left, right float64) {
	first, last := s.first, s.last
	if !s.proved {
		first, last = first-1, last+1
	}
	left, right = p.xOf(float64(first), width), p.xOf(float64(last), width)
	if s.first == 0 {
		left = 0
	}
	if s.last == p.moves {
		right = width
	}
	return left, right
}

// pointOf returns where the curve is after a move, in a plot of the given size.
func (p *plot) pointOf(move int, width, height float64) paint.Point {
	const margin = 3 // keeps a sliver of a side that has no chance, so that the curve can be seen
	chance := p.steps[move].ChanceOf(p.below)
	return paint.P(p.xOf(float64(move), width), margin+(1-chance)*(height-2*margin))
}

// signCentre is pointOf, moved so that the whole sign is on the plot.
func (p *plot) signCentre(move int, width, height float64) paint.Point {
	centre := p.pointOf(move, width, height)
	centre.Y = max(signRadius+1, min(centre.Y, height-signRadius-1))
	return centre
}

// chart draws each side's chance as an area of its colour. Estimates are hatched, and proofs are plain.
type chart struct {
	widget.BaseWidget
	plot
}

func newChart() *chart {
	c := &chart{}
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer paints the chart and its signs as two pictures, and lays text over each.
func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	areas, discs := widgets.Drawing(c.paintAreas), widgets.Drawing(c.paintSigns)
	r := &widgets.Renderer{Widget: c}
	r.Draw = func(size fyne.Size) {
		areas.Resize(size)
		discs.Resize(size)
		width, height := float64(size.Width), plotHeight(float64(size.Height))
		r.Parts = slices.Concat(
			[]fyne.CanvasObject{areas}, c.names(width, height), c.captions(width, height),
			[]fyne.CanvasObject{discs}, c.signTexts(width, height),
		)
	}
	return r
}

// plotHeight returns how much of a chart's height is not kept for captions.
func plotHeight(height float64) float64 {
	if height < leastHeightForCaptions {
		return height
	}
	return height - captionHeight
}

// centredText returns a small text whose middle is at centre.
func centredText(text string, colour color.NRGBA, bold bool, centre paint.Point) *canvas.Text {
	t := &canvas.Text{Text: text, Color: colour, TextSize: theme.Small, TextStyle: fyne.TextStyle{Bold: bold}}
	size := t.MinSize()
	widgets.Put(t, float32(centre.X)-size.Width/2, float32(centre.Y)-size.Height/2, size.Width, size.Height)
	return t
}

// names puts each player's name in a corner on their side of the plot, unless signs cover both corners.
func (c *chart) names(width, height float64) []fyne.CanvasObject {
	const inset = 11
	if c.steps == nil || width < leastWidthForNames {
		return nil
	}
	var names []fyne.CanvasObject
	for i, name := range []string{c.aboveName, c.belowName} {
		y := []float64{inset, height - inset}[i]
		half := float64(centredText(name, theme.White, true, paint.Point{}).Size().Width) / 2
		for _, x := range []float64{inset/2 + half, width - inset/2 - half} {
			covers := func(s sign) bool {
				apart := c.signCentre(s.move, width, height).Sub(paint.P(x, y))
				return math.Abs(apart.X) < half+signRadius && math.Abs(apart.Y) < inset/2+signRadius
			}
			if !slices.ContainsFunc(c.signs, covers) {
				names = append(names, centredText(name, theme.White, true, paint.P(x, y)))
				break
			}
		}
	}
	return names
}

// captions says under each stretch whether it is proved, if there is room.
func (c *chart) captions(width, height float64) []fyne.CanvasObject {
	if c.Size().Height < leastHeightForCaptions {
		return nil
	}
	var captions []fyne.CanvasObject
	for _, s := range c.stretches() {
		text := lang.Text("review.estimated")
		if s.proved {
			text = lang.Text("review.proved")
		}
		left, right := c.span(s, width)
		caption := centredText(text, theme.Current().Muted, s.proved, paint.P((left+right)/2, height+captionHeight/2))
		if float64(caption.Size().Width) < right-left {
			captions = append(captions, caption)
		}
	}
	return captions
}

func (c *chart) signTexts(width, height float64) []fyne.CanvasObject {
	var texts []fyne.CanvasObject
	for _, s := range c.signs {
		texts = append(texts, centredText(s.text, s.ink, true, c.signCentre(s.move, width, height)))
	}
	return texts
}

// areaColour returns a side's colour. O's black is lightened, to stand out from a dark card.
func areaColour(mark board3d.Square) color.NRGBA {
	if mark == board3d.X {
		return theme.Red
	}
	return theme.Neutral
}

func (c *chart) paintAreas(on paint.Canvas, width, height float64) {
	height = plotHeight(height)
	if c.steps == nil {
		on.Fill(theme.Current().Soft, paint.Box(0, 0, width, height, 0))
		return
	}
	curve := paint.Path{paint.P(0, c.pointOf(0, width, height).Y)}
	for move := range c.steps {
		curve = append(curve, c.pointOf(move, width, height))
	}
	curve = append(curve, paint.P(width, curve[len(curve)-1].Y))
	on.Fill(areaColour(c.below.Other()), paint.Box(0, 0, width, height, 0))
	on.Fill(areaColour(c.below), slices.Concat(curve, paint.Points(width, height, 0, height)))

	for _, s := range c.stretches() {
		if !s.proved {
			left, right := c.span(s, width)
			hatch(on, left, right, height)
		}
	}
	on.StraightLine(paint.Thin(theme.White, 0.35), 1, paint.P(0, height/2), paint.P(width, height/2))
	on.Line(theme.White, 1.5, curve)

	x := c.xOf(float64(c.shown), width)
	on.Fill(theme.Black, paint.Box(x-2.5, 0, 5, height, 0))
	on.Fill(theme.Gold, paint.Box(x-1.5, 0, 3, height, 0))
}

// hatch draws faint slanting lines between left and right.
func hatch(on paint.Canvas, left, right, height float64) {
	const spacing = 9
	for foot := left - height; foot < right; foot += spacing {
		from, to := max(foot, left), min(foot+height, right)
		on.StraightLine(paint.Thin(theme.White, 0.17), 2, paint.P(from, height-from+foot), paint.P(to, height-to+foot))
	}
}

func (c *chart) paintSigns(on paint.Canvas, width, height float64) {
	for _, s := range c.signs {
		centre := c.signCentre(s.move, width, plotHeight(height))
		on.Fill(theme.White, paint.Circle(centre, signRadius))
		on.Fill(s.fill, paint.Circle(centre, signRadius-1.5))
	}
}
