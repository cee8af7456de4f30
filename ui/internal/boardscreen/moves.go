package boardscreen

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/explain"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/words"
)

// moveList shows the moves, two to a line.
type moveList struct {
	root, sheet    *fyne.Container
	scroll         *container.Scroll
	heading, rules *kit.Text
	entries        []*moveEntry // more than there are moves, after a longer game
	lineHeight     float32
	shown          int
}

func newMoveList(touch bool) *moveList {
	l := &moveList{lineHeight: 36, rules: kit.NewText("", kit.Style{Size: look.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: kit.Muted})}
	if touch {
		l.lineHeight = look.Finger
	}
	l.sheet = kit.Flow(func(size fyne.Size) float32 {
		for i, entry := range l.entries {
			kit.Put(entry.Button, float32(i%2)*size.Width/2, float32(i/2)*l.lineHeight, size.Width/2, l.lineHeight)
		}
		return float32((len(l.sheet.Objects)+1)/2) * l.lineHeight
	})
	l.scroll = container.NewVScroll(l.sheet)
	panel := kit.NewPanel(look.Radius)
	l.heading = kit.NewText("", kit.Style{Size: look.Small, Bold: true, Lines: 1, Colour: kit.Muted})
	l.root = kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		panel.Resize(size)
		kit.Put(l.heading, look.Margin, 10, 64, 20)
		kit.Put(l.rules, look.Margin+64, 10, size.Width-2*look.Margin-64, 20)
		kit.Put(l.scroll, look.Gap, 34, size.Width-2*look.Gap, size.Height-34-look.Gap)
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
		l.sheet.Resize(fyne.NewSize(l.scroll.Size().Width, kit.HeightAt(l.sheet, l.scroll.Size().Width)))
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
	*kit.Button
	number int
	mark   board3d.Square
	level  int
	flag   coach.Flag
	square *kit.Text
}

func newMoveEntry(number int) *moveEntry {
	e := &moveEntry{number: number}
	e.square = kit.NewText("", kit.Style{Size: look.Small, Bold: true, Lines: 1, Colour: func(p *look.Palette) color.NRGBA { return p.Levels[e.level].Label }})
	figure := kit.NewText(fmt.Sprint(number), kit.Style{Size: look.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: kit.Muted})
	token := kit.Drawing(func(c ink.Canvas, width, height float64) {
		if c = c.At(ink.P(width/2, height/2), width); e.flag != coach.NoFlag {
			drawFlag(c, e.flag)
		} else {
			boardview.DrawToken(c, e.mark)
		}
	})
	e.Button = kit.New(&kit.Button{Kind: kit.Flat, Form: kit.Strip, Face: kit.Arrange(fyne.Size{}, func(size fyne.Size) {
		kit.Put(figure, 0, 0, 22, size.Height)
		kit.Put(token, 26, (size.Height-20)/2, 20, 20)
		kit.Put(e.square, 51, 0, size.Width-53, size.Height)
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
		return "", look.Neutral, look.White
	case coach.FlagMissedWin:
		return "!", look.Violet, look.White
	case coach.FlagDoubtful:
		return "?", look.Amber, look.Black
	}
	return "!", look.Red, look.White
}

// drawFlag draws a flag's sign on a disc, in the unit square about the origin.
func drawFlag(c ink.Canvas, flag coach.Flag) {
	sign, ground, text := FlagLook(flag)
	c.Fill(look.White, ink.Circle(ink.Point{}, 0.5))
	c.Fill(ground, ink.Circle(ink.Point{}, 0.45))
	c.Fill(text, ink.Circle(ink.P(0, 0.25), 0.08))
	if sign == "?" {
		c.Line(text, 0.11, ink.Points(-0.14, -0.15, -0.08, -0.26, 0.08, -0.26, 0.14, -0.13, 0.02, -0.02, 0, 0.07).Curve())
	} else {
		c.Fill(text, ink.Box(-0.07, -0.3, 0.14, 0.38, 0.07))
	}
}
