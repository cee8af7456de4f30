package boardscreen

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/theme/garden"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// playerButton shows a player's picture, mark, name and wins, and has a ring on their turn. In the Garden theme it
// is drawn as a rock. It places its own text, because Fyne's layouts would give no width to text that shrinks to fit.
type playerButton struct {
	*widgets.Button
	mark   board3d.Square
	toMove bool
	avatar *Avatar // the one in avatarHolder, or nil

	background   fyne.CanvasObject
	face         *portrait.Portrait
	avatarHolder *fyne.Container
	token        fyne.CanvasObject // the mark
	name         *widgets.Text
	lines        *widgets.Text // the count of full lines, shown under the most-lines rule
	wins         *widgets.Text
}

func newPlayerButton(mark board3d.Square) *playerButton {
	p := &playerButton{
		mark:         mark,
		face:         portrait.New(portrait.Look{}),
		avatarHolder: container.NewStack(),
		name:         widgets.NewText("", widgets.Style{Size: theme.Body, Bold: true, Lines: widgets.Fitting}),
		lines: widgets.NewText("", widgets.Style{
			Size: theme.Small, Bold: true, Lines: 1, Colour: widgets.Accent,
		}),
		wins: widgets.NewText("", widgets.Style{
			Size: theme.Lead, Bold: true, Lines: 1, Align: fyne.TextAlignTrailing,
		}),
	}
	p.background = widgets.Drawing(p.drawBackground)
	p.token = widgets.Drawing(func(c paint.Canvas, width, height float64) {
		boardview.DrawToken(c.At(paint.P(width/2, height/2), width), mark)
	})
	face := widgets.Arrange(fyne.Size{}, p.layOut,
		p.background, p.face.Picture, p.avatarHolder, p.token, p.name, p.lines, p.wins)
	p.Button = widgets.New(&widgets.Button{Kind: widgets.Flat, Face: face})
	return p
}

func (p *playerButton) layOut(size fyne.Size) {
	const digitWidth, rightMargin = 10, 11
	p.background.Resize(size)
	p.layOutPicture(size)

	winsWidth := digitWidth * float32(len(p.wins.AccessibilityLabel()))
	winsLeft := size.Width - rightMargin - winsWidth
	widgets.Put(p.wins, winsLeft, 0, winsWidth, size.Height)

	// The name goes between the picture and the wins. A count of lines takes the lower half of its height.
	left := size.Height + 2 + rockInset(size.Width)
	width := winsLeft - left - 1
	if p.lines.Visible() {
		widgets.Put(p.name, left, 3, width, size.Height/2-2)
		widgets.Put(p.lines, left, size.Height/2, width, size.Height/2-4)
	} else {
		widgets.Put(p.name, left, 6, width, size.Height-12)
	}
}

// layOutPicture puts the mark at the corner of the face or the avatar, or in their place if there is neither.
func (p *playerButton) layOutPicture(size fyne.Size) {
	const badgeSide = 16
	square := box{x: 1 + rockInset(size.Width), width: size.Height, height: size.Height}
	square.inset(4).place(p.face.Picture)
	square.inset(7).place(p.avatarHolder)
	if p.face.Picture.Visible() || p.avatar != nil {
		widgets.Put(p.token, square.x+square.width-badgeSide-1, square.height-badgeSide-3, badgeSide, badgeSide)
	} else {
		square.inset(8).place(p.token)
	}
}

func (p *playerButton) showPicture(player Player) {
	widgets.SetVisible(p.face.Picture, player.Face != nil)
	if player.Face != nil {
		p.face.Set(*player.Face)
	}
	widgets.SetVisible(p.avatarHolder, player.Avatar != nil)
	if player.Avatar != nil && (p.avatar == nil || *p.avatar != *player.Avatar) {
		p.avatarHolder.Objects = []fyne.CanvasObject{widgets.Avatar(player.Avatar.Name, player.Avatar.Colour)}
		p.avatarHolder.Refresh()
	}
	p.avatar = player.Avatar
	p.layOutPicture(p.Size())
}

func (p *playerButton) show(player Player, board *board3d.Board) {
	p.OnTapped = player.Edit
	p.showPicture(player)

	id := lang.ID("view.seat")
	if player.ToMove {
		id = "view.seat-to-move"
	}
	label := lang.Count(id, player.Wins, words.Mark(p.mark), lang.With{"Name": player.Name})
	name := player.Name
	var lines string
	if board.Shape().Rules().MostLines {
		name = words.ShortName(name)
		lines = lang.Count("view.lines", len(board.FullLines(p.mark)))
		label += ", " + lines
	}
	if label == p.Label {
		return // the label for screen readers says all the rest that is drawn, so nothing has changed
	}
	p.Label = label
	p.toMove = player.ToMove
	p.name.SetText(name)
	p.lines.SetText(lines)
	widgets.SetVisible(p.lines, lines != "")
	p.wins.SetText(strconv.Itoa(player.Wins))
	p.Refresh()
}

// rockInset returns how far the picture moves in from the rounded end of a rock. A narrow rock cannot spare the room.
func rockInset(width float32) float32 {
	const narrowRock = 135
	if theme.Current().Garden && width > narrowRock {
		return 4
	}
	return 0
}

func (p *playerButton) drawBackground(c paint.Canvas, width, height float64) {
	palette := theme.Current()
	pictureCentre := paint.P(height/2+1+float64(rockInset(float32(width))), height/2)
	pill := func(inset float64) paint.Path {
		return paint.Box(inset, inset, width-2*inset, height-2*inset, height/2-inset)
	}
	switch {
	case palette.Garden:
		garden.Rock(c, width, height, p.mark == board3d.O)
		if p.toMove {
			c.Fill(palette.Accent, paint.Circle(pictureCentre, 0.43*height)) // the ring goes round the picture
		}
	case p.toMove:
		c.Fill(palette.Accent, pill(0))
		c.Fill(palette.Card, pill(2.5))
	default:
		c.Fill(palette.Edge, pill(0))
		c.Fill(palette.Card, pill(1))
	}
}
