package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// These are the heights at which a card changes its layout.
const (
	leastTallCard  = 180
	leastRoomyCard = 340 // has a larger headline, and gives the main button a row of its own
)

// These are the sizes of things on a short card.
const (
	shortHeadlineHeight = 24
	shortPictureSide    = 44
	shortButtonWidth    = 116
)

// sideMargin is the blank edge at the left and right of a card.
const sideMargin = 12

// layOut places what the card now shows.
func (s *statusCard) layOut() {
	size := s.root.Size()
	s.panel.Resize(size)
	room := box{x: sideMargin, y: 4, width: size.Width - 2*sideMargin, height: size.Height - 10}
	if !s.isTall() {
		s.setTextStyle(theme.Lead, fyne.TextAlignLeading, fyne.TextAlignTrailing)
		s.layOutShort(room)
		return
	}
	roomy := size.Height >= leastRoomyCard
	headlineSize := float32(theme.Title)
	if roomy && s.emblem.cup && s.fitsInDisplayType(room.width) {
		headlineSize = theme.Display
	}
	s.setTextStyle(headlineSize, fyne.TextAlignCenter, fyne.TextAlignCenter)
	s.layOutTall(room.inset(4), roomy)
}

func (s *statusCard) fitsInDisplayType(width float32) bool {
	return fyne.MeasureText(s.status.Headline, theme.Display, fyne.TextStyle{Bold: true}).Width < width
}

// setTextStyle switches between the styles of a tall and a short card, which the headline's size tells apart.
func (s *statusCard) setTextStyle(headlineSize float32, textAlign, noteAlign fyne.TextAlign) {
	if s.headline.Style.Size == headlineSize {
		return
	}
	s.headline.Style.Size = headlineSize
	s.headline.Style.Align = textAlign
	s.message.Style.Align = textAlign
	s.note.Style.Align = noteAlign
	s.root.Refresh()
}

// placeButtons shares a row between the buttons that are shown. The main one is the widest.
func (s *statusCard) placeButtons(row box) {
	const shareOfTwo, shareOfThree, narrowGap = 0.42, 0.29, 4
	switch {
	case s.buttons[2].Visible():
		width := row.width * shareOfThree
		row.cutRight(width, narrowGap).place(s.buttons[2])
		row.cutRight(width, narrowGap).place(s.buttons[1])
	case s.buttons[1].Visible():
		row.cutRight(row.width*shareOfTwo, theme.Gap).place(s.buttons[1])
	}
	row.place(s.buttons[0])
}

// cutButtons puts the buttons at the bottom of a tall card. If it is roomy, the main one stands above the others.
func (s *statusCard) cutButtons(room *box, roomy bool) {
	switch {
	case !s.buttons[0].Visible():
	case roomy && s.buttons[1].Visible():
		others := room.cutBottom(theme.Finger, theme.Gap)
		if s.buttons[2].Visible() {
			others.cutRight((others.width-theme.Gap)/2, theme.Gap).place(s.buttons[2])
		}
		others.place(s.buttons[1])
		room.cutBottom(theme.Finger+theme.Gap, theme.Gap).place(s.buttons[0])
	default:
		s.placeButtons(room.cutBottom(theme.Finger, theme.Gap/2))
	}
}

// layOutTall makes one centred column: picture, headline, praise, message, note, strip and buttons.
func (s *statusCard) layOutTall(room box, roomy bool) {
	const tallest, gap, lineHeight, leastPicture, largestPicture = 440, 4, 20, 40, 168
	room = room.middle(tallest) // a sidebar can make the card much taller than it needs
	s.cutButtons(&room, roomy)
	if s.strip != nil {
		height := s.stripHeight()
		if roomy {
			height = max(height, 2*s.strip.MinSize().Height)
		}
		room.cutBottom(height, gap).place(s.strip)
	}

	headlineHeight := 1.5 * s.headline.Style.Size
	var praiseHeight, noteHeight float32
	if s.status.Praise != "" {
		praiseHeight = lineHeight
	}
	if s.status.Note != "" {
		noteHeight = lineHeight
	}
	textHeight := headlineHeight + praiseHeight + noteHeight
	messageHeight := s.message.HeightIn(fyne.NewSize(room.width, room.height-textHeight))
	if roomy {
		messageHeight = max(messageHeight, 2*lineHeight) // so that the picture stays still from move to move
	}
	textHeight += messageHeight

	// A long message takes the picture's room before its letters shrink.
	side := min(room.height-textHeight-gap, largestPicture)
	if s.status.Opponent == nil && !s.emblem.cup {
		side = min(side, largestPicture/2)
	}
	if side < leastPicture || (s.status.Opponent == nil && !s.hasEmblem()) {
		side = 0
	}
	room = room.middle(side + gap + textHeight)
	s.placeTallPictures(room.cutTop(side, gap))
	room.cutTop(headlineHeight, 0).place(s.headline)
	room.cutTop(praiseHeight, 0).place(s.praise)
	room.cutBottom(noteHeight, 0).place(s.note)
	room.place(s.message)
}

