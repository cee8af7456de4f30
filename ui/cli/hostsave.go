package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote/host"
	"tictactoe3d/ui/internal/text/words"
)

// openHosted returns a store, and the game in it that is to be served. The file,
// if one is named, is an ordinary game file and so holds no secret: the links,
// the names and the score lie in a folder beside it. The file says which game it is.
func openHosted(file string, setup game.Setup, changed func()) (*store.Store, store.Shared, error) {
	if file == "" {
		saved := store.Open(&store.Memory{}, changed)
		return saved, saved.AddShared(host.NewGame(setup, true)), nil
	}
	record, found, err := readOrBegin(file, setup)
	if err != nil {
		return nil, store.Shared{}, err
	}
	saved := store.Open(store.Folder(file+".host"), changed)
	if damage := saved.TakeDamage(); len(damage) > 0 {
		saved.Flush()
		return nil, store.Shared{}, fmt.Errorf("in %s.host: %s Run this again to go on with the game, if need be with new links", file, describeDamage(damage))
	}
	for _, kept := range saved.SharedGames() {
		if found && kept.Hosting.SecretX != "" && catchUp(&kept, record) {
			return saved, kept, nil
		}
		saved.ForgetShared(kept.ID)
	}
	kept := host.NewGame(record.Setup, true)
	kept.Game.Moves, kept.Game.Resigned = record.Moves, record.Resigned
	return saved, saved.AddShared(kept), nil
}

// describeDamage says what the store could not read. Unlike the window, it names what each file held.
func describeDamage(damage []error) string {
	var sentences []string
	for _, err := range damage {
		sentence := words.EnglishError(err)
		if known, ok := errors.AsType[*fault.Error](err); ok {
			title, file := known.Facts["Title"], known.Facts["File"]
			switch known.Kind {
			case "damaged":
				sentence = fmt.Sprintf("The saved %s could not be read (%s). The file has been kept as %s.",
					title, words.EnglishError(known.Cause), file)
			case "unknown-part":
				sentence = fmt.Sprintf("Part of the saved %s is not known to this version, perhaps a level or "+
					"a board from a newer one. It stays in %s, and the rest is in use.", title, file)
			}
		}
		sentences = append(sentences, sentence)
	}
	return strings.Join(sentences, " ")
}

// catchUp reports whether the file's game belongs to kept, and gives kept any move that only the file has.
func catchUp(kept *store.Shared, inFile game.Record) bool {
	switch _, over := inFile.Result(); {
	case over && kept.Previous != nil && len(kept.Game.Moves) == 0: // the file keeps the last game until the next has a move
		return inFile.Setup.Shape == kept.Game.Setup.Shape
	case inFile.Continues(kept.Game):
		kept.Game.Moves, kept.Game.Resigned = inFile.Moves, cmp.Or(inFile.Resigned, kept.Game.Resigned)
		return true
	}
	return kept.Game.Continues(inFile)
}

// readOrBegin returns the game in a file, or else writes a new one there. It
// refuses a file that it would spoil.
func readOrBegin(file string, setup game.Setup) (record game.Record, found bool, err error) {
	if info, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0) {
		record = game.Record{Setup: setup}
		return record, false, store.WriteGame(file, record)
	}
	if record, err = store.ReadGame(file); err == nil && !record.Setup.TwoPeople() {
		err = fmt.Errorf("cannot host %s: the CPU plays in it", file)
	}
	return record, true, err
}
