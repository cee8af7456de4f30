package remote

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

const goodState = `{"you":"o","turn":"x","moves":[49,33],"result":"unfinished","first":"x","game":"T","board":"4x4x4","win":4,"gravity":true,` +
	`"names":{"x":"Zoë","o":""},"score":{"x":0,"o":1,"draws":0},"away":true,` +
	`"previous":{"turn":"","moves":[],"result":"o","first":"o","resigned":"x","game":"S"}}`

func TestAStateIsReadBackWhole(t *testing.T) {
	if view, err := ParseState([]byte(goodState)); err != nil || string(view.State()) != goodState {
		t.Errorf("got %+v, %v", view, err)
	}
}

func TestAStateMustKeepTheRules(t *testing.T) {
	for _, change := range [][2]string{
		{"[49,33]", "[49,49]"}, {"[49,33]", "[1]"}, {"[49,33]", "[0]"}, {"[49,33]", "[49,33,50,34,51,35,52,36]"},
		{"[49,33]", `[49,33,50,34,51,35,52],"resigned":"x"`}, {"[]", "[65]"}, {"4x4x4", "9x9x9"}, {"4x4x4", "4x4"}, {`"win":4`, `"win":-1`},
		{`"you":"o"`, `"you":""`}, {`"first":"x"`, `"first":"z"`}, {`"T"`, `"T\nx: cpu"`}, {`"o":1`, `"o":-1`}, {"}}", ""},
	} {
		if _, err := ParseState([]byte(strings.Replace(goodState, change[0], change[1], 1))); !errors.Is(err, ErrBadState) {
			t.Errorf("with %s for %s: %v", change[1], change[0], err)
		}
	}
}

func TestAHostsWordIsNotTakenForTheResultOrAName(t *testing.T) {
	view, err := ParseState([]byte(strings.NewReplacer("unfinished", "x", "Zoë", `\u202e a\n`+strings.Repeat("é", 99)).Replace(goodState)))
	if _, over := view.Game.Result(); err != nil || over || view.Names.X != "a "+strings.Repeat("é", LongestName-2) {
		t.Errorf("got %+v, %v", view, err)
	}
}

func TestTheHomeNetworkIsOfferedFirst(t *testing.T) {
	at := netip.MustParseAddr
	got := ranked([]candidate{
		{at("127.0.0.1"), "lo", false}, {at("fe80::1"), "en0", false}, {at("fd00::5"), "en0", false}, {at("172.17.0.1"), "docker0", false},
		{at("169.254.3.4"), "en1", false}, {at("10.8.0.2"), "tun0", true}, {at("192.168.1.7"), "en0", false}, {},
	})
	if want := []string{"192.168.1.7", "10.8.0.2", "172.17.0.1", "fd00::5"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
