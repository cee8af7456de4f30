package fault

import (
	"errors"
	"io"
	"testing"
)

func TestTheTextListsKindFactsAndCause(t *testing.T) {
	err := Wrap("size", Wrap("short", io.EOF, nil), Facts{"Text": Quoted("3x"), "Side": 3})
	if want := `size(Side=3, Text="3x"): short: EOF`; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}

func TestFaultsMatchByKindAndByCause(t *testing.T) {
	err := Wrap("at-line", Wrap("taken", io.EOF, Facts{"Square": 5}), Facts{"Line": 2})
	for _, target := range []error{Kind("at-line"), Kind("taken"), New("taken", Facts{"Square": 6}), io.EOF} {
		if !errors.Is(err, target) {
			t.Errorf("%v does not match %v", err, target)
		}
	}
	for _, target := range []error{Kind("closed"), New("closed", Facts{"Square": 5}), errors.New("taken")} {
		if errors.Is(err, target) {
			t.Errorf("%v matches %v", err, target)
		}
	}
}
