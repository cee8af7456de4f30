package files

import (
	"io"
	"time"

	"tictactoe3d/game/gamefile"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

const backupExtension = ".json"

// Export asks where to save a backup of everything in a store, and saves it.
func (f Files) Export(saved *store.Store) {
	f.save(outgoing{
		title:      "backup.export-title",
		name:       "tictactoe3d-" + time.Now().Format(time.DateOnly) + backupExtension,
		extensions: []string{backupExtension},
		contents:   saved.Export,
		writeTo:    func(path string) error { return gamefile.WriteBytes(path, saved.Export()) },
		done:       func(message string) { f.Nav.Tell(lang.Text("backup.exported"), message) },
	})
}

// Import asks for a backup, and merges it into a store. It then calls imported on the UI
// goroutine, and says what was added.
func (f Files) Import(saved *store.Store, imported func()) {
	f.chooseFile([]string{backupExtension}, store.LargestBackup, func(file io.Reader, err error) {
		f.importFrom(file, err, saved, imported)
	})
}

func (f Files) importFrom(file io.Reader, err error, saved *store.Store, imported func()) {
	var backup store.Backup
	if err == nil {
		backup, err = store.ReadBackup(file)
	}
	if err != nil {
		reason := words.Sentences(words.Error(err), lang.Text("backup.unchanged"))
		f.Post(func() { f.Nav.Tell(lang.Text("backup.not-imported"), reason) })
		return
	}
	added := saved.Import(backup)
	f.Post(func() {
		imported()
		f.Nav.Tell(lang.Text("backup.imported"), describeImport(added))
	})
}

// describeImport speaks of players only if there are new ones.
func describeImport(added store.Imported) string {
	games := lang.Text("backup.new-games", lang.With{"Games": lang.Number(added.Games)})
	if added.Players == 0 {
		return games
	}
	return words.Sentences(games, lang.Text("backup.new-players", lang.With{"Players": lang.Number(added.Players)}))
}
