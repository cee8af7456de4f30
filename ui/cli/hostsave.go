package cli

import (
	"fmt"
	"strings"

	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/remote/host"
	"tictactoe3d/ui/internal/text/words"
)

// With --save FILE, the host's whole state is the library in the folder FILE.host: the games, the links and the
// names, which change together or not at all. FILE is a copy of the latest game. It is written after the library, so
// it may lag behind. At a start it only says whether the saved series is still the one that is wanted.

// hostStorage returns where the host of a game file keeps its state. Tests replace it with one that fails.
var hostStorage = func(path string) storage.Storage { return storage.Folder(path + ".host") }

func (c *hostCommand) serveAndSave(r *run, options host.Options, fresh game.Record) error {
	file, err := openSavedFile(c.Save, r.Err)
	if err != nil {
		return err
	}
	defer file.Close()
	inFile, found, err := file.Read()
	if err != nil {
		return err
	}
	if found && !inFile.Setup.TwoPeople() {
		return fmt.Errorf("cannot host %s: the CPU plays in it", c.Save)
	}
	library, err := openHostLibrary(file)
	if err != nil {
		return err
	}
	defer library.Flush()

	series, resumed := store.Series{}, false
	if found {
		series, resumed = findSeries(library, inFile)
		fresh = recordToHost(inFile)
	}
	if !resumed {
		series = startAfresh(library, fresh)
	}
	options.Store = library
	options.OnSaved = func(saved match.Snapshot) { copyToFile(file, &saved) }
	return serveSeries(r, options, series, file, found)
}

// serveSeries gives out no link that a restart would not honour. It creates the file only once the port is open, so
// that a start which fails leaves no game behind to be resumed.
func serveSeries(r *run, options host.Options, series store.Series, file *savedFile, found bool) error {
	moved := notifyOfMoves(&options)
	h, err := host.Start(options, series)
	if err != nil {
		return err
	}
	defer h.Close()
	options.Store.Flush()
	if err := options.Store.Trouble(); err != nil {
		return fmt.Errorf("cannot save beside %s: %w", file.path, err)
	}
	if found {
		file.tell("resuming the game in %s, on its own board", file.path)
		h.Save()
	} else {
		// The links are new, so no request can be saving at the same time.
		_, latest, _ := options.Store.Series(series.ID)
		if _, err := file.Save(latest); err != nil {
			return err
		}
	}
	if h.LinksChanged() {
		file.tell("the address or port is not the last one, so the players need these new links")
	}
	keepPrintingLinks(r, h, moved)
	return nil
}

// copyToFile brings the file up to date with the library.
func copyToFile(file *savedFile, saved *match.Snapshot) {
	if saved.Trouble != nil {
		file.warn(saved.Trouble)
		return
	}
	// If the file has missed the end of the previous game, it gets that before the game moves aside.
	inFile, found, _ := file.Read()
	if found && !inFile.Over() && saved.Previous != nil && saved.Previous.Continues(inFile) {
		if !file.update(withoutNames(*saved.Previous)) {
			return
		}
	}
	file.update(withoutNames(saved.Record))
}

func openHostLibrary(file *savedFile) (*store.Store, error) {
	library := store.Open(hostStorage(file.path), func() {})
	if err := library.Trouble(); err != nil {
		return nil, fmt.Errorf("cannot save beside %s: %w", file.path, err)
	}
	var sentences []string
	for _, damage := range library.TakeDamage() {
		sentences = append(sentences, words.Sentence(words.EnglishError(damage)))
	}
	if sentences != nil {
		return nil, fmt.Errorf("in %s.host: %s Run this again to go on with the game, if need be with new links",
			file.path, strings.Join(sentences, " "))
	}
	return library, nil
}

// findSeries returns the saved series that the game in the file belongs to, if there is one.
func findSeries(library *store.Store, inFile game.Record) (store.Series, bool) {
	for _, candidate := range library.AllSeries() {
		series, latest, open := library.Series(candidate.ID)
		if !open || series.Hosting.SecretX == "" {
			continue
		}
		if latest.Continues(inFile) || playedEarlier(library, series, inFile) {
			return series, true
		}
		// Somebody has added moves to the file by hand.
		if inFile.Continues(latest) {
			longer := latest
			longer.Moves = inFile.Moves
			longer.Undone = inFile.Undone
			longer.Resigned = inFile.Resigned
			library.Update(latest, longer)
			return series, true
		}
	}
	return store.Series{}, false
}

// playedEarlier reports whether one of a series' finished games passed through the game in the file.
func playedEarlier(library *store.Store, series store.Series, inFile game.Record) bool {
	for _, summary := range library.Finished(store.Filter{}) {
		if summary.Series != series.ID {
			continue
		}
		if finished, err := library.Game(summary.ID); err == nil && finished.Continues(inFile) {
			return true
		}
	}
	return false
}

// startAfresh ends the old links and scores, and opens a series on first.
func startAfresh(library *store.Store, first game.Record) store.Series {
	for _, old := range library.AllSeries() {
		library.CloseSeries(old.ID)
	}
	library.ResetScores(store.Filter{})
	return library.AddSeries(host.NewSeries(true), first)
}

// recordToHost returns the game in a file as the first of a new series. One that is over already is not scored.
func recordToHost(inFile game.Record) game.Record {
	record := game.NewRecord(inFile.Setup, inFile.People)
	record.Moves = inFile.Moves
	record.Undone = inFile.Undone
	record.Resigned = inFile.Resigned
	if record.Over() {
		record.Scoring = game.Practice
	}
	return record
}

// withoutNames keeps the guests' names out of a file that anybody may read.
func withoutNames(record game.Record) game.Record {
	record.People = game.People{}
	return record
}
