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

// systemPicker says that files are reached only through the system's own dialogs.
const systemPicker = runtime.GOOS == "android" || runtime.GOOS == "ios"

// Open asks for a game file.
func (f Files) Open() {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			f.opened("files.not-opened", game.Record{}, err)
		} else if file != nil {
			go func() {
				defer file.Close()
				record, err := game.Read(file)
				f.Post(func() { f.opened("files.not-opened", record, err) })
			}()
		}
	}, f.Window)
	if !systemPicker { // phones filter by media type, and know none for .ttt
		picker.SetFilter(storage.NewExtensionFileFilter(readable))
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
	record := from.Record().AsPractice()
	if systemPicker {
		f.saveThroughSystem(from, record, offeredName())
		return
	}
	var asking *nav.Dialog
	folder, _ := os.UserHomeDir()
	where := widgets.Caption(lang.Text("files.in", lang.With{"Folder": folder}))
	browse := widgets.NewButton(lang.Text("files.other-folder"), func() {
		f.show(dialog.NewFolderOpen(func(chosen fyne.ListableURI, _ error) {
			if chosen != nil {
				folder = chosen.Path()
				where.SetText(lang.Text("files.in", lang.With{"Folder": folder}))
				asking.Refresh()
			}
		}, f.Window))
	})
	asking = f.askName(func(path string) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		write := func() { go func() { f.saved(from, path, store.WriteGame(path, record)) }() }
		if _, err := os.Stat(path); err == nil {
			f.Nav.Confirm(lang.Text("files.ask-replace"), lang.Text("files.exists", lang.With{"Path": path}), lang.Text("files.replace"), write)
		} else {
			write()
		}
	}, where, browse)
}

func (f Files) saveThroughSystem(from Source, record game.Record, name string) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			f.saved(from, name, err)
		} else if file != nil {
			go f.write(from, record, file.URI().Name(), file)
		}
	}, f.Window)
	picker.SetFileName(name)
	picker.Show()
}

// write allows for a phone's files, which may fail only as they are closed.
func (f Files) write(from Source, record game.Record, name string, file io.WriteCloser) {
	_, err := io.WriteString(file, record.String())
	f.saved(from, name, cmp.Or(err, file.Close()))
}

// saved reports how a save went, from any goroutine.
func (f Files) saved(from Source, name string, err error) {
	f.Post(func() {
		if err != nil {
			f.Nav.Tell(lang.Text("files.not-saved"), words.Error(err))
		} else {
			from.Say(lang.Text("files.saved", lang.With{"Name": name}))
		}
	})
}
