// Package sidegames holds the screens of the die game and the guessing game.
package sidegames

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/dice"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// Die keeps its throw while the player is elsewhere.
type Die struct {
	*nav.Page
	nav      *nav.Navigator
	play     func(sound.Effect)
	random   *rand.Rand
	work     *jobs.Worker
	bet      dice.Bet
	throwing bool
	progress dice.Progress

	faces            *widgets.Choice
	run              *widgets.Stepper
	thrown, expected *widgets.Text
	outcome          *widgets.Text
	action           *widgets.Button
}

// NewDie returns the game with nothing thrown.
func NewDie(n *nav.Navigator, worker *jobs.Worker, random *rand.Rand, play func(sound.Effect)) *Die {
	s := &Die{nav: n, work: worker, random: random, play: play, bet: dice.Bet{Face: dice.Faces, Run: 2}}
	s.Reword()
	return s
}

// Reword makes the page. The bet stays, and so does a throw that is under way.
func (s *Die) Reword() {
	figure, label := widgets.Style{Size: theme.Display, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}, widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Colour: widgets.Muted}
	s.thrown, s.expected = widgets.NewText("–", figure), widgets.NewText("", figure)
	s.outcome = widgets.NewText("", widgets.Style{Size: theme.Body, Align: fyne.TextAlignCenter, Lines: 2})
	var faces []*widgets.Button
	for face := 1; face <= dice.Faces; face++ {
		faces = append(faces, &widgets.Button{Label: lang.Text("die.face", lang.With{"Face": lang.Number(face)}), Height: 64, Picture: widgets.Drawing(func(c paint.Canvas, width, height float64) {
			drawDie(c.At(paint.P(width/2, height/2), min(width, height)-2), face)
		})})
	}
	s.faces = widgets.NewTiles(3, func(i int) { s.choose(dice.Bet{Face: i + 1, Run: s.bet.Run}) }, faces...)
	s.run = widgets.NewStepper(lang.Text("die.shorter"), lang.Text("die.longer"), func(by int) { s.choose(dice.Bet{Face: s.bet.Face, Run: s.bet.Run + by}) })
	s.action = widgets.NewPrimary(lang.Text("die.throw"), s.toggle)
	bet := widgets.Column(widgets.Caption(lang.Text("die.about")), s.faces.Container, s.run.Container)
	result := widgets.Column(widgets.Grid(2, widgets.Column(s.thrown, widgets.NewText(lang.Text("die.throws"), label)), widgets.Column(s.expected, widgets.NewText(lang.Text("die.expected"), label))), s.outcome)
	s.Page = s.nav.NewPage(lang.Text("home.die"), widgets.Beside(bet, widgets.Column(widgets.OnPanel(result), s.action)))
	s.Card.Width = 760
}

// drawDie draws a face in the unit square about the origin.
func drawDie(c paint.Canvas, face int) {
	c.Fill(paint.RGB(0xB9B4A8), paint.Box(-0.5, -0.48, 1, 1, 0.2))
	c.Shade(theme.White, paint.RGB(0xF1EDE4), paint.Box(-0.48, -0.48, 0.96, 0.94, 0.19))
	pips := paint.Points(-1, 1, 1, -1, -1, -1, 1, 1, -1, 0, 1, 0)[:face/2*2]
	if face%2 == 1 {
		pips = append(pips, paint.Point{})
	}
	for _, pip := range pips {
		c.Fill(theme.Black, paint.Circle(pip.Times(0.245), 0.088))
	}
}

func (s *Die) choose(bet dice.Bet) {
	if err := bet.Check(); err != nil {
		s.outcome.SetText(words.Error(err))
		return
	}
	s.bet = bet
	s.thrown.SetText("–")
	s.finish("")
}

func (s *Die) toggle() {
	if s.throwing {
		s.finish(lang.Text("die.cancelled"))
		return
	}
	s.throwing, s.progress = true, dice.Progress{}
	s.outcome.SetText(lang.Text("die.throwing"))
	s.Enter()
}

func (s *Die) finish(outcome string) {
	s.work.Stop()
	s.throwing = false
	s.outcome.SetText(outcome)
	s.Enter()
}

// Leave pauses the throwing.
func (s *Die) Leave() { s.work.Stop() }

// Enter draws the bet, and throws on.
func (s *Die) Enter() {
	s.faces.Select(s.bet.Face - 1)
	s.run.Value.SetText(lang.Text(words.If(s.bet.Run == 1, "die.once", "die.run"), lang.With{"Run": lang.Number(s.bet.Run)}))
	s.expected.SetText(lang.Number(s.bet.Expected()))
	s.action.SetText(words.If(s.throwing, lang.Text("action.cancel"), lang.Text("die.throw")))
	if s.throwing {
		s.throw()
	}
}

// throw carries on from the last count shown, so leaving the screen only pauses it.
func (s *Die) throw() {
	const countEvery = 80 * time.Millisecond
	bet, from, random := s.bet, s.progress, rand.NewPCG(s.random.Uint64(), s.random.Uint64())
	s.work.Start(func(j jobs.Job) {
		counted := time.Now()
		throws, err := bet.Throw(j, random, from, func(progress dice.Progress) {
			if time.Since(counted) < countEvery {
				return
			}
			j.Deliver(func() {
				s.progress = progress
				s.thrown.SetText(lang.Number(progress.Throws))
			})
			j.Await(time.After(time.Millisecond)) // a browser draws only while its thread is idle
			counted = time.Now()
		})
		if err == nil {
			j.Deliver(func() { s.landed(throws) })
		}
	})
}

func (s *Die) landed(throws int64) {
	luck := lang.Text("die.as-expected")
	if throws < s.bet.Expected() {
		luck = lang.Text("die.lucky")
	} else if throws > s.bet.Expected() {
		luck = lang.Text("die.unlucky")
	}
	face := lang.With{"Face": lang.Number(s.bet.Face)}
	s.thrown.SetText(lang.Number(throws))
	s.finish(words.Sentences(words.If(s.bet.Run == 1, lang.Text("die.came-up", face), lang.Count("die.came-up-running", s.bet.Run, face)), luck))
	s.play(sound.Win)
}

// TypedKey throws, or cancels, on Enter.
func (s *Die) TypedKey(event *fyne.KeyEvent) {
	if widgets.IsEnter(event) {
		s.toggle()
	} else {
		s.Page.TypedKey(event)
	}
}

// TypedRune chooses a face.
func (s *Die) TypedRune(r rune) {
	if r >= '0' && r <= '9' {
		s.choose(dice.Bet{Face: int(r - '0'), Run: s.bet.Run})
	}
}
