package ui

import (
	"slices"

	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/screens/mygames"
	"tictactoe3d/ui/internal/screens/newgame"
)

// twoDevices is the part of the window that the web build leaves out.
type twoDevices interface {
	newgame.TwoDevices
	show(store.Shared)
	saved()
}

// gameList is what My games lists: this device's own games, and those between two
// devices. One of the latter continues only on its own screen, so never with help.
type gameList struct {
	*store.Store
	*match.Match
	chosen string // the ID of the game between two devices that Continue was last given
}

// Kept returns the unfinished games of both kinds, but for the match's own.
func (l *gameList) Kept() (all []store.Kept) {
	for _, shared := range l.SharedGames() {
		if _, over := shared.Game.Result(); !over {
			all = append(all, store.Kept{ID: shared.ID, When: shared.When, Game: shared.Game, Names: shared.Names})
		}
	}
	return append(all, l.Store.Kept()...)
}

// Continue has the next showing of the game be of this one.
func (l *gameList) Continue(id string) bool {
	if _, shared := l.Shared(id); shared {
		l.chosen = id
		return true
	}
	return l.Match.Continue(id)
}

// Delete forgets a game of either kind.
func (l *gameList) Delete(id string) {
	if _, shared := l.Shared(id); shared {
		l.ForgetShared(id)
	} else {
		l.Match.Delete(id)
	}
}

// homeList is the list less the game in hand, which Home counts for itself.
type homeList struct{ *gameList }

func (l homeList) Kept() []store.Kept {
	all := l.gameList.Kept()
	shared, inHand := l.CurrentShared()
	if own := l.Snapshot().Record; inHand && own.UnderWay() {
		all = append(all, store.Kept{Game: own})
	}
	return slices.DeleteFunc(all, func(k store.Kept) bool { return inHand && k.ID == shared.ID })
}

// showGame shows the game in hand, which My games may just have changed.
func (w *window) showGame(list *gameList) {
	if _, listing := w.nav.Top().(*mygames.Screen); listing {
		w.store.SetCurrentShared(list.chosen)
		list.chosen = ""
	}
	if shared, ok := w.store.CurrentShared(); ok && w.devices != nil {
		w.devices.show(shared)
	} else {
		w.nav.Show(w.play)
	}
}

// gameInHand is the game that Home leads back to.
func (w *window) gameInHand() match.Snapshot {
	shared, ok := w.store.CurrentShared()
	if !ok {
		return w.match.Snapshot()
	}
	now := match.Snapshot{Record: shared.Game, Board: shared.Game.Board(), Names: shared.Names}
	now.Winner, now.Over = shared.Game.Result()
	return now
}
