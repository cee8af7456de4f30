// Package guess is the guessing game.
package guess

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/guess"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/look"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/words"
)

// Screen keeps its game while the player is elsewhere.
type Screen struct {
	*nav.Page
	nav    *nav.Navigator
	play   func(sound.Effect)
	random *rand.Rand
	game   *guess.Game
	typed  string

	entry, status *kit.Text
	pad, attempts *fyne.Container
	action, guess *kit.Button
}

// New returns the game with a fresh secret.
func New(n *nav.Navigator, random *rand.Rand, play func(sound.Effect)) *Screen {
	s := &Screen{nav: n, random: random, play: play, game: guess.New(random)}
	s.Reword()
	return s
}

// Reword makes the page, on the game as it stands.
func (s *Screen) Reword() {
	s.entry = kit.NewText("", kit.Style{Size: look.Display, Bold: true, Align: fyne.TextAlignCenter, Lines: 1})
	s.status = kit.NewText("", kit.Style{Size: look.Small, Align: fyne.TextAlignCenter, Lines: 2})
	s.pad, s.attempts = kit.Column(), kit.Column()
	for _, digits := range []string{"12345", "67890"} {
		row := kit.Grid(len(digits))
		for _, digit := range digits {
			row.Add(kit.New(&kit.Button{Text: string(digit), Kind: kit.Raised, Form: kit.Tile, OnTapped: func() { s.TypedRune(digit) }}))
		}
		s.pad.Add(row)
	}
	s.action, s.guess = kit.NewButton("", s.giveUpOrRestart), kit.NewPrimary(lang.Text("guess.submit"), s.submit)
	s.pad.Add(kit.Grid(3, s.action, kit.NewButton(lang.Text("guess.delete"), s.erase), s.guess))
	s.Page = s.nav.NewPage(lang.Text("home.guess"), kit.Beside(kit.Column(kit.OnPanel(kit.Column(s.entry, s.status)), s.pad), kit.OnPanel(s.attempts)))
	s.Card.Width, s.Card.Height = 760, 480
	s.redraw()
}

func (s *Screen) restart() {
	s.game, s.typed = guess.New(s.random), ""
	s.redraw()
}

func (s *Screen) giveUpOrRestart() {
	if s.game.Over() {
		s.restart()
		return
	}
	s.typed = s.game.GiveUp()
	s.play(sound.Loss)
	s.redraw()
}

// TypedRune takes a digit.
func (s *Screen) TypedRune(r rune) {
	if r >= '0' && r <= '9' && len(s.typed) < guess.Digits && !s.game.Over() {
		s.typed += string(r)
		s.showTyped()
	}
}

func (s *Screen) erase() {
	if s.typed != "" && !s.game.Over() {
		s.typed = s.typed[:len(s.typed)-1]
		s.showTyped()
	}
}

func (s *Screen) submit() {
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
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch {
	case kit.IsEnter(event) && s.game.Over():
		s.restart()
	case kit.IsEnter(event):
		s.submit()
	case event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete:
		s.erase()
	default:
		s.Page.TypedKey(event)
	}
}

func (s *Screen) showTyped() {
	s.entry.SetText(strings.Join(strings.Split(s.typed+strings.Repeat("_", guess.Digits-len(s.typed)), ""), "  "))
}

func (s *Screen) standing() string {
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

func (s *Screen) redraw() {
	row := func(style kit.Style, cells ...string) fyne.CanvasObject {
		style.Align, style.Lines = fyne.TextAlignCenter, 1
		line := kit.Grid(len(cells))
		for _, cell := range cells {
			line.Add(kit.NewText(cell, style))
		}
		return line
	}
	s.attempts.Objects = []fyne.CanvasObject{row(kit.Style{Size: look.Small, Colour: kit.Muted}, lang.Text("guess.attempt"), lang.Text("guess.number"), lang.Text("guess.in-place"), lang.Text("guess.sum"))}
	for i, attempt := range slices.Backward(s.game.Attempts()) {
		s.attempts.Add(row(kit.Style{Size: look.Body, Bold: i+1 == len(s.game.Attempts())}, fmt.Sprint(i+1), attempt.Guess, fmt.Sprint(attempt.Matches), fmt.Sprint(attempt.Sum)))
	}
	s.showTyped()
	s.status.SetText(s.standing())
	s.guess.SetEnabled(!s.game.Over())
	s.action.SetText(words.If(s.game.Over(), lang.Text("action.play-again"), lang.Text("guess.give-up")))
	s.action.SetChosen(s.game.Over())
	s.Card.Refresh()
}
