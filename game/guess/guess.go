// Package guess holds the rules of the guessing game: find a five-digit number
// from two tips about each guess.
package guess

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d/fault"
)

// Digits is the length of the secret and of every guess.
const Digits = 5

// The reasons for which a guess is refused. A refused guess is not an attempt.
var (
	ErrNotFiveDigits = fault.New("five-digits", nil)
	ErrOver          = fault.New("game-over", nil)
)

// Attempt is a guess and its tips.
type Attempt struct {
	Guess   string
	Matches int // digits that are right and in the right place
	Sum     int // those digits added up
}

// Game is one secret and the attempts at it.
type Game struct {
	secret   string
	attempts []Attempt
	givenUp  bool
}

// New draws a secret from 10000 to 99999.
func New(random *rand.Rand) *Game {
	const least, most = 10000, 99999
	return &Game{secret: strconv.Itoa(least + random.IntN(most-least+1))}
}

// Try makes an attempt with any five digits.
func (g *Game) Try(guess string) (Attempt, error) {
	if g.Over() {
		return Attempt{}, ErrOver
	}
	guess = strings.TrimSpace(guess)
	if len(guess) != Digits || strings.Trim(guess, "0123456789") != "" {
		return Attempt{}, ErrNotFiveDigits
	}
	attempt := Attempt{Guess: guess}
	for i := range Digits {
		if guess[i] == g.secret[i] {
			attempt.Matches++
			attempt.Sum += int(guess[i] - '0')
		}
	}
	g.attempts = append(g.attempts, attempt)
	return attempt, nil
}

// Attempts returns the attempts so far, the earliest first.
func (g *Game) Attempts() []Attempt { return slices.Clone(g.attempts) }

// Won reports whether the secret has been found.
func (g *Game) Won() bool {
	return len(g.attempts) > 0 && g.attempts[len(g.attempts)-1].Matches == Digits
}

// Over reports whether the game is won or given up.
func (g *Game) Over() bool { return g.givenUp || g.Won() }

// GiveUp ends the game and returns the secret.
func (g *Game) GiveUp() string {
	g.givenUp = true
	return g.secret
}
