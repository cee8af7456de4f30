package home

import (
	"image/color"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

const (
	cardPadding  = 12
	panelRadius  = theme.Radius - 4
	textLeft     = theme.Margin + 2
	textHeight   = 104 // the most that the title and the detail take together
	titleHeight  = 38
	pictureShare = 0.4 // the most of the card's width that a picture beside the text takes

	smallPictureWidth = 64 // when the text needs the room

	// The picture goes below the text on a card that is taller than tallCard,
	// unless its width is at least wideCard times its height.
	tallCard = 280
	wideCard = 1.5
)

// continueFace is the face of the button that plays.
type continueFace struct {
	title, detail  *widgets.Text
	panel, picture fyne.CanvasObject
	opponent       fyne.CanvasObject // is hidden unless a person plays the CPU
}

// continueButton returns a button that describes a game and shows its board.
func continueButton(game *match.Snapshot, tapped func()) fyne.CanvasObject {
	heading, state := describe(game)
	summary := words.List(words.Board(game.Board.Shape()), words.Players(game.Record.Setup, game.Record.People))
	onAccent := func(p *theme.Palette) color.NRGBA { return p.OnAccent }
	titleStyle := widgets.Style{Size: theme.Display, Bold: true, Lines: 1, Colour: onAccent}
	detailStyle := widgets.Style{Size: theme.Body, Lines: widgets.Fitting, Colour: onAccent}
	c := continueFace{
		title:    widgets.NewText(heading, titleStyle),
		detail:   widgets.NewText(summary+"\n"+state, detailStyle),
		panel:    widgets.NewPanel(panelRadius),
		picture:  boardview.Picture(game.Board),
		opponent: opponentsFace(game),
	}
	return widgets.New(&widgets.Button{
		Label:    heading,
		Kind:     widgets.Primary,
		Form:     widgets.Tile,
		Face:     widgets.Arrange(fyne.Size{}, c.layOut, c.title, c.detail, c.panel, c.picture, c.opponent),
		OnTapped: tapped,
	})
}

func opponentsFace(game *match.Snapshot) fyne.CanvasObject {
	setup := game.Record.Setup
	if !setup.AgainstCPU() {
		return &fyne.Container{Hidden: true}
	}
	return portrait.New(portrait.Look{Level: setup.CPULevel()}).Picture
}

// describe returns the card's heading, and a line on how the game stands.
func describe(game *match.Snapshot) (heading, state string) {
	setup := game.Record.Setup
	switch {
	case game.Over:
		return lang.Text("action.play-again"), words.Ending(game.Record)
	case game.Board.Played() == 0:
		return lang.Text("home.play"), words.Capitalised(words.Goal(setup.Shape))
	case game.Thinking():
		return lang.Text("home.continue"), lang.Text("home.cpu-to-move")
	default:
		return lang.Text("home.continue"), words.Narrate(game).Headline()
	}
}

func (c continueFace) layOut(size fyne.Size) {
	inner := size.SubtractWidthHeight(2*cardPadding, 2*cardPadding)
	if size.Height > tallCard && size.Width < wideCard*size.Height {
		c.placeText(cardPadding, size.Width-2*theme.Margin, textHeight)
		c.placePicture(cardPadding, cardPadding+textHeight, inner.Width, inner.Height-textHeight)
		return
	}
	pictureWidth := min(inner.Height, size.Width*pictureShare)
	height := min(textHeight, inner.Height)
	c.placeText((size.Height-height)/2, inner.Width-pictureWidth-theme.Margin, height)
	if c.title.Clipped() || c.detail.Clipped() {
		pictureWidth = min(pictureWidth, smallPictureWidth)
		c.placeText((size.Height-height)/2, inner.Width-pictureWidth-theme.Margin, height)
	}
	c.placePicture(size.Width-cardPadding-pictureWidth, cardPadding, pictureWidth, inner.Height)
}

func (c continueFace) placeText(top, width, height float32) {
	widgets.Put(c.title, textLeft, top, width, titleHeight)
	widgets.Put(c.detail, textLeft, top+titleHeight, width, height-titleHeight-theme.Gap)
}

func (c continueFace) placePicture(x, y, width, height float32) {
	widgets.Put(c.panel, x, y, width, height)
	widgets.Put(c.picture, x+theme.Gap, y+theme.Gap, width-2*theme.Gap, height-2*theme.Gap)

	const smallestFace, largestFace, overhang = 32, 96, 6
	side := max(smallestFace, min(min(width, height)/4, largestFace))
	widgets.Put(c.opponent, x+width-side+overhang, y+height-side+overhang, side, side)
}
