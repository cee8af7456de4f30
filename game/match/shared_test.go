package match

import (
	"errors"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
)

var fromX, fromO = Sender{Mark: board3d.X}, Sender{Mark: board3d.O}

func newShared(t *testing.T, moves string) (*Shared, *store.Store) {
	t.Helper()
	record, err := game.Parse([]byte("board: 3x3\nticket: T\nmoves: " + moves))
	if err != nil {
		t.Fatal(err)
	}
	saved := store.Open(&storage.Memory{}, func() {})
	t.Cleanup(saved.Flush)
	return reopenShared(t, saved, saved.AddShared(store.Shared{Game: record, Link: "link"})), saved
}

func reopenShared(t *testing.T, saved *store.Store, kept store.Shared) *Shared {
	m := NewShared(Options{Store: saved, Observe: func(Snapshot) {}}, kept)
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
		{m.Play(Sender{board3d.O, "T"}, 1, 0), nil},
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
	_, touched := saved.Game()
	if now := m.Snapshot(); board3d.FormatMoves(now.Record.Moves) != "5 1" || now.Winner != board3d.X || now.Tally.Wins != 1 || touched {
		t.Errorf("got %v with %+v; the store's own game was touched: %v", now.Record, now.Tally, touched)
	}
}

func TestBothAskingToPlayAgainStartsOneGame(t *testing.T) {
	m, saved := newShared(t, "1 4 2 5")
	m.Rename(board3d.X, "Zoë")
	m.Rename(board3d.O, "Al")
	if err := errors.Join(m.Play(fromX, 4, 2), m.PlayAgain(fromO), m.PlayAgain(Sender{board3d.X, "T"})); err != nil {
		t.Fatal(err)
	}
	now := reopenShared(t, saved, saved.SharedGames()[0]).Snapshot()
	if now.Record.Setup.First != board3d.O || now.Previous.Ticket != "T" || now.Tally.Wins != 1 || now.Tally.People != [2]string{"Al", "Zoë"} {
		t.Errorf("got %v after %v, with %+v", now.Record, now.Previous, now.Tally)
	}
	if names := saved.Settings().Names(); names != (game.Names{}) {
		t.Errorf("this device's own players have become %v", names)
	}
}

func TestAStopAtTheEndOfASharedGameCountsItOnce(t *testing.T) {
	if m, _ := newShared(t, "1 4 2 5 3"); m.Snapshot().Tally.Wins != 1 {
		t.Errorf("with only the game written: %+v", m.Snapshot().Tally)
	}
	m, saved := newShared(t, "1 4 2 5")
	before := saved.SharedGames()[0]
	_ = m.Play(fromX, 4, 2)
	if now := reopenShared(t, saved, before).Snapshot(); !now.Over || now.Tally.Wins != 1 {
		t.Errorf("with only the result written: %v, %+v", now.Record, now.Tally)
	}
}
