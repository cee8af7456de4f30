//go:build !js

package files

import (
	"errors"
	"strings"
	"testing"

	"tictactoe3d/ui/internal/uitest"
)

// failsToClose is a phone's file on a full disk.
type failsToClose struct{ strings.Builder }

func (*failsToClose) Close() error { return errors.New("no space is left") }

func TestASaveThatFailsAtCloseIsNotCalledSaved(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		from := &source{}
		file := outgoing{contents: func() []byte { return []byte("a game") }, done: from.Say}
		Files{Nav: w.Nav, Post: w.Queue.Post}.write(file, &failsToClose{})
		w.Settle()
		w.Expect("The file was not saved", "No space is left.")
		if from.said != "" {
			t.Errorf("said %q", from.said)
		}
	})
}

type phoneFile struct{ strings.Builder }

func (*phoneFile) Close() error { return nil }

func TestAPhonesFileIsCalledSavedWithoutAName(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		from, saved := &source{}, &phoneFile{}
		file := outgoing{name: "offered.ttt", contents: func() []byte { return []byte("a game") }, done: from.Say}
		Files{Nav: w.Nav, Post: w.Queue.Post}.write(file, saved)
		w.Settle()
		if from.said != "The file has been saved." || saved.String() != "a game" {
			t.Errorf("said %q, and saved %q", from.said, saved)
		}
	})
}
