package ui

import (
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/ui/internal/screens/newgame"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets/nav"
)

// twoDevices is the part of the window that the web build leaves out.
type twoDevices interface {
	newgame.TwoDevices
	show(seriesID string)
	choosePlayer()
	afterSaving()
	resume()
}

// currentGame returns the game that Home leads back to: the latest of the current series
// between two devices if there is one, and otherwise the match's.
func (w *window) currentGame() match.Snapshot {
	if _, latest, open := w.store.Series(w.store.CurrentSeries()); open {
		return match.SnapshotOf(latest)
	}
	return w.match.Snapshot()
}

// showGame shows the current game.
func (w *window) showGame() {
	if series, _, open := w.store.Series(w.store.CurrentSeries()); open && w.devices != nil {
		w.devices.show(series.ID)
	} else {
		w.nav.Show(w.play)
	}
}

// showRematch plays the current game again. One between two devices is only shown, as its own screen asks both players.
func (w *window) showRematch() {
	w.showGame()
	if w.nav.Top() == w.play {
		w.match.PlayAgain()
	}
}

func (w *window) startGame(setup game.Setup, people game.People) {
	w.match.Start(setup, people)
	w.showMatch()
}

// open plays on from a game that came from a file, a link or a review.
func (w *window) open(record game.Record) {
	w.match.Open(record)
	w.showMatch()
}

// continueGame returns to an unfinished game. One between two devices goes on only on its
// own screen, and so never with help.
func (w *window) continueGame(record game.Record) {
	if series, latest, open := w.store.Series(record.Series); open && latest.ID == record.ID {
		w.store.SetCurrentSeries(series.ID)
		w.nav.Go(nav.Game)
		return
	}
	if err := w.match.Continue(record.ID); err != nil { // another copy of the program has deleted it
		w.nav.Tell(lang.Text("files.not-opened"), words.Error(err))
		return
	}
	w.showMatch()
}

func (w *window) showMatch() {
	w.store.SetCurrentSeries("")
	w.nav.Go(nav.Game)
}
