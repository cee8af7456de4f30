package sidegames

import (
	"fmt"
	"math/rand/v2"
	"slices"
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

// Guess keeps its game while the player is elsewhere.
type Guess struct {
	*nav.Page
	nav    *nav.Navigator
	play   func(sound.Effect)
	random *rand.Rand
	game   *guess.Game
	typed  string

	entry, status *widgets.Text
	pad, attempts *fyne.Container
	action, guess *widgets.Button
}

// NewGuess returns the game with a fresh secret.
func NewGuess(n *nav.Navigator, random *rand.Rand, play func(sound.Effect)) *Guess {
	s := &Guess{nav: n, random: random, play: play, game: guess.New(random)}
	s.Reword()
	return s
}

// Reword makes the page, on the game as it stands.
func (s *Guess) Reword() {
	s.entry = widgets.NewText("", widgets.Style{Size: theme.Display, Bold: true, Align: fyne.TextAlignCenter, Lines: 1})
	s.status = widgets.NewText("", widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Lines: 2})
	s.pad, s.attempts = widgets.Column(), widgets.Column()
	for _, digits := range []string{"12345", "67890"} {
		row := widgets.Grid(len(digits))
		for _, digit := range digits {
			row.Add(widgets.New(&widgets.Button{Text: string(digit), Kind: widgets.Raised, Form: widgets.Tile, OnTapped: func() { s.TypedRune(digit) }}))
		}
		s.pad.Add(row)
	}
	s.action, s.guess = widgets.NewButton("", s.giveUpOrRestart), widgets.NewPrimary(lang.Text("guess.submit"), s.submit)
	s.pad.Add(widgets.Grid(3, s.action, widgets.NewButton(lang.Text("guess.delete"), s.erase), s.guess))
	s.Page = s.nav.NewPage(lang.Text("home.guess"), widgets.Beside(widgets.Column(widgets.OnPanel(widgets.Column(s.entry, s.status)), s.pad), widgets.OnPanel(s.attempts)))
	s.Card.Width, s.Card.Height = 760, 480
	s.redraw()
}

func (s *Guess) restart() {
	s.game, s.typed = guess.New(s.random), ""
	s.redraw()
}

func (s *Guess) giveUpOrRestart() {
	if s.game.Over() {
		s.restart()
		return
	}
	s.typed = s.game.GiveUp()
	s.play(sound.Loss)
	s.redraw()
}

// TypedRune takes a digit.
func (s *Guess) TypedRune(r rune) {
	if r >= '0' && r <= '9' && len(s.typed) < guess.Digits && !s.game.Over() {
		s.typed += string(r)
		s.showTyped()
	}
}

func (s *Guess) erase() {
	if s.typed != "" && !s.game.Over() {
		s.typed = s.typed[:len(s.typed)-1]
		s.showTyped()
	}
}

func (s *Guess) submit() {
	_, err := s.game.Try(s.typed)
	switch {
	case err != nil:
		s.play(sound.Refused)
		s.status.SetText(words.Error(err))
	case s.game.Won():
		s.play(sound.Win)
		s.redraw()
	default:
		s.typed = ""
		s.play(sound.Move)
		s.redraw()
	}
}

// TypedKey guesses on Enter, and deletes.
func (s *Guess) TypedKey(event *fyne.KeyEvent) {
	switch {
	case widgets.IsEnter(event) && s.game.Over():
		s.restart()
	case widgets.IsEnter(event):
		s.submit()
	case event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete:
		s.erase()
	default:
		s.Page.TypedKey(event)
	}
}

func (s *Guess) showTyped() {
	s.entry.SetText(strings.Join(strings.Split(s.typed+strings.Repeat("_", guess.Digits-len(s.typed)), ""), "  "))
}

func (s *Guess) standing() string {
	switch attempts := len(s.game.Attempts()); {
	case s.game.Won():
		return lang.Count("guess.won", attempts)
	case s.game.Over():
		return lang.Count("guess.gave-up", attempts)
	case attempts > 0:
		return lang.Count("guess.not-yet", attempts)
	}
	return lang.Text("guess.about")
}

func (s *Guess) redraw() {
	row := func(style widgets.Style, cells ...string) fyne.CanvasObject {
		style.Align, style.Lines = fyne.TextAlignCenter, 1
		line := widgets.Grid(len(cells))
		for _, cell := range cells {
			line.Add(widgets.NewText(cell, style))
		}
		return line
	}
	s.attempts.Objects = []fyne.CanvasObject{row(widgets.Style{Size: theme.Small, Colour: widgets.Muted}, lang.Text("guess.attempt"), lang.Text("guess.number"), lang.Text("guess.in-place"), lang.Text("guess.sum"))}
	for i, attempt := range slices.Backward(s.game.Attempts()) {
		s.attempts.Add(row(widgets.Style{Size: theme.Body, Bold: i+1 == len(s.game.Attempts())}, fmt.Sprint(i+1), attempt.Guess, fmt.Sprint(attempt.Matches), fmt.Sprint(attempt.Sum)))
	}
	s.showTyped()
	s.status.SetText(s.standing())
	s.guess.SetEnabled(!s.game.Over())
	s.action.SetText(words.If(s.game.Over(), lang.Text("action.play-again"), lang.Text("guess.give-up")))
	s.action.SetChosen(s.game.Over())
	s.Card.Refresh()
}
