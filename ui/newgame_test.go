package ui

import (
	"testing"

	"tictactoe3d/game"
	"tictactoe3d/ui/internal/uitest"
)

func TestNewGamesPairFollowsPlayersWhoAreEditedBesideItsTitle(t *testing.T) {
	playing(t, cubeGame, uitest.Desktop, func(h *harness) {
		h.addHistory()
		h.Press("New", "2 players", "1 player", "Player: Zoë")
		h.Press("Edit: Grandma", "Delete this player", "Delete", "Edit: Zoë")
		h.enterName("Maria")
		h.Press("Close", "2 players")
		h.Expect("X: Maria", "O: Guest")
		h.Press("Play")
		if got := h.match.Snapshot().Record.People; got != (game.People{X: h.store.Player().Person()}) {
			t.Errorf("the game is between %+v", got)
		}
	})
}

func TestGomokuKeepsItsNameAfterNewGame(t *testing.T) {
	playing(t, cubeGame, uitest.Desktop, func(h *harness) {
		h.Press("New", "More boards", "Gomoku", "Play")
		h.Expect("Gomoku", "no 15×15")
		h.Press("Home")
		h.Expect("Gomoku", "no 15×15")
	})
}
