package remote

import (
	"errors"
	"strings"
	"testing"
)

const goodState = `{"you":"o","turn":"x","moves":[49,33],"result":"unfinished","first":"x","game":"T",` +
	`"board":"4x4x4","win":4,"gravity":true,` +
	`"names":{"x":"Zoë","o":""},"score":{"x":0,"o":1,"draws":0},"away":true,` +
	`"previous":{"turn":"","moves":[],"result":"o","first":"o","resigned":"x","game":"S"}}`

func TestAStateIsReadBackWhole(t *testing.T) {
	view, err := ParseState([]byte(goodState))
	if err != nil || string(view.JSON()) != goodState {
		t.Errorf("got %+v, %v", view, err)
	}
}

func TestAStateMustKeepTheRules(t *testing.T) {
	changes := []struct{ good, bad string }{
		{"[49,33]", "[49,49]"},
		{"[49,33]", "[1]"},
		{"[49,33]", "[0]"},
		{"[49,33]", "[49,33,50,34,51,35,52,36]"},
		{"[49,33]", `[49,33,50,34,51,35,52],"resigned":"x"`},
		{"[]", "[65]"},
		{"4x4x4", "9x9x9"},
		{"4x4x4", "4x4"},
		{`"win":4`, `"win":-1`},
		{`"you":"o"`, `"you":""`},
		{`"first":"x"`, `"first":"z"`},
		{`"T"`, `"T\nx: cpu"`},
		{`"o":1`, `"o":-1`},
		{"}}", ""},
	}
	for _, change := range changes {
		state := strings.Replace(goodState, change.good, change.bad, 1)
		if _, err := ParseState([]byte(state)); !errors.Is(err, ErrBadState) {
			t.Errorf("with %s for %s: %v", change.bad, change.good, err)
		}
	}
}

func TestAHostIsNotTrustedForTheResultOrAName(t *testing.T) {
	forge := strings.NewReplacer("unfinished", "x", "Zoë", `\u202e a\n`+strings.Repeat("é", 99))
	view, err := ParseState([]byte(forge.Replace(goodState)))
	if err != nil {
		t.Fatal(err)
	}
	if _, over := view.Record.Result(); over {
		t.Error("the game is over")
	}
	want := "a " + strings.Repeat("é", MaxNameLength-2)
	if got := view.Record.People.X.Name; got != want {
		t.Errorf("the name is %q, want %q", got, want)
	}
}
