package progress

import (
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/progress"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// graphedGames is how many of the latest games the graph shows. With more, one game's step could not be seen.
const graphedGames = 100

// ratingPanel shows the rating beside its graph, or says why there is none.
func ratingPanel(p progress.Progress) fyne.CanvasObject {
	title := widgets.NewText(lang.Text("progress.rating"), widgets.Style{Size: theme.Body, Bold: true})
	switch {
	case !p.Rated:
		return widgets.OnPanel(widgets.Column(title, widgets.Caption(lang.Text("progress.not-rated"))))
	case len(p.Ratings) == 0:
		return widgets.OnPanel(widgets.Column(title, widgets.Caption(lang.Text("progress.no-rating"))))
	}
	const figuresWidth, lowGraph, tallGraph = 104, 96, 150
	figures := widgets.Column(title,
		widgets.NewText(lang.Number(p.Rating()), widgets.Style{Size: theme.Display, Bold: true, Lines: 1}),
		widgets.Caption(lang.Text("progress.best", lang.With{"Rating": lang.Number(slices.Max(p.Ratings))})))
	latest := p.Ratings[max(0, len(p.Ratings)-graphedGames):]
	graph := widgets.Drawing(func(c paint.Canvas, width, height float64) { drawGraph(c, latest, width, height) })
	top := widgets.Flow(func(size fyne.Size) float32 {
		height := max(widgets.HeightAt(figures, figuresWidth), min(max(size.Width/5, lowGraph), tallGraph))
		widgets.Put(figures, 0, 0, figuresWidth, height)
		widgets.Put(graph, figuresWidth, 0, size.Width-figuresWidth, height)
		return height
	}, figures, graph)
	return widgets.OnPanel(widgets.Column(top, widgets.Caption(graphInWords(latest))))
}

// graphInWords gives the graph its scale, and is what a screen reader says of it.
func graphInWords(ratings []int) string {
	if len(ratings) == 1 {
		return lang.Text("progress.about-rating")
	}
	ends := lang.With{"From": lang.Number(ratings[0]), "To": lang.Number(ratings[len(ratings)-1])}
	return lang.Count("progress.graph", len(ratings), ends)
}

// drawGraph draws the ratings from left to right, with a dot on the latest.
func drawGraph(c paint.Canvas, ratings []int, width, height float64) {
	const margin, pen, dot = 7, 2.5, 5
	const leastSpan = 200 // of the scale, so that a small change looks small
	if len(ratings) == 1 {
		ratings = []int{ratings[0], ratings[0]}
	}
	lowest, highest := float64(slices.Min(ratings)), float64(slices.Max(ratings))
	middle, span := (lowest+highest)/2, max(highest-lowest, leastSpan)
	var line paint.Path
	for i, rating := range ratings {
		across := float64(i) / float64(len(ratings)-1)
		down := 0.5 - (float64(rating)-middle)/span
		line = append(line, paint.P(margin+across*(width-2*margin), margin+down*(height-3*margin)))
	}
	colour, end := theme.Current().Accent, line[len(line)-1]
	area := slices.Concat(line, paint.Points(end.X, height, margin, height))
	c.FillGradient(paint.Thin(colour, 0.3), paint.Thin(colour, 0.03), area)
	for i, point := range line[1:] {
		c.StraightLine(colour, pen, line[i], point)
	}
	c.Fill(colour, paint.Circle(end, dot))
}
