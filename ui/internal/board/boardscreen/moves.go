package boardscreen

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// moveList shows the moves, two to a line.
type moveList struct {
	root, sheet    *fyne.Container
	scroll         *container.Scroll
	heading, rules *widgets.Text
	entries        []*moveEntry // more than there are moves, after a longer game
	lineHeight     float32
	shown          int
}

func newMoveList(touch bool) *moveList {
	l := &moveList{lineHeight: 36, rules: widgets.NewText("", widgets.Style{Size: theme.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: widgets.Muted})}
	if touch {
		l.lineHeight = theme.Finger
	}
	l.sheet = widgets.Flow(func(size fyne.Size) float32 {
		for i, entry := range l.entries {
			widgets.Put(entry.Button, float32(i%2)*size.Width/2, float32(i/2)*l.lineHeight, size.Width/2, l.lineHeight)
		}
		return float32((len(l.sheet.Objects)+1)/2) * l.lineHeight
	})
	l.scroll = container.NewVScroll(l.sheet)
	panel := widgets.NewPanel(theme.Radius)
	l.heading = widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: widgets.Muted})
	l.root = widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		panel.Resize(size)
		widgets.Put(l.heading, theme.Margin, 10, 64, 20)
		widgets.Put(l.rules, theme.Margin+64, 10, size.Width-2*theme.Margin-64, 20)
		widgets.Put(l.scroll, theme.Gap, 34, size.Width-2*theme.Gap, size.Height-34-theme.Gap)
		l.revealShown()
	}, panel, l.heading, l.rules, l.scroll)
	return l
}

func (l *moveList) show(moves Moves) {
	setup, before := moves.Game.Setup, len(l.sheet.Objects)
	if setup.Shape == nil {
		return
	}
	l.heading.SetText(lang.Text("view.moves"))
	l.rules.SetText(words.Rules(setup.Shape))
	l.sheet.Objects = l.sheet.Objects[:0]
	for i, mark := 0, setup.First; i < len(moves.Game.Moves); i, mark = i+1, mark.Other() {
		if i == len(l.entries) {
			l.entries = append(l.entries, newMoveEntry(i+1))
		}
		l.entries[i].show(&moves, mark)
		l.sheet.Objects = append(l.sheet.Objects, l.entries[i].Button)
	}
	if len(l.sheet.Objects) != before || moves.Shown != l.shown {
		l.shown = moves.Shown
		l.sheet.Resize(fyne.NewSize(l.scroll.Size().Width, widgets.HeightAt(l.sheet, l.scroll.Size().Width)))
		l.revealShown()
		l.scroll.Base.Refresh()
	}
}

func (l *moveList) revealShown() {
	top, room := float32(max(0, l.shown-1)/2)*l.lineHeight, l.scroll.Size().Height
	l.scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(max(l.scroll.Offset.Y, top+l.lineHeight-room), top))))
}

// moveEntry is one move: its number, its mark and its square.
type moveEntry struct {
	*widgets.Button
	number int
	mark   board3d.Square
	level  int
	flag   coach.Flag
	square *widgets.Text
}

func newMoveEntry(number int) *moveEntry {
	e := &moveEntry{number: number}
	e.square = widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: func(p *theme.Palette) color.NRGBA { return p.Levels[e.level].Label }})
	figure := widgets.NewText(fmt.Sprint(number), widgets.Style{Size: theme.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: widgets.Muted})
	token := widgets.Drawing(func(c paint.Canvas, width, height float64) {
		if c = c.At(paint.P(width/2, height/2), width); e.flag != coach.NoFlag {
			drawFlag(c, e.flag)
		} else {
			boardview.DrawToken(c, e.mark)
		}
	})
	e.Button = widgets.New(&widgets.Button{Kind: widgets.Flat, Form: widgets.Strip, Face: widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		widgets.Put(figure, 0, 0, 22, size.Height)
		widgets.Put(token, 26, (size.Height-20)/2, 20, 20)
		widgets.Put(e.square, 51, 0, size.Width-53, size.Height)
	}, figure, token, e.square)})
	return e
}

func (e *moveEntry) show(moves *Moves, mark board3d.Square) {
	shape, cell, flag := moves.Game.Setup.Shape, moves.Game.Moves[e.number-1], moves.Flags[e.number]
	level, name := shape.Point(cell).Level, words.ShortSquare(shape, cell)
	e.OnTapped = func() { moves.GoTo(e.number) }
	e.SetChosen(e.number == moves.Shown)
	if label := strings.TrimSpace(fmt.Sprintf("%d. %v %s %s", e.number, mark, name, explain.Flag(flag))); label != e.Label {
		e.Label, e.mark, e.level, e.flag = label, mark, level, flag
		e.square.SetText(name)
		e.Refresh()
	}
}

// FlagLook returns a flag's sign, and the colours of its ground and of the sign.
func FlagLook(flag coach.Flag) (sign string, ground, text color.NRGBA) {
	switch flag {
	case coach.NoFlag:
		return "", theme.Neutral, theme.White
	case coach.FlagMissedWin:
		return "!", theme.Violet, theme.White
	case coach.FlagDoubtful:
		return "?", theme.Amber, theme.Black
	}
	return "!", theme.Red, theme.White
}

// drawFlag draws a flag's sign on a disc, in the unit square about the origin.
func drawFlag(c paint.Canvas, flag coach.Flag) {
	sign, ground, text := FlagLook(flag)
	c.Fill(theme.White, paint.Circle(paint.Point{}, 0.5))
	c.Fill(ground, paint.Circle(paint.Point{}, 0.45))
	c.Fill(text, paint.Circle(paint.P(0, 0.25), 0.08))
	if sign == "?" {
		c.Line(text, 0.11, paint.Points(-0.14, -0.15, -0.08, -0.26, 0.08, -0.26, 0.14, -0.13, 0.02, -0.02, 0, 0.07).Curve())
	} else {
		c.Fill(text, paint.Box(-0.07, -0.3, 0.14, 0.38, 0.07))
	}
}
