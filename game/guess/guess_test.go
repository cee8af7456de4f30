package guess

import (
	"errors"
	"math/rand/v2"
	"testing"
)

func TestTips(t *testing.T) {
	g := &Game{secret: "73843"}
	for _, refused := range []string{"", "1234", "123456", "12a45", "-1234", "1 234"} {
		if _, err := g.Try(refused); !errors.Is(err, ErrNotFiveDigits) {
			t.Errorf("%q: error %v", refused, err)
		}
	}
	for i, want := range []Attempt{
		{Guess: "70000", Matches: 1, Sum: 7},
		{Guess: "73000", Matches: 2, Sum: 10},
		{Guess: "73800", Matches: 3, Sum: 18},
		{Guess: "07384", Matches: 0, Sum: 0},
		{Guess: "73843", Matches: 5, Sum: 25},
	} {
		if got, err := g.Try(want.Guess); got != want || err != nil || len(g.Attempts()) != i+1 || g.Won() != (i == 4) {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestSecretsHaveFiveDigitsAndGivingUpEndsTheGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		g := New(random)
		secret := g.GiveUp()
		if _, err := g.Try(secret); len(secret) != Digits || secret[0] == '0' || !errors.Is(err, ErrOver) {
			t.Fatalf("secret %s, error %v", secret, err)
		}
	}
}
