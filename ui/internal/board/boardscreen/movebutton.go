package boardscreen

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/review"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/explain"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// moveButton is one move in the list: its number, its mark or the coach's flag, and its square. Its columns have
// fixed widths, so that they line up from row to row.
type moveButton struct {
	*widgets.Button
	number int // counted from 1
	mark   board3d.Square
	level  int
	flag   review.Flag

	numberText *widgets.Text
	token      fyne.CanvasObject
	squareText *widgets.Text
}

func newMoveButton(number int) *moveButton {
	b := &moveButton{number: number}
	b.numberText = widgets.NewText(strconv.Itoa(number), widgets.Style{
		Size: theme.Small, Lines: 1, Align: fyne.TextAlignTrailing, Colour: widgets.Muted,
	})
	b.token = widgets.Drawing(b.drawToken)
	b.squareText = widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: b.levelColour})
	face := widgets.Arrange(fyne.Size{}, b.layOut, b.numberText, b.token, b.squareText)
	b.Button = widgets.New(&widgets.Button{Kind: widgets.Flat, Form: widgets.Strip, Face: face})
	return b
}

func (b *moveButton) levelColour(p *theme.Palette) color.NRGBA { return p.Levels[b.level].Label }

func (b *moveButton) drawToken(c paint.Canvas, width, height float64) {
	c = c.At(paint.P(width/2, height/2), width)
	if b.flag != review.NoFlag {
		DrawFlag(c, b.flag)
	} else {
		boardview.DrawToken(c, b.mark)
	}
}

func (b *moveButton) layOut(size fyne.Size) {
	const numberWidth, tokenSide, rightMargin = 22, 20, 2
	row := box{width: size.Width - rightMargin, height: size.Height}
	row.cutLeft(numberWidth, 4).place(b.numberText)
	row.cutLeft(tokenSide, 5).middle(tokenSide).place(b.token)
	row.place(b.squareText)
}

func (b *moveButton) show(moves *Moves, mark board3d.Square) {
	b.OnTapped = func() { moves.GoTo(b.number) }
	b.SetChosen(b.number == moves.Shown)

	shape := moves.Game.Setup.Shape
	cell := moves.Game.Moves[b.number-1]
	flag := moves.Flags[b.number]
	square := words.ShortMove(shape, cell)
	label := strings.TrimSpace(fmt.Sprintf("%d. %v %s %s", b.number, mark, square, explain.Flag(flag)))
	if label == b.Label {
		return // the label for screen readers says all that is drawn, so nothing has changed
	}
	b.Label = label
	b.mark = mark
	b.level = shape.Point(cell).Level
	b.flag = flag
	b.squareText.SetText(square)
	b.Refresh()
}
