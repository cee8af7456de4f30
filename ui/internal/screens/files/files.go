// Package files takes games in and out: as files, as text on the clipboard and as links,
// and all of them at once as a backup.
package files

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/game"
	"tictactoe3d/game/gamefile"
	"tictactoe3d/game/variation"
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
	// Analyse shows an analysis that came in a link.
	Analyse func(variation.Tree)
}

// beginOrReport begins a game that has been read. If reading failed, it shows
// the error under the given title, and leaves the current game alone.
func (f Files) beginOrReport(title lang.ID, record game.Record, err error) {
	if err != nil {
		f.Nav.Tell(lang.Text(title), words.Error(err))
		return
	}
	f.Begin(WithStoneColours(record))
}

// outgoing is a file that is to be saved.
type outgoing struct {
	title      lang.ID  // of the dialog that asks for its name
	name       string   // the one that is suggested
	extensions []string // that a name may have; the first is added to any other name
	// contents may be slow, and is not called on the UI goroutine.
	contents func() []byte
	// writeTo saves the contents on a desktop, unless they must not replace what is there.
	writeTo func(path string) error
	// done says that the file has been saved.
	done func(message string)
}

// Open asks for a game file, and begins its game.
func (f Files) Open() {
	f.chooseFile(openExtensions, game.LargestFile, func(file io.Reader, err error) {
		var record game.Record
		if err == nil {
			record, err = game.Read(file)
		}
		f.Post(func() { f.beginOrReport("files.not-opened", record, err) })
	})
}

// SaveAs asks where to save a screen's game, and saves it.
func (f Files) SaveAs(from Source) {
	record := from.Record()
	f.save(outgoing{
		title:      "files.save-as",
		name:       suggestedName(),
		extensions: []string{gameExtension, textExtension},
		contents:   func() []byte { return []byte(record.String()) },
		writeTo:    func(path string) error { return gamefile.Write(path, record) },
		done:       from.Say,
	})
}

// suggestedName returns a file name made of the date and time.
func suggestedName() string {
	return time.Now().Format("game-2006-01-02-1504") + gameExtension
}

// askFileName asks what to call a file, with any extra objects below the field.
func (f Files) askFileName(file outgoing, save func(name string), extra ...fyne.CanvasObject) *nav.Dialog {
	field := widgets.NewEntry(file.name, lang.Text("files.name"))
	body := widgets.Column(append([]fyne.CanvasObject{field}, extra...)...)
	dialog := f.Nav.Ask(lang.Text(file.title), body, lang.Text("action.save"), func() {
		name := cmp.Or(strings.TrimSpace(field.Text), file.name)
		if !slices.Contains(file.extensions, strings.ToLower(filepath.Ext(name))) {
			name += file.extensions[0] // or the dialog that opens files would not show it
		}
		save(name)
	})
	field.SelectAll()
	f.Nav.Focus(field)
	return dialog
}
