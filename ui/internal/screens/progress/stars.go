package progress

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/progress"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

var starColour = paint.RGB(0xFFC22E)

// starsPicture draws stars side by side: solid gold if they are earned, and otherwise in outline.
func starsPicture(stars ...progress.Star) fyne.CanvasObject {
	const largest, pitch, pen = 30, 1.1, 0.07
	shape := paint.Star(paint.P(0, 0.04), 0.47, 0.23, 5)
	return widgets.Drawing(func(c paint.Canvas, width, height float64) {
		row := c.At(paint.P(width/2, height/2), min(height, largest))
		for i, star := range stars {
			one := row.At(paint.P(pitch*(float64(i)-float64(len(stars)-1)/2), 0), 1)
			outline := theme.Current().Muted
			if star.Earned() {
				one.Fill(starColour, shape)
				outline = theme.GoldRim
			}
			one.Outline(outline, pen, shape)
		}
	})
}

// starCount says how many of a board's stars are earned.
func starCount(p progress.Progress) string { return countOf(p.Ladder.Shown(), p.Rated) }

// countOf says how many of the stars are earned, and out of how many if no more can come.
func countOf(stars []progress.Star, complete bool) string {
	earned := 0
	for _, star := range stars {
		if star.Earned() {
			earned++
		}
	}
	if !complete {
		return lang.Text("progress.stars", lang.With{"Earned": lang.Number(earned)})
	}
	return lang.Text("progress.stars-of", lang.With{"Earned": lang.Number(earned), "Total": lang.Number(len(stars))})
}

// aboutStars says how stars are earned on a board.
func aboutStars(p progress.Progress) string {
	var limit string
	switch strongest := p.Ladder[player.Impossible].Second; {
	case strongest.Unsure:
		limit = lang.Text("progress.some-unsure")
	case strongest.Goal == player.Draw:
		limit = lang.Text("progress.some-draw")
	case strongest.Goal == player.Loss:
		limit = lang.Text("progress.some-win")
	}
	return words.Sentences(lang.Text("progress.about-stars"), limit)
}

// goalOf says how a star stands, in a few words.
func goalOf(star progress.Star) string {
	switch {
	case star.Earned():
		return lang.Text("progress.earned")
	case star.Goal == player.Win:
		return lang.Text("progress.for-win")
	case star.Goal == player.Draw:
		return lang.Text("progress.for-draw")
	}
	return lang.Text("progress.no-star")
}

// limitOf says why a level's stars are not both for a win. It is empty if they are.
func limitOf(rung progress.Rung) string {
	switch {
	case rung.Starting.Goal == player.Draw:
		return lang.Text("progress.never-loses")
	case rung.Second.Goal == player.Draw:
		return lang.Text("progress.never-loses-first")
	case rung.Second.Goal == player.Loss && !rung.Second.Earned():
		return lang.Text("progress.always-wins-first")
	}
	return ""
}
