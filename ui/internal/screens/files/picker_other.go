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

	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// onPhone is true where files can be reached only through the system's own dialogs.
const onPhone = runtime.GOOS == "android" || runtime.GOOS == "ios"

// maxPickerSize is the size of Fyne's file dialogs in a window that has room for it.
var maxPickerSize = fyne.NewSize(820, 560)

// chooseFile asks for a file, and gives it to read off the UI goroutine. The size is left
// for read to check.
func (f Files) chooseFile(extensions []string, _ int, read func(io.Reader, error)) {
	picker := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		switch {
		case err != nil:
			go read(nil, err)
		case file != nil: // nil means that the player cancelled
			go func() {
				defer file.Close()
				read(file, nil)
			}()
		}
	}, f.Window)
	if !onPhone { // phones filter by media type, and know none for .ttt
		picker.SetFilter(storage.NewExtensionFileFilter(extensions))
	}
	f.showPicker(picker)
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

// save asks where to save a file, and saves it.
func (f Files) save(file outgoing) {
	if onPhone {
		f.saveOnPhone(file)
	} else {
		f.saveOnDesktop(file)
	}
}

// saveOnDesktop asks for the name in a dialog of our own, because Fyne's save
// dialog empties a file before the program can see what it held.
func (f Files) saveOnDesktop(file outgoing) {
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
	nameDialog = f.askFileName(file, func(path string) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		f.saveToPath(file, path)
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

// saveToPath writes a file in the background. It asks before it replaces a file.
func (f Files) saveToPath(file outgoing, path string) {
	write := func() {
		go func() {
			err := file.writeTo(path)
			f.reportSave(file, path, err)
		}()
	}
	if _, err := os.Stat(path); err != nil {
		write()
		return
	}
	warning := lang.Text("files.exists", lang.With{"Path": path})
	f.Nav.Confirm(lang.Text("files.ask-replace"), warning, lang.Text("files.replace"), write)
}

func (f Files) saveOnPhone(file outgoing) {
	picker := dialog.NewFileSave(func(to fyne.URIWriteCloser, err error) {
		switch {
		case err != nil:
			f.reportSave(file, "", err)
		case to != nil: // nil means that the player cancelled
			go f.write(file, to)
		}
	}, f.Window)
	picker.SetFileName(file.name)
	picker.Show()
}

// write saves to a file that the system has opened, and closes it. On a phone, a write
// may fail only when the file is closed.
func (f Files) write(file outgoing, to io.WriteCloser) {
	_, writeErr := to.Write(file.contents())
	closeErr := to.Close()
	f.reportSave(file, "", cmp.Or(writeErr, closeErr))
}

// reportSave tells the player how a save went. It may be called from any goroutine. The name is empty on a
// phone, where Fyne often cannot tell what the player has called the file.
func (f Files) reportSave(file outgoing, name string, err error) {
	f.Post(func() {
		switch {
		case err != nil:
			f.Nav.Tell(lang.Text("files.not-saved"), words.Error(err))
		case name == "":
			file.done(lang.Text("files.saved-unnamed"))
		default:
			file.done(lang.Text("files.saved", lang.With{"Name": name}))
		}
	})
}
