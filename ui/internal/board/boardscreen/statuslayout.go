package boardscreen

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// These are the sizes of things on a short card.
const (
	shortHeadlineHeight = 24
	shortPictureSide    = 40
	shortButtonWidth    = 116
)

// layOut places what the card now shows. The note is needed to measure it.
func (s *statusCard) layOut(note string) {
	size := s.root.Size()
	s.panel.Resize(size)
	room := box{x: 12, y: 4, width: size.Width - 24, height: size.Height - 10}
	if s.isTall() {
		s.setTextStyle(theme.Title, fyne.TextAlignCenter, fyne.TextAlignCenter)
		s.layOutTall(room.inset(4), note)
		return
	}
	s.setTextStyle(theme.Lead, fyne.TextAlignLeading, fyne.TextAlignTrailing)
	if s.offer.Visible() {
		s.layOutShortWithOffer(room)
	} else {
		s.layOutShort(room, note)
	}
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

// placeButtons shares a row between the buttons that are shown. The main one is the wider.
func (s *statusCard) placeButtons(row box) {
	const secondShare = 0.42
	if s.buttons[1].Visible() {
		row.cutRight(row.width*secondShare, theme.Gap).place(s.buttons[1])
	}
	row.place(s.buttons[0])
}

// layOutTall makes one centred column: picture, headline, message, note, offer, strip and buttons.
func (s *statusCard) layOutTall(room box, note string) {
	const gap, headlineHeight = 4, 30
	room = room.middle(tallCardHeight + theme.Finger) // a sidebar can make the card much taller than it needs
	if s.buttons[0].Visible() {
		s.placeButtons(room.cutBottom(theme.Finger, gap))
	}
	if s.strip != nil {
		room.cutBottom(theme.Finger, gap).place(s.strip)
	}
	if s.offer.Visible() {
		room.cutBottom(theme.Finger, gap).place(s.offer)
	}

	var noteHeight float32
	if note != "" {
		noteHeight = 20
	}
	messageHeight := s.message.HeightIn(fyne.NewSize(room.width, room.height-headlineHeight-noteHeight))
	textHeight := headlineHeight + messageHeight + noteHeight

	// A long message takes the picture's room before its letters shrink.
	pictureHeight := float32(44)
	widgets.SetVisible(s.picture, s.hasEmblem() && pictureHeight+textHeight <= room.height)
	if !s.picture.Visible() {
		pictureHeight = 0
	}
	room = room.middle(pictureHeight + textHeight)
	room.cutTop(pictureHeight-gap, gap).place(s.picture)
	room.cutTop(headlineHeight, 0).place(s.headline)
	room.cutBottom(noteHeight, 0).place(s.note)
	room.place(s.message)
}

// layOutShort puts the picture to the left of the words. A lone button goes to their right, but two buttons, or a
// button and a strip, go below them.
func (s *statusCard) layOutShort(room box, note string) {
	loneButton := s.buttons[0].Visible() && !s.buttons[1].Visible() && s.strip == nil
	if loneButton && !s.fitsBetweenPictureAndButton(room, note) {
		s.layOutShortWithLongText(room, note)
		return
	}
	switch {
	case s.strip != nil:
		row := room.cutBottom(theme.Finger, 2)
		s.placeButtons(row.cutRight(shortButtonWidth, theme.Gap))
		row.place(s.strip)
	case loneButton:
		s.placeButtons(room.cutRight(shortButtonWidth-theme.Margin, 4).middle(theme.Finger))
	case s.buttons[1].Visible():
		s.placeButtons(room.cutBottom(theme.Finger, 2))
	}
	widgets.SetVisible(s.picture, s.hasEmblem())
	if s.hasEmblem() {
		room.cutLeft(shortPictureSide, 10).middle(shortPictureSide).place(s.picture)
	}
	messageHeight := s.message.HeightIn(fyne.NewSize(room.width, room.height-shortHeadlineHeight))
	room = room.middle(shortHeadlineHeight + messageHeight)
	s.placeHeadlineAndNote(room.cutTop(shortHeadlineHeight, 0), note)
	room.place(s.message)
}

func (s *statusCard) fitsBetweenPictureAndButton(room box, note string) bool {
	const twoLines = 40
	between := fyne.NewSize(room.width-shortButtonWidth-shortPictureSide, room.height)
	return note == "" && s.message.HeightIn(between) <= twoLines
}

// layOutShortWithLongText leaves out the picture, and lets the headline and the note run over the lone button.
func (s *statusCard) layOutShortWithLongText(room box, note string) {
	widgets.SetVisible(s.picture, false)
	s.placeHeadlineAndNote(room.cutTop(shortHeadlineHeight, 0), note)
	s.placeButtons(room.cutRight(shortButtonWidth, theme.Gap).middle(theme.Finger))
	room.place(s.message)
}

// placeHeadlineAndNote gives the note as much of a row as it needs, up to half, and the headline the rest.
func (s *statusCard) placeHeadlineAndNote(row box, note string) {
	noteWidth := fyne.MeasureText(note, theme.Small, fyne.TextStyle{Bold: true}).Width + 1
	row.cutRight(min(row.width/2, noteWidth), 4).place(s.note)
	row.place(s.headline)
}

// layOutShortWithOffer puts the offer's button beside the words, above the second of the two other buttons.
func (s *statusCard) layOutShortWithOffer(room box) {
	widgets.SetVisible(s.picture, false)
	s.placeButtons(room.cutBottom(theme.Finger, 2))
	room = room.middle(theme.Finger)
	room.cutRight(s.buttons[1].Size().Width, theme.Gap).place(s.offer)
	room.cutTop(shortHeadlineHeight, 0).place(s.headline)
	room.place(s.message)
}
