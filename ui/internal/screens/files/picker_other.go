//go:build !js

package files

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// onPhone is true where files can be reached only through the system's own dialogs.
const onPhone = runtime.GOOS == "android" || runtime.GOOS == "ios"

// maxPickerSize is the size of Fyne's file dialogs in a window that has room for it.
var maxPickerSize = fyne.NewSize(820, 560)

// Open asks for a game file, and begins its game.
func (f Files) Open() {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		switch {
		case err != nil:
			f.beginOrReport("files.not-opened", game.Record{}, err)
		case file != nil: // nil means that the player cancelled
			go f.read(file)
		}
	}, f.Window)
	if !onPhone { // phones filter by media type, and know none for .ttt
		picker.SetFilter(storage.NewExtensionFileFilter(openExtensions))
	}
	f.showPicker(picker)
}

// read begins the game in a file, and closes it. It runs off the UI goroutine.
func (f Files) read(file io.ReadCloser) {
	defer file.Close()
	record, err := game.Read(file)
	f.Post(func() { f.beginOrReport("files.not-opened", record, err) })
}

func (f Files) showPicker(picker *dialog.FileDialog) {
	picker.Show()
	if onPhone {
		return
	}
	// The navigator does not see taps on Fyne's dialog. Once told of the last one,
	// it keeps the second half of a double click from the screen beneath.
	picker.SetOnClosed(func() { f.Nav.ActUnseen(func() {}) })
	picker.Resize(f.Window.Canvas().Size().Min(maxPickerSize))
}

// SaveAs asks where to save a screen's game, and saves it.
func (f Files) SaveAs(from Source) {
	record := from.Record().AsPractice()
	if onPhone {
		f.saveAsOnPhone(from, record)
	} else {
		f.saveAsOnDesktop(from, record)
	}
}

// saveAsOnDesktop asks for the name in a dialog of our own, because Fyne's save
// dialog empties a file before the program can see what it held.
func (f Files) saveAsOnDesktop(from Source, record game.Record) {
	folder, _ := os.UserHomeDir() // failing that, "" is the working directory
	caption := widgets.Caption(lang.Text("files.in", lang.With{"Folder": folder}))

	var nameDialog *nav.Dialog
	browse := widgets.NewButton(lang.Text("files.other-folder"), func() {
		f.askFolder(func(chosen string) {
			folder = chosen
			caption.SetText(lang.Text("files.in", lang.With{"Folder": folder}))
			nameDialog.Refresh()
		})
	})
	nameDialog = f.askFileName(func(path string) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		f.saveToPath(from, record, path)
	}, caption, browse)
}

// askFolder calls chosen with the path of a folder, unless the player cancels.
func (f Files) askFolder(chosen func(path string)) {
	f.showPicker(dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			chosen(folder.Path())
		}
	}, f.Window))
}

// saveToPath writes the game in the background. It asks before it replaces a file.
func (f Files) saveToPath(from Source, record game.Record, path string) {
	write := func() {
		go func() {
			err := store.WriteGame(path, record)
			f.reportSave(from, path, err)
		}()
	}
	if _, err := os.Stat(path); err != nil {
		write()
		return
	}
	warning := lang.Text("files.exists", lang.With{"Path": path})
	f.Nav.Confirm(lang.Text("files.ask-replace"), warning, lang.Text("files.replace"), write)
}

func (f Files) saveAsOnPhone(from Source, record game.Record) {
	name := suggestedName()
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		switch {
		case err != nil:
			f.reportSave(from, name, err)
		case file != nil: // nil means that the player cancelled
			go f.write(from, record, file.URI().Name(), file)
		}
	}, f.Window)
	picker.SetFileName(name)
	picker.Show()
}

// write saves a game to a file that the system has opened, and closes it. On a
// phone, a write may fail only when the file is closed.
func (f Files) write(from Source, record game.Record, name string, file io.WriteCloser) {
	_, writeErr := io.WriteString(file, record.String())
	closeErr := file.Close()
	f.reportSave(from, name, cmp.Or(writeErr, closeErr))
}

// reportSave tells the player how a save went. It may be called from any goroutine.
func (f Files) reportSave(from Source, name string, err error) {
	f.Post(func() {
		if err != nil {
			f.Nav.Tell(lang.Text("files.not-saved"), words.Error(err))
		} else {
			from.Say(lang.Text("files.saved", lang.With{"Name": name}))
		}
	})
}
