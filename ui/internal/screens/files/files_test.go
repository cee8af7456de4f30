package files

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/uitest"
)

type source struct{ said string }

func (s *source) Say(message string) { s.said = message }

func (s *source) Record() game.Record {
	return game.Record{Setup: game.DefaultSetup(), Moves: []board3d.Cell{13}, ID: "T", Scoring: game.Scored}
}

func TestSaveAsGivesTheEndingAndAsksBeforeReplacing(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	uitest.Alone(t, func(w *uitest.Window) {
		from := &source{}
		w.Nav.Touch = false
		for range 2 {
			Files{Window: w.Window, Nav: w.Nav, Post: w.Queue.Post}.SaveAs(from)
			test.Type(w.Canvas().Focused(), "vs. Bob") // over the name that is offered
			w.Key(fyne.KeyReturn)
		}
		w.Expect("already exists")
		saved, err := os.ReadFile(filepath.Join(home, "vs. Bob.ttt"))
		if string(saved) != from.Record().String() {
			t.Errorf("saved %q, %v; said %q", saved, err, from.said)
		}
	})
}

func TestPasteBeginsAGameOrSaysWhyNot(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var begun []game.Record
		f := Files{Nav: w.Nav, Begin: func(r game.Record) { begun = append(begun, r) }}
		for text, want := range map[string]string{
			"board: 3x3\nmoves: 1 1": "Line 2: move 2: square 1 is taken.",
			" ":                      "closed to this game",
		} {
			fyne.CurrentApp().Clipboard().SetContent(text)
			f.Paste()
			w.Expect(want)
		}
		f.Copy(&source{})
		f.Paste()
		if len(begun) != 1 || begun[0].Scored() || len(begun[0].Moves) != 1 {
			t.Errorf("began %v", begun)
		}
	})
}

func TestALinkCarriesItsGameAndIsNotScored(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var begun game.Record
		f := Files{Nav: w.Nav, Begin: func(r game.Record) { begun = r }}
		from := &source{}
		f.CopyLink(from, "https://example.org/play/")
		link := fyne.CurrentApp().Clipboard().Content()
		f.Paste()
		shortLink := regexp.MustCompile(`^https://example.org/play/#[\w=&+]{1,100}$`)
		if begun.String() != from.Record().String() || begun.Scored() || !shortLink.MatchString(link) {
			t.Errorf("%s began %v", link, begun)
		}
	})
}

func TestABadLinkSaysWhyAndBeginsNothing(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		f := Files{Nav: w.Nav, Begin: func(r game.Record) { t.Errorf("began %v", r) }}
		for fragment, want := range map[string]string{
			"":                                   "is not a game",
			"top":                                "is not a game",
			"board=3x3&moves=%zz":                "has been damaged",
			"board=3x3":                          `It has no "moves:" line.`,
			"board=3x3&moves=1+1":                "square 1 is taken",
			"board=3x3&moves=1&variations=0.1.1": "variation 1: move 2: square 1 is taken",
			"board=3x3&moves=1&set-up-moves=2":   "is not a number of set-up moves: use 0 to 1",
			"format=99&board=3x3":                "newer version",
			"board=3x3&moves=1" + strings.Repeat("+", maxFragmentBytes): "too long",
		} {
			f.OpenLink("https://example.org/#" + fragment)
			w.Expect("The link holds no game", want)
		}
	})
}

func TestAnotherProgramsRecordSaysWhoWasBlackAndWhoWhite(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var names string
		f := Files{Nav: w.Nav, Begin: func(r game.Record) { names = r.People.X.Name + ", " + r.People.O.Name }}
		for text, want := range map[string]string{
			"(;GM[4]PW[Tanaka];B[hh];W[ii])":         "Black, Tanaka (White)",
			"(;GM[4]PB[Anna];W[hh])":                 "White, Anna (Black)",
			"Piskvorky 15x15, 1:1, 0\n8,8,0\nAl\nBo": "Al (Black), Bo (White)",
			"board: 3x3\nx-name: Al\nmoves: 5":       "Al, ",
		} {
			fyne.CurrentApp().Clipboard().SetContent(text)
			f.Paste()
			if names != want {
				t.Errorf("%q is between %q", text, names)
			}
		}
	})
}

func TestPastedTextIsNotDecodedAgain(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		var begun game.Record
		f := Files{Nav: w.Nav, Begin: func(r game.Record) { begun = r }}
		fyne.CurrentApp().Clipboard().SetContent("(;GM[4]CA[Shift_JIS]SZ[15]PB[田中];B[hh];W[ii])")
		f.Paste()
		if name := begun.People.X.Name; name != "田中 (Black)" {
			t.Errorf("X is %q", name)
		}
	})
}