func (s *statusCard) stripHeight() float32 { return max(theme.Finger, s.strip.MinSize().Height) }

// placeTallPictures centres the opponent's face, or else the emblem. A beaten opponent stands aside for the cup.
func (s *statusCard) placeTallPictures(row box) {
	side := row.height
	hasOpponent := s.status.Opponent != nil
	widgets.SetVisible(s.picture, side > 0 && (!hasOpponent || s.emblem.cup))
	widgets.SetVisible(s.opponent.Picture, side > 0 && hasOpponent)
	left := row.x + (row.width-side)/2
	widgets.Put(s.picture, left, row.y, side, side)
	if s.emblem.cup {
		small := min(side, max(shortPictureSide, side/2.5))
		widgets.Put(s.opponent.Picture, left+side-small/5, row.y+side-small, small, small)
	} else {
		widgets.Put(s.opponent.Picture, left, row.y, side, side)
	}
}

// layOutShort puts the picture to the left of the words. A lone button goes to their right, but several buttons,
// or a button and a strip, go below them.
func (s *statusCard) layOutShort(room box) {
	loneButton := s.buttons[0].Visible() && !s.buttons[1].Visible() && s.strip == nil
	if loneButton && !s.fitsBetweenPictureAndButton(room) {
		s.layOutShortWithLongText(room)
		return
	}
	switch {
	case s.strip != nil:
		const leastTextHeight = 72
		row := room.cutBottom(max(theme.Finger, min(s.stripHeight(), room.height-leastTextHeight)), 2)
		s.placeButtons(row.cutRight(shortButtonWidth, theme.Gap).middle(theme.Finger))
		row.place(s.strip)
	case loneButton:
		s.placeButtons(room.cutRight(shortButtonWidth-theme.Margin, 4).middle(theme.Finger))
	case s.buttons[1].Visible():
		s.placeButtons(room.cutBottom(theme.Finger, 2))
	}
	s.cutShortPicture(&room)
	messageHeight := s.message.HeightIn(fyne.NewSize(room.width, room.height-shortHeadlineHeight))
	room = room.middle(shortHeadlineHeight + messageHeight)
	s.placeHeadlineAndNote(room.cutTop(shortHeadlineHeight, 0))
	room.place(s.message)
}

// cutShortPicture shows the opponent's face while it thinks or reacts, unless there is a cup, and otherwise the emblem.
func (s *statusCard) cutShortPicture(room *box) {
	opponent := s.status.Opponent
	showsFace := opponent != nil && opponent.Mood != portrait.Calm && !s.emblem.cup
	widgets.SetVisible(s.opponent.Picture, showsFace)
	widgets.SetVisible(s.picture, !showsFace && s.hasEmblem())
	if showsFace || s.hasEmblem() {
		square := room.cutLeft(shortPictureSide, 6).middle(shortPictureSide)
		square.place(s.opponent.Picture)
		square.place(s.picture)
	}
}

func (s *statusCard) fitsBetweenPictureAndButton(room box) bool {
	const twoLines = 40
	between := fyne.NewSize(room.width-shortButtonWidth-shortPictureSide, room.height)
	return s.status.Note == "" && s.message.HeightIn(between) <= twoLines
}

// layOutShortWithLongText leaves out the picture. The headline and the note run over the lone button.
func (s *statusCard) layOutShortWithLongText(room box) {
	widgets.SetVisible(s.picture, false)
	widgets.SetVisible(s.opponent.Picture, false)
	s.placeHeadlineAndNote(room.cutTop(shortHeadlineHeight, 0))
	s.placeButtons(room.cutRight(shortButtonWidth, theme.Gap).middle(theme.Finger))
	room.place(s.message)
}

// noteFitsBesideHeadline reports whether the two can share a short card's first line, in their smallest letters.
func (s *statusCard) noteFitsBesideHeadline() bool {
	width := s.root.Size().Width - 2*sideMargin
	note, headline := smallWidth(s.status.Note), smallWidth(s.status.Headline)
	return s.status.Note == "" || (note <= width/2 && headline+note+theme.Gap <= width)
}

func smallWidth(text string) float32 {
	return fyne.MeasureText(text, theme.Small, fyne.TextStyle{Bold: true}).Width + 1
}

// placeHeadlineAndNote gives the note as much of a row as it needs, up to half, and the headline the rest.
func (s *statusCard) placeHeadlineAndNote(row box) {
	row.cutRight(min(row.width/2, smallWidth(s.status.Note)), 4).place(s.note)
	row.place(s.headline)
}
