package match

import (
	"errors"
	"io/fs"
	"os"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// FromFile returns the unfinished game in a file that is to be [Options.File], or
// else fresh. It refuses a file that is not a game, rather than overwrite it.
func FromFile(path string, fresh game.Record) (game.Record, error) {
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) {
		return fresh, store.WriteGame(path, fresh)
	}
	saved, err := store.ReadGame(path)
	if err != nil || !saved.UnderWay() {
		return fresh, err
	}
	return saved, nil
}
