package ui

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/screens/home"
	"tictactoe3d/ui/internal/screens/mygames"
	"tictactoe3d/ui/internal/screens/players"
	"tictactoe3d/ui/internal/screens/progress"
	"tictactoe3d/ui/internal/widgets/nav"
)

func (w *window) players() players.Dialogs {
	return players.Dialogs{Nav: w.nav, Store: w.store, Switch: w.switchPlayer, Edited: w.redrawFromStore}
}

// choosePlayers asks who is playing whatever is on the screen.
func (w *window) choosePlayers() {
	record := w.match.Snapshot().Record
	switch {
	case w.devices != nil && w.devices.OnScreen():
		w.devices.choosePlayer()
	case w.nav.Top() == w.play && record.Setup.TwoPeople():
		w.players().ChoosePair(w.match.NextPeople(), record.Over(), w.setPair)
	default:
		w.players().Choose(func(game.Person) { w.redrawFromStore() })
	}
}

// editPlayer answers a tap on one side's name in the match.
func (w *window) editPlayer(mark board3d.Square) {
	if w.match.Snapshot().Record.Setup.Seat(mark).CPU {
		w.nav.Go(nav.NewGame)
	} else {
		w.choosePlayers()
	}
}

func (w *window) setPair(pair game.People) {
	w.match.SetPeople(pair)
	w.store.ChangeSettings(func(s *store.Settings) { s.Pair = pair })
}

func (w *window) switchPlayer(id string) {
	w.match.SwitchPlayer(id)
	w.redrawFromStore()
}

// redrawFromStore brings the screen up to date after a change to the players or their
// games. It leaves any dialog open.
func (w *window) redrawFromStore() {
	w.match.Sync()
	w.play.Update()
	switch screen := w.nav.Top().(type) {
	case *home.Screen:
		w.nav.Replace(home.New(w.nav, w.currentGame(), w.store))
	case *mygames.Screen, *progress.Screen:
		screen.Enter()
	default:
		w.puzzles.FollowPlayer()
	}
}
