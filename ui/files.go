package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	fynedialog "fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/kit"
)

const gameExtension = ".ttt"

// systemPicker says that files are reached only through the system's own dialogs.
const systemPicker = runtime.GOOS == "android" || runtime.GOOS == "ios"

// gameInSight is a screen whose game can be copied and saved.
type gameInSight interface {
	shownGame() game.Record
	say(message string)
}

func (a *app) showsAGame() bool {
	_, shows := a.screen.(gameInSight)
	return shows
}

func (a *app) copyGame() {
	from := a.screen.(gameInSight)
	a.native.Clipboard().SetContent(from.shownGame().AsPractice().String())
	from.say("The game has been copied as text.")
}

func (a *app) pasteGame() {
	text := a.native.Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		a.tell("The clipboard is empty", "Copy a game first: here, or as text from a message or a file.")
		return
	}
	record, err := game.Parse([]byte(text))
	a.opened("The clipboard holds no game", record, err)
}

// opened begins a game from outside as practice, or says why not and changes nothing.
func (a *app) opened(failure string, record game.Record, err error) {
	if err != nil {
		a.tell(failure, sentence(err.Error()))
		return
	}
	a.game.open(record.AsPractice())
}

func (a *app) askOpen() {
	picker := fynedialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			a.opened("The file cannot be opened", game.Record{}, err)
		} else if file != nil {
			a.spawn(func() {
				defer file.Close()
				record, err := game.Read(file)
				a.post(func() { a.opened("The file cannot be opened", record, err) })
			})
		}
	}, a.window)
	if !systemPicker { // phones filter by media type, and know none for .ttt
		picker.SetFilter(storage.NewExtensionFileFilter([]string{gameExtension, ".txt"}))
	}
	a.showPicker(picker)
}

func (a *app) showPicker(picker *fynedialog.FileDialog) {
	picker.Show()
	if !systemPicker {
		picker.Resize(a.window.Canvas().Size().Min(fyne.NewSize(820, 560)))
	}
}

// askSaveAs asks for the name itself where it can, because Fyne's save dialog
// empties a file before the program can see what it held.
func (a *app) askSaveAs() {
	record, name := a.screen.(gameInSight).shownGame().AsPractice(), a.now().Format("game-2006-01-02-1504")+gameExtension
	if systemPicker {
		a.saveThroughSystem(record, name)
		return
	}
	folder, _ := os.UserHomeDir()
	field, where := kit.NewEntry(name, "File name"), kit.Caption("In "+folder)
	browse := kit.NewButton("Choose another folder…", func() {
		a.showPicker(fynedialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder = chosen.Path()
				where.SetText("In " + folder)
				a.dialogs[len(a.dialogs)-1].Refresh()
			}
		}, a.window))
	})
	save := a.closeThen(func() { a.saveAs(gamePath(folder, cmp.Or(strings.TrimSpace(field.Text), name)), record) })
	a.openDialog("Save As", kit.Column(field, where, browse), save, kit.NewButton("Cancel", a.closeDialog), kit.NewPrimary("Save", save))
	if !a.touch {
		a.window.Canvas().Focus(field)
	}
}

func gamePath(folder, name string) string {
	if filepath.Ext(name) == "" {
		name += gameExtension
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(folder, name)
}

func (a *app) saveAs(path string, record game.Record) {
	write := func() { a.spawn(func() { a.saved(path, store.WriteGame(path, record)) }) }
	if _, err := os.Stat(path); err == nil {
		a.confirm("Replace the file?", path+" already exists.", "Replace", write)
	} else {
		write()
	}
}

func (a *app) saveThroughSystem(record game.Record, name string) {
	picker := fynedialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			a.saved(name, err)
		} else if file != nil {
			a.spawn(func() {
				_, err := file.Write([]byte(record.String()))
				a.saved(file.URI().Name(), cmp.Or(err, file.Close()))
			})
		}
	}, a.window)
	picker.SetFileName(name)
	picker.Show()
}

// saved reports how a save went, from any goroutine.
func (a *app) saved(name string, err error) {
	a.post(func() {
		if err != nil {
			a.tell("The game was not saved", sentence(err.Error()))
		} else if from, ok := a.screen.(gameInSight); ok {
			from.say("Saved as " + name)
		}
	})
}
