package files

import (
	"bytes"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/web/browser"
)

// maxFileBytes is more than game.Read accepts, so that a larger file is refused
// rather than cut short.
const maxFileBytes = 4 << 20

// Open asks the browser for a game file, and begins its game.
func (f Files) Open() {
	browser.ChooseFile(openExtensions, maxFileBytes, func(data []byte, ok bool) {
		record, err := game.Read(bytes.NewReader(data))
		if !ok {
			err = fault.New("browser-read", nil)
		}
		f.Post(func() { f.beginOrReport("files.not-opened", record, err) })
	})
}

// SaveAs asks for a name, and has the browser download a screen's game. The
// browser does not say whether the download succeeded.
func (f Files) SaveAs(from Source) {
	record := from.Record().AsPractice()
	f.askFileName(func(name string) {
		browser.Download(name, record.String())
		from.Say(lang.Text("files.downloaded"))
	})
}
