package ui

import (
	"strings"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
)

// Tests describe a saved game by the text of its game file.
const (
	// scored goes before a game that counts. Any other is practice.
	scored = "scored\n"

	againstCPU = scored + "board: 3x3\no: cpu impossible\nmoves: "
	twoPlayers = scored + "board: 3x3\nmoves: "
)

// These two stand in the place of a saved game, and are the text of the library's own file.
const (
	damagedLibrary = "not a library\n"
	newerLibrary   = `{"format":9}` + "\n"
)

const libraryFile = "library.jsonl"

// storageWith returns saved data with one game, which is the current one. For "" it is empty.
func storageWith(text string) *storage.Memory {
	disk := &storage.Memory{}
	switch text {
	case "":
	case damagedLibrary, newerLibrary:
		_ = disk.Write(libraryFile, []byte(text))
	default:
		saved := openStore(disk)
		saved.Begin(recordOf(saved, text), "")
		saved.Flush()
	}
	return disk
}

// openStore opens saved data as another copy of the program would.
func openStore(disk storage.Storage) *store.Store { return store.Open(disk, func() {}) }

// recordOf returns a game that has just been played: by the current player against a CPU, or else by two guests.
func recordOf(saved *store.Store, text string) game.Record {
	file, isScored := strings.CutPrefix(text, scored)
	record := mustParse(file)
	record.ID = game.NewID()
	record.When = time.Now()
	if isScored {
		record.Scoring = game.Scored
	}
	if record.Setup.AgainstCPU() {
		record.People = record.Setup.Solo(saved.Player().Person())
	}
	return record
}

func mustParse(file string) game.Record {
	record, err := game.ParseText(file)
	if err != nil {
		panic(err)
	}
	return record
}

// plant adds games to the library, and leaves the current game as it is.
func plant(saved *store.Store, records ...game.Record) {
	current, hasPlayed := saved.CurrentGame()
	for _, record := range records {
		saved.Begin(record, "")
	}
	if hasPlayed {
		saved.Begin(current, "")
	}
}

// addPair adds two players, and returns them as X and O.
func addPair(saved *store.Store, x, o string) game.People {
	return game.People{
		X: saved.AddPlayer(x, saved.FreeColour()).Person(),
		O: saved.AddPlayer(o, saved.FreeColour()).Person(),
	}
}
