package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

const sideHeight = 60

// sideButton shows who plays one mark. It has half a phone's width, so a name may take two lines.
type sideButton struct {
	*widgets.Button
	mark         board3d.Square
	avatar       *fyne.Container
	name, detail *widgets.Text
}

func newSideButton(mark board3d.Square, tapped func(board3d.Square)) *sideButton {
	b := &sideButton{
		mark:   mark,
		avatar: container.NewStack(),
		name:   widgets.NewText("", widgets.Style{Size: theme.Body, Bold: true, Lines: widgets.Fitting}),
		detail: widgets.Caption(lang.Text("players.plays", words.Mark(mark))),
	}
	b.Button = widgets.New(&widgets.Button{
		Face:     widgets.Arrange(fyne.Size{}, b.layOut, b.avatar, b.name, b.detail),
		Kind:     widgets.Raised,
		Form:     widgets.Strip,
		OnTapped: func() { tapped(mark) },
	})
	return b
}

func (b *sideButton) layOut(size fyne.Size) {
	const inset, avatarSide, detailHeight = 6, 30, 17
	const left = avatarSide + 2*inset
	width := size.Width - left - inset
	nameHeight := b.name.HeightIn(fyne.NewSize(width, size.Height-detailHeight))
	top := (size.Height - nameHeight - detailHeight) / 2
	widgets.Put(b.avatar, inset, 0, avatarSide, size.Height)
	widgets.Put(b.name, left, top, width, nameHeight)
	widgets.Put(b.detail, left, top+nameHeight, width, detailHeight)
}

func (b *sideButton) show(person game.Person, colour int) {
	name := words.Person(person)
	b.Label = b.mark.String() + ": " + name
	b.name.SetText(words.ShortName(name))
	b.avatar.Objects = []fyne.CanvasObject{widgets.Avatar(person.Name, colour)}
	b.Face.Refresh()
}
