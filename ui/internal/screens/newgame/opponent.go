package newgame

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// opponentPicker introduces one opponent, above a row of all their faces from the weakest to the strongest.
type opponentPicker struct {
	root          *fyne.Container
	panel         fyne.CanvasObject
	face          *portrait.Portrait
	name, summary *widgets.Text
	row           *widgets.Slider
}

func newOpponentPicker(chosen func(player.Level)) *opponentPicker {
	drawFace := func(c paint.Canvas, stop int) { portrait.Draw(c, portrait.Look{Level: player.Level(stop)}) }
	p := &opponentPicker{
		panel:   widgets.NewPanel(theme.Radius),
		face:    portrait.New(portrait.Look{}),
		name:    widgets.NewText("", widgets.Style{Size: theme.Title, Bold: true, Lines: 1}),
		summary: widgets.NewText("", widgets.Style{Size: theme.Body, Lines: widgets.Fitting, Colour: widgets.Muted}),
		row:     widgets.NewSlider(len(player.Levels()), drawFace, func(stop int) { chosen(player.Level(stop)) }),
	}
	p.root = widgets.Arrange(fyne.Size{}, p.layOut, p.panel, p.face.Picture, p.name, p.summary, p.row)
	return p
}

func (p *opponentPicker) layOut(size fyne.Size) {
	const inset, nameHeight = 3, 28
	rowTop := size.Height - theme.Finger - inset
	side := rowTop - theme.Gap
	left := side + 2.5*theme.Gap
	width := size.Width - left - theme.Gap
	p.panel.Resize(size)
	widgets.Put(p.face.Picture, theme.Gap, theme.Gap, side, side)
	summaryHeight := p.summary.HeightIn(fyne.NewSize(width, side-nameHeight))
	widgets.Put(p.name, left, theme.Gap, width, nameHeight)
	widgets.Put(p.summary, left, theme.Gap+nameHeight, width, summaryHeight)
	widgets.Put(p.row, inset, rowTop, size.Width-2*inset, theme.Finger)
}

func (p *opponentPicker) show(level player.Level) {
	name := words.Opponent(level)
	p.face.Set(portrait.Look{Level: level, Numbered: true})
	p.name.SetText(name)
	p.summary.SetText(words.Summary(level))
	p.row.Set(int(level), lang.Text("new.level", lang.With{
		"Level": name, "Number": lang.Number(int(level) + 1), "Total": lang.Number(len(player.Levels())),
	}))
	p.layOut(p.root.Size())
}
