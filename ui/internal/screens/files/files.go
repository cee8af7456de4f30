// Package files brings games in and takes them out, as files, as text and as links.
package files

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

const extension = ".ttt"

// readable are the endings of the files that Open shows.
var readable = []string{extension, ".txt", ".psq", ".sgf"}

// Source is a screen whose game can be copied and saved.
type Source interface {
	Record() game.Record
	Say(message string)
}

// Files is Open, Save As, copying and pasting.
type Files struct {
	Window fyne.Window
	Nav    *nav.Navigator
	Post   func(func()) // runs a function on the UI goroutine
	Begin  func(game.Record)
}

// opened begins a game from outside, or says why not and changes nothing.
func (f Files) opened(failure lang.ID, record game.Record, err error) {
	if err != nil {
		f.Nav.Tell(lang.Text(failure), words.Error(err))
	} else {
		f.Begin(record)
	}
}

func offeredName() string { return time.Now().Format("game-2006-01-02-1504") + extension }

// askName calls save with a file's name, whose ending is one that Open will show.
func (f Files) askName(save func(name string), more ...fyne.CanvasObject) *nav.Dialog {
	offered := offeredName()
	field := widgets.NewEntry(offered, lang.Text("files.name"))
	asking := f.Nav.Ask(lang.Text("files.save-as"), widgets.Column(append([]fyne.CanvasObject{field}, more...)...), lang.Text("action.save"), func() {
		name := cmp.Or(strings.TrimSpace(field.Text), offered)
		if ending := strings.ToLower(filepath.Ext(name)); ending != extension && ending != ".txt" {
			name += extension
		}
		save(name)
	})
	field.SelectAll()
	f.Nav.Focus(field)
	return asking
}
