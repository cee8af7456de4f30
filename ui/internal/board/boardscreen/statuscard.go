package boardscreen

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// statusCard shows a Status: whose turn it is, what the coach says, or the result. Its size is fixed, and it
// rearranges itself to fit the words. With Fyne's layouts it would grow instead, and move the board.
type statusCard struct {
	root     *fyne.Container
	panel    fyne.CanvasObject
	picture  fyne.CanvasObject // of the emblem
	headline *widgets.Text
	message  *widgets.Text
	note     *widgets.Text
	strip    fyne.CanvasObject // nil unless the screen gives one
	buttons  [2]*widgets.Button
	offer    *widgets.Button

	emblem         emblem
	flagged, alarm bool // as in Status
}

// emblem is the picture that goes with the headline. The zero value is no picture.
type emblem struct {
	mark board3d.Square // whose turn it is, or who has won
	star bool           // a star takes the mark's place, to celebrate
}

func newStatusCard() *statusCard {
	s := &statusCard{
		panel:   widgets.NewPanel(theme.Radius),
		message: widgets.NewText("", widgets.Style{Size: theme.Body, Lines: widgets.Fitting}),
		buttons: [2]*widgets.Button{widgets.NewButton("", nil), widgets.NewButton("", nil)},
		offer:   widgets.NewButton("", nil),
	}
	s.picture = widgets.Drawing(s.drawEmblem)
	s.headline = widgets.NewText("", widgets.Style{Size: theme.Lead, Bold: true, Lines: 1, Colour: s.headlineColour})
	s.note = widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1, Colour: s.noteColour})
	s.root = container.NewWithoutLayout(
		s.panel, s.picture, s.headline, s.note, s.message, s.buttons[0], s.buttons[1], s.offer,
	)
	return s
}

func (s *statusCard) headlineColour(p *theme.Palette) color.NRGBA {
	if s.flagged {
		return p.Warning
	}
	return p.Ink
}

func (s *statusCard) noteColour(p *theme.Palette) color.NRGBA {
	if s.alarm {
		return p.Warning
	}
	return p.OnSoft
}

func (s *statusCard) drawEmblem(c paint.Canvas, width, height float64) {
	c = c.At(paint.P(width/2, height/2), height)
	if s.emblem.star {
		star := paint.Star(paint.P(0, 0.04), 0.48, 0.23, 5)
		c.FillGradient(theme.Gold, theme.Amber, star)
		c.Line(theme.Amber, 0.06, append(star, star[0]))
	} else if s.emblem.mark != board3d.Blank {
		boardview.DrawToken(c, s.emblem.mark)
	}
}

func (s *statusCard) hasEmblem() bool { return s.emblem != emblem{} }

func (s *statusCard) isTall() bool { return s.root.Size().Height > shortCardHeight }

// show fills the card and lays it out at its present size. If the content has no actions, the card shows the
// fallback ones.
func (s *statusCard) show(c Content, fallback []Action) {
	if c.Strip != s.strip {
		s.strip = c.Strip
		s.root.Add(c.Strip)
	}
	if e := (emblem{mark: c.Mark, star: c.State.Celebrate}); e != s.emblem {
		s.emblem = e
		s.picture.Refresh()
	}
	if len(c.Actions) > 0 {
		s.showActions(c.Actions, widgets.Primary)
	} else {
		s.showActions(fallback, widgets.Soft)
	}
	s.showOffer(c.Offer)
	s.showText(c.Status)
	s.layOut(c.Note)
}

// showActions gives each action a button. The first is of the given kind, unless it is disabled.
func (s *statusCard) showActions(actions []Action, firstKind widgets.Kind) {
	if len(actions) > 1 && s.strip != nil && !s.isTall() {
		actions = actions[:1] // the strip takes the second button's place
	}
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

func (s *statusCard) showOffer(offer Offer) {
	widgets.SetVisible(s.offer, offer.Do != nil)
	if offer.Do == nil {
		return
	}
	// A screen reader always hears the reason with the button. Only a tall card has room to print it there.
	withReason := offer.Reason + " " + offer.Label
	s.offer.Label = withReason
	if s.isTall() {
		offer.Label = withReason
	}
	offer.applyTo(s.offer)
}

func (s *statusCard) showText(status Status) {
	s.flagged = status.Flagged
	s.alarm = status.Alarm
	s.headline.SetText(status.Headline)
	s.note.SetText(status.Note)
	switch {
	case s.isTall():
		s.message.SetText(words.Sentences(status.Message, status.Detail))
	case s.offer.Visible():
		s.message.SetText(status.Offer.Reason) // a short card has no room for both
	default:
		s.message.SetText(status.Message)
	}
}
