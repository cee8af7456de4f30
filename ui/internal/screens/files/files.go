// Package files opens and saves games, as files, as text on the clipboard, and
// as links. A game always leaves as practice, without the ticket that would let
// a copy of it be scored.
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

const (
	gameExtension = ".ttt"
	textExtension = ".txt"
)

// openExtensions are those of the files that Open shows.
var openExtensions = []string{gameExtension, textExtension, ".psq", ".sgf"}

// Source is a screen whose game can be copied and saved.
type Source interface {
	Record() game.Record
	// Say shows a short message, such as that the game has been copied.
	Say(message string)
}

// Files carries out Open, Save As, copying and pasting. Its methods must be
// called on the UI goroutine.
type Files struct {
	Window fyne.Window
	Nav    *nav.Navigator
	// Post runs a function on the UI goroutine. It may be called from any other.
	Post func(func())
	// Begin shows a game that has been opened or pasted.
	Begin func(game.Record)
}

// beginOrReport begins a game that has been read. If reading failed, it shows
// the error under the given title, and leaves the current game alone.
func (f Files) beginOrReport(title lang.ID, record game.Record, err error) {
	if err != nil {
		f.Nav.Tell(lang.Text(title), words.Error(err))
		return
	}
	f.Begin(record)
}

// suggestedName returns a file name made of the date and time.
func suggestedName() string {
	return time.Now().Format("game-2006-01-02-1504") + gameExtension
}

// askFileName opens the Save As dialog, with any extra objects below its field.
// It gives save a name that Open will show.
func (f Files) askFileName(save func(name string), extra ...fyne.CanvasObject) *nav.Dialog {
	suggested := suggestedName()
	field := widgets.NewEntry(suggested, lang.Text("files.name"))
	body := widgets.Column(append([]fyne.CanvasObject{field}, extra...)...)
	dialog := f.Nav.Ask(lang.Text("files.save-as"), body, lang.Text("action.save"), func() {
		name := cmp.Or(strings.TrimSpace(field.Text), suggested)
		save(withExtension(name))
	})
	field.SelectAll()
	f.Nav.Focus(field)
	return dialog
}

// withExtension adds .ttt to a name, unless it ends in that or in .txt.
func withExtension(name string) string {
	extension := strings.ToLower(filepath.Ext(name))
	if extension == gameExtension || extension == textExtension {
		return name
	}
	return name + gameExtension
}
