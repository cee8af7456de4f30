// Package die is the die game.
package die

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/dice"
	"tictactoe3d/ui/internal/ink"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// Screen keeps its throw while the player is elsewhere.
type Screen struct {
	*nav.Page
	nav      *nav.Navigator
	play     func(sound.Effect)
	random   *rand.Rand
	work     *work.Worker
	bet      dice.Bet
	throwing bool
	progress dice.Progress

	faces            *kit.Choice
	run              *kit.Stepper
	thrown, expected *kit.Text
	outcome          *kit.Text
	action           *kit.Button
}

// New returns the game with nothing thrown.
func New(n *nav.Navigator, worker *work.Worker, random *rand.Rand, play func(sound.Effect)) *Screen {
	s := &Screen{nav: n, work: worker, random: random, play: play, bet: dice.Bet{Face: dice.Faces, Run: 2}}
	s.Reword()
	return s
}

// Reword makes the page. The bet stays, and so does a throw that is under way.
func (s *Screen) Reword() {
	figure, label := kit.Style{Size: look.Display, Bold: true, Align: fyne.TextAlignCenter, Lines: 1}, kit.Style{Size: look.Small, Align: fyne.TextAlignCenter, Colour: kit.Muted}
	s.thrown, s.expected = kit.NewText("–", figure), kit.NewText("", figure)
	s.outcome = kit.NewText("", kit.Style{Size: look.Body, Align: fyne.TextAlignCenter, Lines: 2})
	var faces []*kit.Button
	for face := 1; face <= dice.Faces; face++ {
		faces = append(faces, &kit.Button{Label: lang.Text("die.face", lang.With{"Face": lang.Number(face)}), Height: 64, Picture: kit.Drawing(func(c ink.Canvas, width, height float64) {
			drawDie(c.At(ink.P(width/2, height/2), min(width, height)-2), face)
		})})
	}
	s.faces = kit.NewTiles(3, func(i int) { s.choose(dice.Bet{Face: i + 1, Run: s.bet.Run}) }, faces...)
	s.run = kit.NewStepper(lang.Text("die.shorter"), lang.Text("die.longer"), func(by int) { s.choose(dice.Bet{Face: s.bet.Face, Run: s.bet.Run + by}) })
	s.action = kit.NewPrimary(lang.Text("die.throw"), s.toggle)
	bet := kit.Column(kit.Caption(lang.Text("die.about")), s.faces.Container, s.run.Container)
	result := kit.Column(kit.Grid(2, kit.Column(s.thrown, kit.NewText(lang.Text("die.throws"), label)), kit.Column(s.expected, kit.NewText(lang.Text("die.expected"), label))), s.outcome)
	s.Page = s.nav.NewPage(lang.Text("home.die"), kit.Beside(bet, kit.Column(kit.OnPanel(result), s.action)))
	s.Card.Width = 760
}

// drawDie draws a face in the unit square about the origin.
func drawDie(c ink.Canvas, face int) {
	c.Fill(ink.RGB(0xB9B4A8), ink.Box(-0.5, -0.48, 1, 1, 0.2))
	c.Shade(look.White, ink.RGB(0xF1EDE4), ink.Box(-0.48, -0.48, 0.96, 0.94, 0.19))
	pips := ink.Points(-1, 1, 1, -1, -1, -1, 1, 1, -1, 0, 1, 0)[:face/2*2]
	if face%2 == 1 {
		pips = append(pips, ink.Point{})
	}
	for _, pip := range pips {
		c.Fill(look.Black, ink.Circle(pip.Times(0.245), 0.088))
	}
}

func (s *Screen) choose(bet dice.Bet) {
	if err := bet.Check(); err != nil {
		s.outcome.SetText(words.Error(err))
		return
	}
	s.bet = bet
	s.thrown.SetText("–")
	s.finish("")
}

func (s *Screen) toggle() {
	if s.throwing {
		s.finish(lang.Text("die.cancelled"))
		return
	}
	s.throwing, s.progress = true, dice.Progress{}
	s.outcome.SetText(lang.Text("die.throwing"))
	s.Enter()
}

func (s *Screen) finish(outcome string) {
	s.work.Stop()
	s.throwing = false
	s.outcome.SetText(outcome)
	s.Enter()
}

// Leave pauses the throwing.
func (s *Screen) Leave() { s.work.Stop() }

// Enter draws the bet, and throws on.
func (s *Screen) Enter() {
	s.faces.Select(s.bet.Face - 1)
	s.run.Value.SetText(lang.Text(words.If(s.bet.Run == 1, "die.once", "die.run"), lang.With{"Run": lang.Number(s.bet.Run)}))
	s.expected.SetText(lang.Number(s.bet.Expected()))
	s.action.SetText(words.If(s.throwing, lang.Text("action.cancel"), lang.Text("die.throw")))
	if s.throwing {
		s.throw()
	}
}

// throw carries on from the last count shown, so leaving the screen only pauses it.
func (s *Screen) throw() {
	const countEvery = 80 * time.Millisecond
	bet, from, random := s.bet, s.progress, rand.NewPCG(s.random.Uint64(), s.random.Uint64())
	s.work.Start(func(j work.Job) {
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

func (s *Screen) landed(throws int64) {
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
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	if kit.IsEnter(event) {
		s.toggle()
	} else {
		s.Page.TypedKey(event)
	}
}

// TypedRune chooses a face.
func (s *Screen) TypedRune(r rune) {
	if r >= '0' && r <= '9' {
		s.choose(dice.Bet{Face: int(r - '0'), Run: s.bet.Run})
	}
}
