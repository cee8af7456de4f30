package boardscreen

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/garden"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
)

// A window narrower or lower than these is laid out as a phone is.
const (
	wideWindow = 620
	tallWindow = 440
)

// frame is all that surrounds the board.
type frame struct {
	nav   *nav.Navigator
	root  *fyne.Container
	shown Content

	title, subtitle, message, note *kit.Text
	scores                         []*scorePill
	strip                          fyne.CanvasObject
	view                           *boardview.View
	bar                            *kit.Bar
	buttons                        map[string]*kit.Button
}

func newFrame(n *nav.Navigator, view *boardview.View) *frame {
	centre := fyne.TextAlignCenter
	t := &frame{
		nav: n, view: view, bar: kit.NewBar(), buttons: map[string]*kit.Button{},
		title:    kit.NewText("", kit.Style{Size: 21, Bold: true, Align: centre, Lines: 1}),
		subtitle: kit.NewText("", kit.Style{Size: 13, Align: centre, Lines: 1, Colour: kit.Muted}),
		message:  kit.NewText("", kit.Style{Size: 15, Align: centre, Lines: 2}),
		note:     kit.NewText("", kit.Style{Size: 13, Lines: 1}),
		scores:   []*scorePill{newScorePill(board3d.X), newScorePill(board3d.O)},
	}
	t.root = kit.Arrange(fyne.Size{}, t.layOut, t.title, t.subtitle, view, t.message, t.note, t.bar.Container, t.scores[0], t.scores[1])
	return t
}

func (t *frame) show(c Content) {
	if t.shown = c; c.Strip != t.strip {
		t.strip = c.Strip
		t.root.Add(c.Strip)
	}
	t.title.SetText(c.Headline)
	t.subtitle.SetText(c.Title)
	t.message.SetText(c.Message)
	if t.note.Style.Colour = kit.Muted; c.Warning != "" {
		t.note.Style.Colour = kit.Warning
	}
	t.note.SetText(strings.TrimSpace(c.Note + " " + c.Warning))
	for i, pill := range t.scores {
		if kit.SetVisible(pill, c.Players != nil); c.Players != nil {
			pill.set(c.Players[i].Name, c.Players[i].Wins, c.Players[i].ToMove)
		}
	}
	t.fillBar()
}

func (t *frame) fillBar() {
	actions := slices.Concat(t.shown.Actions, t.shown.Tools)
	if t.view.Crowded() && !t.view.Swapped() {
		actions = append(actions, Action{Label: "Zoom", Do: t.view.ToggleZoom, On: t.view.Zoomed()})
	}
	if t.view.CubeLeftOut() {
		actions = append(actions, Action{Label: "Cube", Do: t.view.Swap, On: t.view.Swapped()})
	}
	var buttons []*kit.Button
	for i, action := range append(actions, t.shown.More...) {
		button := cmp.Or(t.buttons[action.Label], kit.NewButton(action.Label, nil))
		button.OnTapped = func() {
			action.Do()
			t.fillBar()
		}
		button.SetEnabled(!action.Disabled)
		button.SetLit(action.On || (i == 0 && t.shown.Actions != nil))
		if t.buttons[action.Label] = button; !slices.Contains(buttons, button) {
			buttons = append(buttons, button)
		}
	}
	if t.bar.Set(buttons...) {
		t.nav.Unfocus()
		t.layOut(t.root.Size())
	}
}

// layOut gives the board all the room that the heading and the foot leave.
func (t *frame) layOut(size fyne.Size) {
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
func (t *frame) layOutHead(size fyne.Size, margin float32) float32 {
	const titles, pillHeight = 46, 42
	corner, top := t.nav.MenuButtonRoom(), min(margin, 14)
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
	case len(t.shown.Players) == 0:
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
func (t *frame) layOutFoot(size fyne.Size, margin float32) float32 {
	width, wide := size.Width-2*margin, size.Width >= wideWindow
	y := size.Height - max(6, margin-4) - look.Finger
	t.bar.Stretch = !wide
	// A low window has no line to spare for the note, so the bar leaves it room.
	const roomyNote, narrowNote = 190, 112
	low, barWidth := wide && size.Height < tallWindow, width
	if low && len(t.shown.Players) > 0 {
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
