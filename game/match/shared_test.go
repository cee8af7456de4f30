package match

import (
	"errors"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
)

var fromX, fromO = Sender{Mark: board3d.X}, Sender{Mark: board3d.O}

func newShared(t *testing.T, moves string) (*Shared, *store.Store) {
	t.Helper()
	saved := store.Open(&storage.Memory{}, func() {})
	t.Cleanup(saved.Flush)
	saved.AddSeries(store.Series{Link: "link"}, firstGame(t, twoPlayers+moves))
	return reopenShared(t, saved), saved
}

func reopenShared(t *testing.T, saved *store.Store) *Shared {
	t.Helper()
	m, err := NewShared(Options{Store: saved, Observe: func(Snapshot) {}}, saved.AllSeries()[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Close)
	return m
}

func TestASenderMovesOnlyItsOwnMarkInTheGameThatItSees(t *testing.T) {
	m, saved := newShared(t, "5")
	for i, c := range []struct{ got, want error }{
		{m.Play(fromX, 1, 0), ErrNotYourTurn},
		{m.Play(fromO, 0, 0), ErrStale},
		{m.Play(Sender{board3d.O, "OLD"}, 1, 0), ErrStale},
		{m.Play(fromO, 1, 4), board3d.ErrTaken},
		{m.Play(Sender{board3d.O, firstID}, 1, 0), nil},
		{m.Play(fromO, 1, 0), ErrStale},
		{m.PlayAgain(fromO), ErrUnfinished},
		{m.Resign(Sender{board3d.O, "OLD"}), ErrStale},
		{m.Resign(fromO), nil},
		{m.Resign(fromX), board3d.ErrGameOver},
		{m.Play(fromX, 2, 1), board3d.ErrGameOver},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("command %d: got %v, want %v", i+1, c.got, c.want)
		}
	}
	now := m.Snapshot()
	if board3d.FormatMoves(now.Record.Moves) != "5 1" || now.Winner != board3d.X || now.Score.Wins != 1 {
		t.Errorf("got %v with %+v", now.Record, now.Score)
	}
	if _, touched := saved.CurrentGame(); touched {
		t.Error("it has become this device's own game")
	}
}

func TestBothAskingToPlayAgainStartsOneGame(t *testing.T) {
	m, saved := newShared(t, "1 4 2 5")
	m.Rename(board3d.X, "Zoë")
	m.Rename(board3d.O, "Al")
	if err := errors.Join(m.Play(fromX, 4, 2), m.PlayAgain(fromO), m.PlayAgain(Sender{board3d.X, firstID})); err != nil {
		t.Fatal(err)
	}
	now := reopenShared(t, saved).Snapshot()
	if now.Record.Setup.First != board3d.O || now.Previous.ID != firstID || now.Record.People != guests("Zoë", "Al") {
		t.Errorf("got %v after %v", now.Record, now.Previous)
	}
	if now.Wins(board3d.X) != 1 || len(saved.Players()) != 1 {
		t.Errorf("the score is %+v, and this device's players are %+v", now.Score, saved.Players())
	}
}

func TestAGuestWhoGivesOrCorrectsANameKeepsTheScore(t *testing.T) {
	m, _ := newShared(t, "1")
	err := errors.Join(m.Resign(fromO), m.PlayAgain(fromO), m.Resign(fromO), m.PlayAgain(fromO))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Bne", "Ben", ""} {
		for _, mark := range []board3d.Square{board3d.O, board3d.X} {
			m.Rename(mark, name)
			now := m.Snapshot()
			if now.Record.People.Of(mark).Name != name || now.Wins(board3d.X) != 2 || now.Wins(board3d.O) != 0 {
				t.Errorf("%v as %q: %+v with %+v", mark, name, now.Record.People, now.Score)
			}
		}
	}
}
