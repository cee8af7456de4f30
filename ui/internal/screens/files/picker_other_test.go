//go:build !js

package files

import (
	"errors"
	"strings"
	"testing"

	"fyne.io/fyne/v2/storage"

	"tictactoe3d/ui/internal/uitest"
)

// failsToClose is a phone's file on a full disk.
type failsToClose struct{ strings.Builder }

func (*failsToClose) Close() error { return errors.New("no space is left") }

func TestASaveThatFailsAtCloseIsNotCalledSaved(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		from := &source{}
		file := outgoing{contents: func() []byte { return []byte("a game") }, done: from.Say}
		Files{Nav: w.Nav, Post: w.Queue.Post}.write(file, "a.ttt", &failsToClose{})
		w.Settle()
		w.Expect("The file was not saved", "No space is left.")
		if from.said != "" {
			t.Errorf("said %q", from.said)
		}
	})
}

func TestAPhonesFileIsNotCalledByItsNumber(t *testing.T) {
	for address, want := range map[string]string{
		"content://downloads/document/1042":                    "offered.ttt",
		"content://downloads/document/msf%3A1042":              "offered.ttt",
		"content://storage/document/primary%3AGames%2Fmia.ttt": "mia.ttt",
		"file:///Documents/filename":                           "filename",
	} {
		saved, err := storage.ParseURI(address)
		if err != nil {
			t.Fatal(err)
		}
		if got := savedName(saved, "offered.ttt"); got != want {
			t.Errorf("%s is called %q, not %q", address, got, want)
		}
	}
}
