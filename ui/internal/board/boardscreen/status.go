package boardscreen

import (
	"image/color"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
)

// statusCard is where the game and the coach speak, and the result is given.
type statusCard struct {
	root                    *fyne.Container
	panel, picture, strip   fyne.CanvasObject
	headline, message, note *widgets.Text
	buttons                 [2]*widgets.Button
	offer                   *widgets.Button
	emblem                  emblem
	alarm, flagged          bool
}

// emblem is the picture that goes with the headline.
type emblem struct {
	mark board3d.Square // whose turn it is, or who has won
	star bool
}

func newStatusCard() *statusCard {
	s := &statusCard{
		panel: widgets.NewPanel(theme.Radius), buttons: [2]*widgets.Button{widgets.NewButton("", nil), widgets.NewButton("", nil)},
		headline: widgets.NewText("", widgets.Style{Bold: true, Lines: 1, Size: theme.Lead}), message: widgets.NewText("", widgets.Style{Size: theme.Body, Lines: widgets.Fitting}),
		note: widgets.NewText("", widgets.Style{Size: theme.Small, Bold: true, Lines: 1}), offer: widgets.NewButton("", nil),
	}
	s.note.Style.Colour = func(p *theme.Palette) color.NRGBA {
		if s.alarm {
			return p.Warning
		}
		return p.OnSoft
	}
	s.headline.Style.Colour = func(p *theme.Palette) color.NRGBA {
		if s.flagged {
			return p.Warning
		}
		return p.Ink
	}
	s.picture = widgets.Drawing(func(c paint.Canvas, width, height float64) {
		if c = c.At(paint.P(width/2, height/2), height); s.emblem.star {
			star := paint.Star(paint.P(0, 0.04), 0.48, 0.23, 5)
			c.Shade(theme.Gold, theme.Amber, star)
			c.Line(theme.Amber, 0.06, append(star, star[0]))
		} else if s.emblem.mark != board3d.Blank {
			boardview.DrawToken(c, s.emblem.mark)
		}
	})
	s.root = &fyne.Container{Objects: []fyne.CanvasObject{s.panel, s.picture, s.headline, s.note, s.message, s.buttons[0], s.buttons[1], s.offer}}
	return s
}

// show fills the card at its present size. With no action of its own, it offers the first spare.
func (s *statusCard) show(c Content, spares []Action) {
	actions, kind := c.Actions, widgets.Primary
	if len(actions) == 0 {
		actions, kind = spares[:min(1, len(spares))], widgets.Soft
	}
	tall := s.root.Size().Height > lowCard
	if tall {
		c.Message = words.Sentences(c.Message, c.Detail)
	} else if c.Strip != nil {
		actions = actions[:min(1, len(actions))]
	}
	for i, button := range s.buttons {
		if widgets.SetVisible(button, i < len(actions)); i < len(actions) {
			if button.Kind, kind = kind, widgets.Soft; actions[i].Disabled {
				button.Kind = widgets.Soft
			}
			actions[i].dress(button)
		}
	}
	if widgets.SetVisible(s.offer, c.Offer.Do != nil); s.offer.Visible() {
		offer := c.Offer.Action
		if s.offer.Label = c.Offer.Reason + " " + offer.Label; tall {
			offer.Label = s.offer.Label
		}
		offer.dress(s.offer)
	}
	if c.Strip != s.strip {
		s.strip = c.Strip
		s.root.Add(c.Strip)
	}
	if e := (emblem{c.Mark, c.State.Celebrate}); e != s.emblem {
		s.emblem = e
		s.picture.Refresh()
	}
	s.alarm, s.flagged = c.Alarm, c.Flagged
	s.headline.SetText(c.Headline)
	s.message.SetText(c.Message)
	s.note.SetText(c.Note)

	size := s.root.Size()
	s.panel.Resize(size)
	if rest := (box{12, 4, size.Width - 24, size.Height - 10}); tall {
		s.layOutTall(rest.inset(4), len(actions), c.Note != "")
	} else if s.offer.Visible() {
		s.layOutLowOffer(rest, c.Offer)
	} else {
		s.layOutLow(rest, len(actions), c.Note)
	}
}

