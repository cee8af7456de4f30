package words

import (
	"fmt"
	"io/fs"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/ui/internal/text/lang"
)

func TestEnglishErrorsIgnoreTheLanguageAndKeepTheirWrapping(t *testing.T) {
	lang.Use(lang.Match("de"))
	defer lang.Use(lang.English())

	_, taken := board3d.ParsePosition(board3d.Flat(), "5 1 5")
	missing := fault.Wrap("open", fs.ErrNotExist, fault.Facts{"Path": "a.ttt"})
	for want, err := range map[string]error{
		"move 3: square 5 is taken":              taken,
		"--from: move 3: square 5 is taken":      fmt.Errorf("--from: %w", taken),
		"the game is over: X has won":            fmt.Errorf("%w: X has won", board3d.ErrGameOver),
		"game-over.ttt: the game is over":        fmt.Errorf("game-over.ttt: %w", board3d.ErrGameOver),
		"cannot open a.ttt: file does not exist": missing,
	} {
		if got := EnglishError(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
