package progress

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/progress"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// ladder returns a button for each level: in one line if there is room, and otherwise in three.
func (s *Screen) ladder() fyne.CanvasObject {
	const gap, narrowest, lowRung, tallRung = 4, 66, 88, 116
	var rungs []fyne.CanvasObject
	for _, level := range player.Levels() {
		rungs = append(rungs, s.rungButton(level))
	}
	return widgets.Flow(func(size fyne.Size) float32 {
		across, height := 3, float32(lowRung)
		if oneLine := size.Width / float32(len(rungs)); oneLine >= narrowest {
			across, height = len(rungs), min(oneLine+2*theme.Small, tallRung)
		}
		pitch := (size.Width + gap) / float32(across)
		for i, rung := range rungs {
			widgets.Put(rung, float32(i%across)*pitch, float32(i/across)*(height+gap), pitch-gap, height)
		}
		return float32(len(rungs)/across)*(height+gap) - gap
	}, rungs...)
}

func (s *Screen) rungButton(level player.Level) fyne.CanvasObject {
	const margin, nameHeight, starHeight = 5, 17, 18
	rung, isNext := s.progress.Ladder[level], level == s.progress.Next
	style := widgets.Style{Size: theme.Small, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}
	label := words.Opponent(level)
	if isNext {
		style.Colour = widgets.Accent
		label = lang.Text("progress.suggested", lang.With{"Level": label})
	}
	face := portrait.New(portrait.Look{Level: level}).Picture
	name := widgets.NewText(words.Opponent(level), style)
	stars := starsPicture(rung.Shown()...)
	place := func(size fyne.Size) {
		nameTop := size.Height - margin - starHeight - nameHeight
		widgets.Put(face, margin, margin, size.Width-2*margin, nameTop-margin)
		widgets.Put(name, 0, nameTop, size.Width, nameHeight)
		widgets.Put(stars, 0, nameTop+nameHeight, size.Width, starHeight)
	}
	return widgets.New(&widgets.Button{
		Face:     widgets.Arrange(fyne.Size{}, place, face, name, stars),
		Label:    words.List(label, countOf(rung.Shown(), s.progress.Rated)),
		Kind:     widgets.Raised,
		Form:     widgets.Tile,
		Chosen:   isNext,
		OnTapped: func() { s.openRung(level) },
	})
}

// openRung says what a level's stars are for, and offers a game from either side.
func (s *Screen) openRung(level player.Level) {
	const rowHeight = 56
	rung := s.progress.Ladder[level]
	side := func(star progress.Star, text lang.ID, starts bool) fyne.CanvasObject {
		button := &widgets.Button{
			Text:     lang.Text(text),
			Detail:   goalOf(star),
			Kind:     widgets.Raised,
			Form:     widgets.Strip,
			Height:   rowHeight,
			OnTapped: s.nav.CloseThen(func() { s.play(level, starts) }),
		}
		button.Picture = starsPicture()
		if star.Earned() || star.Open() {
			button.Picture = starsPicture(star)
		}
		return widgets.New(button)
	}
	body := widgets.Column(
		widgets.Paragraph(words.Summary(level)),
		side(rung.Starting, "progress.play-first", true),
		side(rung.Second, "progress.play-second", false))
	if limit := limitOf(rung); limit != "" {
		body.Add(widgets.Caption(limit))
	}
	if ratings, measured := player.RatingsOn(s.shape); measured {
		rating := lang.Number(int(ratings[level]))
		body.Add(widgets.Caption(lang.Text("progress.rating-is", lang.With{"Rating": rating})))
	}
	s.nav.Notice(words.Opponent(level), body)
}
