package ui

import (
	"slices"
	"strings"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/screens/home"
	"tictactoe3d/ui/internal/screens/mygames"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/nav"
)

// afterSaving follows each round of saving, which may have failed, or have brought in what
// another copy of the program has played.
func (w *window) afterSaving() {
	w.match.Sync()
	w.play.Update()
	if w.devices != nil {
		w.devices.afterSaving()
	}
	w.rememberSize()
	var notices []string
	for _, damage := range w.store.TakeDamage() {
		notices = append(notices, words.Error(damage))
	}
	if notices != nil {
		w.nav.Tell(lang.Text("files.damaged"), strings.Join(notices, "\n"))
	}
}

// catchUp takes in what other copies of the program have saved. Home and My games are drawn
// again only if their games have changed, as that loses the focus.
func (w *window) catchUp() {
	if !w.listsGames() {
		w.store.Refresh()
		return
	}
	saved := w.store
	allGames := func() []game.Summary {
		return append(saved.Unfinished(store.Filter{}), saved.Finished(store.Filter{})...)
	}
	w.catchingUp.Start(func(job jobs.Job) {
		before := allGames()
		saved.Refresh()
		saved.Flush()
		if !slices.Equal(allGames(), before) {
			job.Deliver(w.redrawFromStore)
		}
	})
}

func (w *window) listsGames() bool {
	switch w.nav.Top().(type) {
	case *home.Screen, *mygames.Screen:
		return true
	}
	return false
}

// rememberSize saves the window's size when that has changed. It does not compare with the
// stored size, which may be another window's: the two would overwrite each other for ever.
func (w *window) rememberSize() {
	size := w.native.Canvas().Size()
	if w.touch || size == w.savedSize {
		return
	}
	w.savedSize = size
	w.store.ChangeSettings(func(s *store.Settings) { s.Width, s.Height = size.Width, size.Height })
}

func (w *window) exportBackup() { w.files().Export(w.store) }

func (w *window) importBackup() {
	w.files().Import(w.store, func() {
		w.prefs.Reload()
		w.match.Sync()
		w.nav.Go(nav.MyGames)
	})
}

// protectSavedData asks a browser to keep the data, and if it will not, says so once and
// offers a backup. That waits until there is a finished game to lose, as some browsers
// put the question to the player.
func (w *window) protectSavedData() {
	if w.askToKeepData == nil || w.store.Settings().WarnedOfClearing || len(w.store.Finished(store.Filter{})) == 0 {
		return
	}
	ask := w.askToKeepData
	w.askToKeepData = nil // once in a visit is enough
	ask(func(granted bool) {
		if !granted {
			w.queue.Post(w.warnOfClearing)
		}
	})
}

func (w *window) warnOfClearing() {
	w.store.ChangeSettings(func(s *store.Settings) { s.WarnedOfClearing = true })
	body := widgets.Column(widgets.Paragraph(lang.Text("backup.about-clearing")))
	w.nav.Ask(lang.Text("backup.may-clear"), body, lang.Text("backup.export-now"), w.exportBackup)
}
