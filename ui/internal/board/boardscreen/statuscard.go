package boardscreen

import (
	"cmp"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/portrait"
)

// statusCard shows a Status: whose turn it is, what the coach says, or the result. Its size is fixed, and it
// rearranges itself to fit the words. With Fyne's layouts it would grow instead, and move the board.
type statusCard struct {
	root     *fyne.Container
	panel    fyne.CanvasObject
	picture  fyne.CanvasObject // of the emblem
	opponent *portrait.Portrait
	headline *widgets.Text
	praise   *widgets.Text
	message  *widgets.Text
	note     *widgets.Text
	strip    fyne.CanvasObject // nil unless the screen gives one
	buttons  [3]*widgets.Button

	status  Status
	emblem  emblem
	leftOut []Action // those of the Status that have no button
}

func newStatusCard() *statusCard {
	s := &statusCard{
		panel:    widgets.NewPanel(theme.Radius),
		opponent: portrait.New(portrait.Look{}),
		message:  widgets.NewText("", widgets.Style{Size: theme.Body, Lines: widgets.Fitting}),
		praise: widgets.NewText("", widgets.Style{
			Size: theme.Body, Bold: true, Lines: 1, Align: fyne.TextAlignCenter, Colour: widgets.Accent,
		}),
	}
	s.picture = widgets.Drawing(func(c paint.Canvas, width, height float64) {
		s.emblem.draw(c.At(paint.P(width/2, height/2), min(width, height)))
	})
	s.headline = widgets.NewText("", widgets.Style{Size: theme.Lead, Bold: true, Lines: 1, Colour: s.headlineColour})
	s.note = widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: s.noteColour})
	s.root = container.NewWithoutLayout(s.panel, s.picture, s.opponent.Picture, s.headline, s.praise, s.note, s.message)
	for i := range s.buttons {
		s.buttons[i] = widgets.NewButton("", nil)
		s.root.Add(s.buttons[i])
	}
	return s
}

func (s *statusCard) headlineColour(p *theme.Palette) color.NRGBA {
	if s.status.Flagged {
		return p.Warning
	}
	return p.Ink
}

func (s *statusCard) noteColour(p *theme.Palette) color.NRGBA {
	if s.status.Alarm {
		return p.Warning
	}
	return p.OnSoft
}

func (s *statusCard) hasEmblem() bool { return s.emblem != emblem{} }

// isTall reports whether the card sets its parts in one centred column.
func (s *statusCard) isTall() bool { return s.root.Size().Height >= leastTallCard }

// show fills the card and lays it out at its present size. If the content has no actions, the card shows the
// fallback ones.
func (s *statusCard) show(c Content, fallback []Action) {
	s.status = c.Status
	if c.Strip != s.strip {
		s.strip = c.Strip
		s.root.Add(c.Strip)
	}
	tie := c.Players != nil && c.State.Board.Over() && c.State.Board.Winner() == board3d.Blank
	if e := (emblem{mark: c.Mark, cup: c.State.Celebrate, tie: tie}); e != s.emblem {
		s.emblem = e
		s.picture.Refresh()
	}
	shown := min(len(c.Actions), s.roomForButtons())
	s.leftOut = c.Actions[shown:]
	switch {
	case shown > 0:
		s.showActions(c.Actions[:shown], widgets.Primary)
	case c.confirm != nil:
		s.showActions(c.confirm, widgets.Primary)
	default:
		s.showActions(fallback, widgets.Soft)
	}
	s.showText()
	s.layOut()
	if c.Opponent != nil {
		s.opponent.Set(*c.Opponent)
	}
}

// roomForButtons returns how many buttons fit.
func (s *statusCard) roomForButtons() int {
	if s.strip != nil && !s.isTall() {
		return 1
	}
	return len(s.buttons)
}

// showActions gives each action a button. The first is of the given kind, unless it is disabled.
func (s *statusCard) showActions(actions []Action, firstKind widgets.Kind) {
	for i, button := range s.buttons {
		widgets.SetVisible(button, i < len(actions))
		if i >= len(actions) {
			continue
		}
		button.Kind = widgets.Soft
		if i == 0 && !actions[i].Disabled {
			button.Kind = firstKind
		}
		actions[i].applyTo(button)
	}
}

func (s *statusCard) showText() {
	if !s.isTall() && !s.noteFitsBesideHeadline() {
		s.status.Message = words.Sentences(s.status.Message, words.Sentence(s.status.Note))
		s.status.Note = ""
	}
	s.headline.SetText(s.status.Headline)
	s.note.SetText(s.status.Note)
	s.praise.SetText(s.status.Praise)
	widgets.SetVisible(s.praise, s.isTall())
	if s.isTall() {
		s.message.SetText(words.Sentences(s.status.Message, s.status.Detail))
	} else {
		s.message.SetText(cmp.Or(s.status.Praise, s.status.Message))
	}
}
