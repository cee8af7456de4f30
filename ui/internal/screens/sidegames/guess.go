package sidegames

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/guess"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// guessPageHeight is fixed so that the keypad stays where it is as attempts are added.
const guessPageHeight = 480

// Guess is the screen of the guessing game, in which the player looks for a secret number.
type Guess struct {
	*nav.Page
	nav    *nav.Navigator
	play   func(sound.Effect)
	random *rand.Rand

	game  *guess.Game
	typed string // the digits on display, which are the secret once the game is over

	display, status *widgets.Text
	attempts        *fyne.Container
	giveUpButton    *widgets.Button // says "Play again" once the game is over
	guessButton     *widgets.Button
}

// NewGuess returns the game with a fresh secret.
func NewGuess(n *nav.Navigator, random *rand.Rand, play func(sound.Effect)) *Guess {
	s := &Guess{nav: n, random: random, play: play, game: guess.New(random)}
	s.Reword()
	return s
}

// Reword builds the page in the current language. The game stays as it is.
func (s *Guess) Reword() {
	s.display = newFigure("")
	s.status = widgets.NewText("", widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Lines: 2})
	s.attempts = widgets.Column()

	input := widgets.Column(widgets.OnPanel(widgets.Column(s.display, s.status)), s.buildKeypad())
	s.Page = s.nav.NewPage(lang.Text("home.guess"), widgets.Beside(input, widgets.OnPanel(s.attempts)))
	s.Card.Width = pageWidth
	s.Card.Height = guessPageHeight
	s.refresh()
}

func (s *Guess) buildKeypad() fyne.CanvasObject {
	s.giveUpButton = widgets.NewButton("", s.giveUpOrRestart)
	s.guessButton = widgets.NewPrimary(lang.Text("guess.submit"), s.submit)
	deleteButton := widgets.NewButton(lang.Text("guess.delete"), s.deleteDigit)
	deleteButton.Repeats = true
	return widgets.Column(
		s.buildDigitRow("12345"),
		s.buildDigitRow("67890"),
		widgets.Grid(3, s.giveUpButton, deleteButton, s.guessButton))
}

func (s *Guess) buildDigitRow(digits string) fyne.CanvasObject {
	row := widgets.Grid(len(digits))
	for _, digit := range digits {
		row.Add(widgets.New(&widgets.Button{
			Text:     string(digit),
			Kind:     widgets.Raised,
			Form:     widgets.Tile,
			Repeats:  true,
			OnTapped: func() { s.TypedRune(digit) },
		}))
	}
	return row
}

// TypedRune adds a digit to the guess, if there is room for it.
func (s *Guess) TypedRune(r rune) {
	if isDigit(r) && len(s.typed) < guess.Digits && !s.game.Over() {
		s.typed += string(r)
		s.status.SetText(s.statusText()) // in place of any complaint that the guess was short
		s.refreshDisplay()
	}
}

// TypedKey makes Enter submit the guess or start again, and Backspace delete a digit.
func (s *Guess) TypedKey(event *fyne.KeyEvent) {
	switch {
	case widgets.IsEnter(event) && s.game.Over():
		s.restart()
	case widgets.IsEnter(event):
		s.submit()
	case event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete:
		s.deleteDigit()
	default:
		s.Page.TypedKey(event)
	}
}

func (s *Guess) deleteDigit() {
	if s.typed != "" && !s.game.Over() {
		s.typed = s.typed[:len(s.typed)-1]
		s.refreshDisplay()
	}
}

func (s *Guess) submit() {
	if _, err := s.game.Try(s.typed); err != nil {
		s.play(sound.Refused)
		s.status.SetText(words.Error(err))
		return
	}
	if s.game.Won() {
		s.play(sound.Win)
	} else {
		s.typed = ""
		s.play(sound.Move)
	}
	s.refresh()
}

func (s *Guess) giveUpOrRestart() {
	if s.game.Over() {
		s.restart()
		return
	}
	s.typed = s.game.GiveUp()
	s.play(sound.Loss)
	s.refresh()
}

func (s *Guess) restart() {
	s.game = guess.New(s.random)
	s.typed = ""
	s.refresh()
}

// refresh makes the whole page show the game.
func (s *Guess) refresh() {
	s.refreshAttempts()
	s.refreshDisplay()
	s.status.SetText(s.statusText())

	over := s.game.Over()
	s.guessButton.SetEnabled(!over)
	s.giveUpButton.SetChosen(over)
	if over {
		s.giveUpButton.SetText(lang.Text("action.play-again"))
	} else {
		s.giveUpButton.SetText(lang.Text("guess.give-up"))
	}
	s.Card.Refresh()
}

// refreshDisplay shows the digits spaced out, with a blank for each that is still to come.
func (s *Guess) refreshDisplay() {
	padded := s.typed + strings.Repeat("_", guess.Digits-len(s.typed))
	characters := strings.Split(padded, "")
	s.display.SetText(strings.Join(characters, "  "))
}

// refreshAttempts lists the attempts, with the latest at the top and in bold.
func (s *Guess) refreshAttempts() {
	header := newTableRow(widgets.Style{Size: theme.Small, Colour: widgets.Muted},
		lang.Text("guess.attempt"), lang.Text("guess.number"), lang.Text("guess.in-place"), lang.Text("guess.sum"))
	s.attempts.Objects = []fyne.CanvasObject{header}

	attempts := s.game.Attempts()
	for i, attempt := range slices.Backward(attempts) {
		style := widgets.Style{Size: theme.Body, Bold: i == len(attempts)-1}
		s.attempts.Add(newTableRow(style,
			strconv.Itoa(i+1), attempt.Guess, strconv.Itoa(attempt.Matches), strconv.Itoa(attempt.Sum)))
	}
}

// newTableRow returns texts side by side, each centred in an equal share of the width.
func newTableRow(style widgets.Style, cells ...string) fyne.CanvasObject {
	style.Align = fyne.TextAlignCenter
	style.Lines = 1
	row := widgets.Grid(len(cells))
	for _, cell := range cells {
		row.Add(widgets.NewText(cell, style))
	}
	return row
}

func (s *Guess) statusText() string {
	attempts := len(s.game.Attempts())
	switch {
	case s.game.Won():
		return lang.Count("guess.won", attempts)
	case s.game.Over():
		return lang.Count("guess.gave-up", attempts)
	case attempts > 0:
		return lang.Count("guess.not-yet", attempts)
	default:
		return lang.Text("guess.about")
	}
}
