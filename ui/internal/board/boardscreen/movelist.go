package boardscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// moveList shows a game's moves, two to a row, on a panel that scrolls. Fyne's widget.List makes only the rows
// that are in view, so a screen reader or the Tab key could not reach the other moves.
type moveList struct {
	root    *fyne.Container
	heading *widgets.Text
	rules   *widgets.Text
	scroll  *container.Scroll
	rows    *fyne.Container // holds a button for each move

	buttons   []*moveButton // kept for reuse, so there may be more of them than there are moves
	rowHeight float32
	current   int // the number of the last move that is on the board
}

func newMoveList(touch bool) *moveList {
	const mouseRowHeight = 36
	l := &moveList{
		heading: widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: widgets.Muted}),
		rules: widgets.NewText("", widgets.Style{
			Size: theme.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: widgets.Muted,
		}),
		rowHeight: mouseRowHeight,
	}
	if touch {
		l.rowHeight = theme.Finger
	}
	l.rows = widgets.Flow(l.layOutRows)
	l.scroll = container.NewVScroll(l.rows)
	contents := widgets.Arrange(fyne.Size{}, l.layOut, l.heading, l.rules, l.scroll)
	l.root = container.NewStack(widgets.NewPanel(theme.Radius), contents)
	return l
}

// layOut puts the heading and the rules above the moves, and keeps the current move in view at the new size.
func (l *moveList) layOut(size fyne.Size) {
	const headingWidth, headingHeight = 64, 20
	header := box{x: theme.Margin, y: 10, width: size.Width - 2*theme.Margin, height: headingHeight}
	header.cutLeft(headingWidth, 0).place(l.heading)
	header.place(l.rules)

	top := header.y + header.height + theme.Gap/2
	widgets.Put(l.scroll, theme.Gap, top, size.Width-2*theme.Gap, size.Height-top-theme.Gap)
	l.scrollToCurrent()
}

// layOutRows places the moves, and returns the height that they need.
func (l *moveList) layOutRows(size fyne.Size) float32 {
	width := size.Width / 2
	for i, button := range l.rows.Objects {
		column, row := i%2, i/2
		widgets.Put(button, float32(column)*width, float32(row)*l.rowHeight, width, l.rowHeight)
	}
	rows := (len(l.rows.Objects) + 1) / 2
	return float32(rows) * l.rowHeight
}

func (l *moveList) show(moves Moves) {
	if !moves.exist() {
		return
	}
	l.heading.SetText(lang.Text("view.moves"))
	l.rules.SetText(words.Rules(moves.Game.Setup.Shape))

	// If the list is as it was, it stays wherever the player has scrolled it.
	changed := len(moves.Game.Moves) != len(l.rows.Objects) || moves.Shown != l.current
	l.current = moves.Shown
	l.showButtons(&moves)
	if changed {
		width := l.scroll.Size().Width
		l.rows.Resize(fyne.NewSize(width, widgets.HeightAt(l.rows, width)))
		l.scrollToCurrent()
		l.scroll.Base.Refresh()
	}
}

func (l *moveList) showButtons(moves *Moves) {
	l.rows.Objects = l.rows.Objects[:0]
	mark := moves.Game.Setup.First
	for i := range moves.Game.Moves {
		if i == len(l.buttons) {
			l.buttons = append(l.buttons, newMoveButton(i+1))
		}
		l.buttons[i].show(moves, mark)
		l.rows.Objects = append(l.rows.Objects, l.buttons[i].Button)
		mark = mark.Other()
	}
}

// scrollToCurrent scrolls no further than it must to show the current move.
func (l *moveList) scrollToCurrent() {
	row := max(0, l.current-1) / 2
	top := float32(row) * l.rowHeight
	bottom := top + l.rowHeight
	offset := max(l.scroll.Offset.Y, bottom-l.scroll.Size().Height)
	offset = max(0, min(offset, top))
	l.scroll.ScrollToOffset(fyne.NewPos(0, offset))
}
