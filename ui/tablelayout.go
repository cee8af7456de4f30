package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
)

// A window narrower or lower than these is laid out as a phone is.
const (
	wideWindow = 620
	tallWindow = 440
)

// layOut gives the board all the room that the heading and the foot leave.
func (t *table) layOut(size fyne.Size) {
	margin := float32(22)
	if size.Width < wideWindow || size.Height < tallWindow {
		margin = 6
	}
	top := t.layOutHead(size, margin)
	bottom := t.layOutFoot(size, margin)
	if t.strip != nil {
		height := min(56, size.Height/12)
		bottom -= height
		kit.Put(t.strip, margin, bottom, size.Width-2*margin, height)
		bottom -= 4
	}
	side := margin - 2
	kit.Put(t.view, side, top, size.Width-2*side, bottom-top)
	t.fillBar()
}

// layOutHead places the scores and the titles, and returns where they end.
func (t *table) layOutHead(size fyne.Size, margin float32) float32 {
	const titles, pillHeight = 46, 42
	corner, top := t.app.menuButtonRoom(), min(margin, 14)
	left, pillWidth := max(margin, corner), min(200, size.Width*0.23)
	placeTitles := func(inset, y float32) {
		kit.Put(t.title, inset, y, size.Width-2*inset, 28)
		kit.Put(t.subtitle, inset, y+28, size.Width-2*inset, 18)
	}
	placeScores := func(left, y, width, height float32) {
		for i, pill := range t.scores {
			kit.Put(pill, []float32{left, size.Width - margin - width}[i], y, width, height)
		}
	}
	switch {
	case look.Current().Garden:
		// The titles are in the sky, and the rocks stand on the edge of the lawn.
		horizon := garden.Horizon(size.Height)
		height := max(38, min(60, horizon*0.42))
		placeTitles(max(left, 48), min(top, horizon/16))
		placeScores(margin, horizon-height*0.62, min(176, size.Width*0.33), height)
		return horizon + height*0.38
	case len(t.scores) == 0:
		placeTitles(left, top)
	case size.Width >= wideWindow:
		placeScores(left, top+2, pillWidth, pillHeight)
		placeTitles(left+pillWidth+4, top)
	default:
		placeScores(left, top, (size.Width-left-margin-6)/2, pillHeight-4)
		top += pillHeight - 2
		placeTitles(margin, top)
	}
	return top + titles + margin/2
}

// layOutFoot places the buttons, the note and the message, and returns where they begin.
func (t *table) layOutFoot(size fyne.Size, margin float32) float32 {
	width, wide := size.Width-2*margin, size.Width >= wideWindow
	y := size.Height - max(6, margin-4) - look.Finger
	t.bar.Stretch = !wide
	// A low window has no line to spare for the note, so the bar leaves it room.
	const roomyNote, narrowNote = 190, 112
	low, barWidth := wide && size.Height < tallWindow, width
	if low && len(t.spares) > 0 {
		barWidth -= narrowNote
	}
	kit.Put(t.bar.Container, margin, y, barWidth, look.Finger)
	if spare := width - t.bar.Used(); spare >= roomyNote || low {
		t.note.Style.Align, t.note.Style.Lines = fyne.TextAlignTrailing, 2
		kit.Put(t.note, margin+t.bar.Used(), y, spare, look.Finger)
	} else {
		y -= 20
		t.note.Style.Align, t.note.Style.Lines = fyne.TextAlignCenter, 1
		kit.Put(t.note, margin, y, width, 18)
	}
	if t.message.Style.Size = 15; !wide || size.Height < tallWindow {
		t.message.Style.Size = 13
	}
	height := t.message.MinSize().Height
	y -= height + margin/4
	kit.Put(t.message, margin, y, width, height)
	return y - margin/4
}