func (s *statusCard) align(text, note fyne.TextAlign, headline float32) {
	if s.headline.Style.Size != headline {
		s.headline.Style.Size, s.headline.Style.Align, s.message.Style.Align, s.note.Style.Align = headline, text, text, note
		s.root.Refresh()
	}
}

// placeButtons shares a line among the buttons, the main one the larger.
func (s *statusCard) placeButtons(line box, count int) {
	if count == 2 {
		line.cutRight(line.width*0.42, theme.Gap).place(s.buttons[1])
	}
	line.place(s.buttons[0])
}

func (s *statusCard) layOutTall(rest box, actions int, hasNote bool) {
	s.align(fyne.TextAlignCenter, fyne.TextAlignCenter, theme.Title)
	rest = rest.middle(tallCard + theme.Finger)
	if actions > 0 {
		s.placeButtons(rest.cutBottom(theme.Finger, 4), actions)
	}
	if s.strip != nil {
		rest.cutBottom(theme.Finger, 4).place(s.strip)
	}
	if s.offer.Visible() {
		rest.cutBottom(theme.Finger, 4).place(s.offer)
	}
	var picture, headline, note float32 = 44, 30, 0
	if hasNote {
		note = 20
	}
	// A long message takes the picture's room before it shrinks.
	message := s.message.HeightIn(fyne.NewSize(rest.width, rest.height-headline-note))
	if widgets.SetVisible(s.picture, s.emblem != emblem{} && picture+headline+message+note <= rest.height); !s.picture.Visible() {
		picture = 0
	}
	rest = rest.middle(picture + headline + message + note)
	rest.cutTop(picture-4, 4).place(s.picture)
	rest.cutTop(headline, 0).place(s.headline)
	rest.cutBottom(note, 0).place(s.note)
	rest.place(s.message)
}

func (s *statusCard) layOutLow(rest box, actions int, note string) {
	const buttonWidth, pictureSide, headline = 116, 40, 24
	s.align(fyne.TextAlignLeading, fyne.TextAlignTrailing, theme.Lead)
	switch {
	case s.strip != nil:
		line := rest.cutBottom(theme.Finger, 2)
		s.placeButtons(line.cutRight(buttonWidth, theme.Gap), actions)
		line.place(s.strip)
	case actions == 2:
		s.placeButtons(rest.cutBottom(theme.Finger, 2), actions)
	}
	// Beside one button, a long message needs the picture's room and the headline's line.
	beside := actions == 1 && s.strip == nil
	roomy := !beside || (note == "" && s.message.HeightIn(fyne.NewSize(rest.width-buttonWidth-pictureSide, rest.height)) <= 40)
	widgets.SetVisible(s.picture, roomy && s.emblem != emblem{})
	if s.picture.Visible() {
		box{rest.x, rest.y, pictureSide, rest.height}.middle(pictureSide).place(s.picture)
		rest.x, rest.width = rest.x+pictureSide+10, rest.width-pictureSide-10
	}
	if beside && roomy {
		s.placeButtons(rest.cutRight(buttonWidth-theme.Margin, 4).middle(theme.Finger), actions)
	}
	if roomy {
		rest = rest.middle(headline + s.message.HeightIn(fyne.NewSize(rest.width, rest.height-headline)))
	}
	head := rest.cutTop(headline, 0)
	head.cutRight(min(head.width*0.5, fyne.MeasureText(note, theme.Small, fyne.TextStyle{Bold: true}).Width+1), 4).place(s.note)
	head.place(s.headline)
	if !roomy {
		s.placeButtons(rest.cutRight(buttonWidth, theme.Gap).middle(theme.Finger), actions)
	}
	rest.place(s.message)
}

// layOutLowOffer gives the offer's reason in place of the message, and its button beside that.
func (s *statusCard) layOutLowOffer(rest box, offer Offer) {
	s.align(fyne.TextAlignLeading, fyne.TextAlignTrailing, theme.Lead)
	widgets.SetVisible(s.picture, false)
	s.message.SetText(offer.Reason)
	s.placeButtons(rest.cutBottom(theme.Finger, 2), len(s.buttons))
	rest = rest.middle(theme.Finger)
	rest.cutRight(s.buttons[1].Size().Width, theme.Gap).place(s.offer)
	rest.cutTop(24, 0).place(s.headline)
	rest.place(s.message)
}
