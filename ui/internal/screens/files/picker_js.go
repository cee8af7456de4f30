package files

import (
	"bytes"
	"io"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/web/browser"
)

// chooseFile asks the browser for a file, and gives it to read off the UI goroutine. Of a
// file that is larger than largest, read gets one byte too many, and so can refuse it.
func (f Files) chooseFile(extensions []string, largest int, read func(io.Reader, error)) {
	browser.ChooseFile(extensions, largest+1, func(data []byte, ok bool) {
		if ok {
			go read(bytes.NewReader(data), nil)
		} else {
			go read(nil, fault.New("browser-read", nil))
		}
	})
}

// save asks for a name, and has the browser download the file. The browser does not say
// whether the download succeeded.
func (f Files) save(file outgoing) {
	f.askFileName(file, func(name string) {
		browser.Download(name, string(file.contents()))
		file.done(lang.Text("files.downloaded"))
	})
}
