package files

import (
	"bytes"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/web/browser"
)

// mostRead is more than game.Read takes, so that a larger file is refused and not cut short.
const mostRead = 4 << 20

// Open asks the browser for a game file.
func (f Files) Open() {
	browser.ChooseFile(readable, mostRead, func(data []byte, ok bool) {
		record, err := game.Read(bytes.NewReader(data))
		if !ok {
			err = fault.New("browser-read", nil)
		}
		f.Post(func() { f.opened("files.not-opened", record, err) })
	})
}

// SaveAs has the browser download the game, which gives no word of how that went.
func (f Files) SaveAs(from Source) {
	record := from.Record().AsPractice()
	f.askName(func(name string) {
		browser.Download(name, record.String())
		from.Say(lang.Text("files.downloaded"))
	})
}
