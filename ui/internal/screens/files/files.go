// Package files brings games in and takes them out, as files and as text.
package files

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
)

const extension = ".ttt"

// systemPicker says that files are reached only through the system's own dialogs.
const systemPicker = runtime.GOOS == "android" || runtime.GOOS == "ios"

// Source is a screen whose game can be copied and saved.
type Source interface {
	Record() game.Record
	Say(message string)
}

// Files is Open, Save As, Copy game and Paste game.
type Files struct {
	Window fyne.Window
	Nav    *nav.Navigator
	Post   func(func()) // runs a function on the UI goroutine
	Begin  func(game.Record)
}

// opened begins a game from outside, or says why not and changes nothing.
func (f Files) opened(failure string, record game.Record, err error) {
	if err != nil {
		f.Nav.Tell(failure, words.Sentence(err.Error()))
	} else {
		f.Begin(record)
	}
}

// Open asks for a game file.
func (f Files) Open() {
	const failure = "The file cannot be opened"
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			f.opened(failure, game.Record{}, err)
		} else if file != nil {
			go func() {
				defer file.Close()
				record, err := game.Read(file)
				f.Post(func() { f.opened(failure, record, err) })
			}()
		}
	}, f.Window)
	if !systemPicker { // phones filter by media type, and know none for .ttt
		picker.SetFilter(storage.NewExtensionFileFilter([]string{extension, ".txt"}))
	}
	f.show(picker)
}

func (f Files) show(picker *dialog.FileDialog) {
	picker.Show()
	if !systemPicker {
		picker.SetOnClosed(func() { f.Nav.ActUnseen(func() {}) })
		picker.Resize(f.Window.Canvas().Size().Min(fyne.NewSize(820, 560)))
	}
}

// SaveAs asks for the name itself where it can, because Fyne's save dialog
// empties a file before the program can see what it held.
func (f Files) SaveAs(from Source) {
	record, name := from.Record().AsPractice(), time.Now().Format("game-2006-01-02-1504")+extension
	if systemPicker {
		f.saveThroughSystem(from, record, name)
		return
	}
	var asking *nav.Dialog
	folder, _ := os.UserHomeDir()
	field, where := kit.NewEntry(name, "File name"), kit.Caption("In "+folder)
	browse := kit.NewButton("Choose another folder…", func() {
		f.show(dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder = chosen.Path()
				where.SetText("In " + folder)
				asking.Refresh()
			}
		}, f.Window))
	})
	asking = f.Nav.Ask("Save As", kit.Column(field, where, browse), "Save", func() {
		path := gamePath(folder, cmp.Or(strings.TrimSpace(field.Text), name))
		write := func() { go func() { f.saved(from, path, store.WriteGame(path, record)) }() }
		if _, err := os.Stat(path); err == nil {
			f.Nav.Confirm("Replace the file?", path+" already exists.", "Replace", write)
		} else {
			write()
		}
	})
	field.SelectAll()
	f.Nav.Focus(field)
}

// gamePath gives the name an ending that Open will show.
func gamePath(folder, name string) string {
	if ending := strings.ToLower(filepath.Ext(name)); ending != extension && ending != ".txt" {
		name += extension
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(folder, name)
}

func (f Files) saveThroughSystem(from Source, record game.Record, name string) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			f.saved(from, name, err)
		} else if file != nil {
			go func() {
				_, err := file.Write([]byte(record.String()))
				f.saved(from, file.URI().Name(), cmp.Or(err, file.Close()))
			}()
		}
	}, f.Window)
	picker.SetFileName(name)
	picker.Show()
}

// saved reports how a save went, from any goroutine.
func (f Files) saved(from Source, name string, err error) {
	f.Post(func() {
		if err != nil {
			f.Nav.Tell("The game was not saved", words.Sentence(err.Error()))
		} else {
			from.Say("Saved as " + name)
		}
	})
}
