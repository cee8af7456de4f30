package sidegames

import (
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/dice"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

const (
	// noThrows stands in for the count of throws until there is one.
	noThrows = "–"
	// countInterval is how often the count is redrawn during a long run of throws.
	countInterval = 80 * time.Millisecond
)

// Die is the screen of the die game, in which a die is thrown until one face
// comes up so many times running. Leaving the screen pauses the throwing.
type Die struct {
	*nav.Page
	nav    *nav.Navigator
	play   func(sound.Effect)
	random *rand.Rand
	worker *jobs.Worker

	bet      dice.Bet
	throwing bool
	progress dice.Progress // as last shown

	faces                     *widgets.Choice
	run                       *widgets.Stepper
	thrown, expected, outcome *widgets.Text
	throwButton               *widgets.Button // says Cancel while the die is being thrown
}

// NewDie returns the game with nothing thrown. It throws on the worker.
func NewDie(n *nav.Navigator, worker *jobs.Worker, random *rand.Rand, play func(sound.Effect)) *Die {
	s := &Die{nav: n, worker: worker, random: random, play: play, bet: dice.Bet{Face: dice.Faces, Run: 2}}
	s.Reword()
	return s
}

// Reword builds the page in the current language. The bet stays, and so does a
// throw that is under way.
func (s *Die) Reword() {
	s.throwButton = widgets.NewPrimary(lang.Text("die.throw"), s.throwOrCancel)
	body := widgets.Beside(s.buildBet(), widgets.Column(s.buildResult(), s.throwButton))
	s.Page = s.nav.NewPage(lang.Text("home.die"), body)
	s.Card.Width = pageWidth
}

func (s *Die) buildBet() fyne.CanvasObject {
	var tiles []*widgets.Button
	for face := 1; face <= dice.Faces; face++ {
		tiles = append(tiles, newFaceTile(face))
	}
	s.faces = widgets.NewTiles(3, func(i int) { s.chooseFace(i + 1) }, tiles...)
	s.run = widgets.NewStepper(lang.Text("die.shorter"), lang.Text("die.longer"), func(by int) {
		s.setBet(dice.Bet{Face: s.bet.Face, Run: s.bet.Run + by})
	})
	return widgets.Column(widgets.Caption(lang.Text("die.about")), s.faces.Container, s.run.Container)
}

func (s *Die) buildResult() fyne.CanvasObject {
	s.thrown = newFigure(noThrows)
	s.expected = newFigure("")
	s.outcome = widgets.NewText("", widgets.Style{Size: theme.Body, Align: fyne.TextAlignCenter, Lines: 2})

	caption := widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Colour: widgets.Muted}
	figures := widgets.Grid(2,
		widgets.Column(s.thrown, widgets.NewText(lang.Text("die.throws"), caption)),
		widgets.Column(s.expected, widgets.NewText(lang.Text("die.expected"), caption)))
	return widgets.OnPanel(widgets.Column(figures, s.outcome))
}

// Enter draws the bet, and resumes a throw that was paused.
func (s *Die) Enter() {
	s.refresh()
	if s.throwing {
		s.throwInBackground()
	}
}

// Leave pauses the throwing.
func (s *Die) Leave() {
	s.worker.Stop()
}

// TypedKey makes Enter throw, or cancel a throw.
func (s *Die) TypedKey(event *fyne.KeyEvent) {
	if widgets.IsEnter(event) {
		s.throwOrCancel()
	} else {
		s.Page.TypedKey(event)
	}
}

// TypedRune makes a digit choose that face.
func (s *Die) TypedRune(r rune) {
	if isDigit(r) {
		s.chooseFace(int(r - '0'))
	}
}

// refresh makes the controls show the bet.
func (s *Die) refresh() {
	s.faces.Select(s.bet.Face - 1)
	s.expected.SetText(lang.Number(s.bet.Expected()))
	if s.bet.Run == 1 {
		s.run.Value.SetText(lang.Text("die.once"))
	} else {
		s.run.Value.SetText(lang.Text("die.run", lang.With{"Run": lang.Number(s.bet.Run)}))
	}
	if s.throwing {
		s.throwButton.SetText(lang.Text("action.cancel"))
	} else {
		s.throwButton.SetText(lang.Text("die.throw"))
	}
}

func (s *Die) chooseFace(face int) {
	s.setBet(dice.Bet{Face: face, Run: s.bet.Run})
}

// setBet takes a new bet and ends any throw, or says why the bet is not allowed.
func (s *Die) setBet(bet dice.Bet) {
	if err := bet.Check(); err != nil {
		s.outcome.SetText(words.Error(err))
		return
	}
	s.bet = bet
	s.thrown.SetText(noThrows)
	s.stop("")
}

func (s *Die) throwOrCancel() {
	if s.throwing {
		s.stop(lang.Text("die.cancelled"))
		return
	}
	s.throwing = true
	s.progress = dice.Progress{}
	s.outcome.SetText(lang.Text("die.throwing"))
	s.refresh()
	s.throwInBackground()
}

// stop ends any throw, and shows the outcome.
func (s *Die) stop(outcome string) {
	s.worker.Stop()
	s.throwing = false
	s.outcome.SetText(outcome)
	s.refresh()
}

// throwInBackground throws until the bet comes up, going on from the count last shown.
func (s *Die) throwInBackground() {
	// The job must not share these with the UI goroutine.
	bet := s.bet
	from := s.progress
	random := rand.NewPCG(s.random.Uint64(), s.random.Uint64())

	s.worker.Start(func(job jobs.Job) {
		lastShown := time.Now()
		throws, err := bet.Throw(job, random, from, func(progress dice.Progress) {
			if time.Since(lastShown) < countInterval {
				return
			}
			job.Deliver(func() { s.showProgress(progress) })
			job.Await(time.After(time.Millisecond)) // a browser draws only while its thread is idle
			lastShown = time.Now()
		})
		if err == nil {
			job.Deliver(func() { s.showResult(throws) })
		}
	})
}

func (s *Die) showProgress(progress dice.Progress) {
	s.progress = progress
	s.thrown.SetText(lang.Number(progress.Throws))
}

func (s *Die) showResult(throws int64) {
	s.thrown.SetText(lang.Number(throws))
	s.stop(words.Sentences(cameUpText(s.bet), luckText(throws, s.bet.Expected())))
	s.play(sound.Win)
}

func cameUpText(bet dice.Bet) string {
	face := lang.With{"Face": lang.Number(bet.Face)}
	if bet.Run == 1 {
		return lang.Text("die.came-up", face)
	}
	return lang.Count("die.came-up-running", bet.Run, face)
}

func luckText(throws, expected int64) string {
	switch {
	case throws < expected:
		return lang.Text("die.lucky")
	case throws > expected:
		return lang.Text("die.unlucky")
	default:
		return lang.Text("die.as-expected")
	}
}
