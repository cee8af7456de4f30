package boardscreen

import (
	"strconv"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
)

// pill shows a player's mark, name and wins, and is ringed on their turn. In
// the garden it is a rock.
type pill struct {
	*widgets.Button
	mark       board3d.Square
	name, wins *widgets.Text
	lines      *widgets.Text // under most lines
	toMove     bool
}

func newPill(mark board3d.Square) *pill {
	p := &pill{
		mark: mark, name: widgets.NewText("", widgets.Style{Size: theme.Body, Bold: true, Lines: widgets.Fitting}),
		wins: widgets.NewText("", widgets.Style{Size: theme.Lead, Bold: true, Lines: 1, Align: fyne.TextAlignTrailing}),
	}
	p.lines = widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: widgets.Accent})
	ground := widgets.Drawing(p.draw)
	p.Button = widgets.New(&widgets.Button{Kind: widgets.Flat, Face: widgets.Arrange(fyne.Size{}, func(size fyne.Size) {
		digits := 10 * float32(len(p.wins.AccessibilityLabel()))
		left, right := size.Height-3+1.5*rockInset(size.Width), size.Width-12-digits
		ground.Resize(size)
		if widgets.Put(p.name, left, 6, right-left-2, size.Height-12); p.lines.Visible() {
			widgets.Put(p.name, left, 3, right-left-2, size.Height/2-2)
			widgets.Put(p.lines, left, size.Height/2, right-left-2, size.Height/2-4)
		}
		widgets.Put(p.wins, right, 0, digits, size.Height)
	}, ground, p.name, p.lines, p.wins)})
	return p
}

func (p *pill) show(player Player, b *board3d.Board) {
	label, lines := lang.Count(words.If(player.ToMove, "view.seat-to-move", "view.seat"), player.Wins, words.Mark(p.mark), lang.With{"Name": player.Name}), ""
	if b.Shape().Rules().MostLines {
		lines = lang.Count("view.lines", len(b.FullLines(p.mark)))
		label += ", " + lines
	}
	if p.OnTapped = player.Edit; label != p.Label {
		p.Label, p.toMove = label, player.ToMove
		p.name.SetText(words.If(lines == "", player.Name, words.Short(player.Name)))
		p.lines.SetText(lines)
		widgets.SetVisible(p.lines, lines != "")
		p.wins.SetText(strconv.Itoa(player.Wins))
		p.Refresh()
	}
}

// rockInset keeps the lettering off a rock's rounded end, if there is room to.
func rockInset(width float32) float32 {
	if theme.Current().Garden && width > 135 {
		return 4
	}
	return 0
}

func (p *pill) draw(c paint.Canvas, width, height float64) {
	palette, token := theme.Current(), c.At(paint.P(height/2+1+float64(rockInset(float32(width))), height/2), 0.64*height)
	outline := func(inset float64) paint.Path {
		return paint.Box(inset, inset, width-2*inset, height-2*inset, height/2-inset)
	}
	switch {
	case palette.Garden:
		if garden.Rock(c, width, height, p.mark == board3d.O); p.toMove {
			token.Fill(palette.Accent, paint.Circle(paint.Point{}, 0.61))
		}
	case p.toMove:
		c.Fill(palette.Accent, outline(0))
		c.Fill(palette.Card, outline(2.5))
	default:
		c.Fill(palette.Edge, outline(0))
		c.Fill(palette.Card, outline(1))
	}
	boardview.DrawToken(token, p.mark)
}
