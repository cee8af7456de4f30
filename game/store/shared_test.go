package store

import (
	"strings"
	"testing"

	"tictactoe3d/game"
)

func sharedGame(t *testing.T, moves string) Shared {
	t.Helper()
	record, err := game.Parse([]byte("board: 3x3\nticket: T\nmoves: " + moves))
	if err != nil {
		t.Fatal(err)
	}
	return Shared{Game: record, Hosting: Hosting{SecretO: strings.Repeat("S", secretLength)}}
}

func TestSharedGamesUnderWayOutlastNewOnesAndARestart(t *testing.T) {
	storage := &Memory{}
	s := Open(storage, func() {})
	underWay := s.AddShared(sharedGame(t, "5"))
	s.AddShared(sharedGame(t, "1 4 2 5 3"))
	s.AddShared(sharedGame(t, "-"))
	newest := s.AddShared(sharedGame(t, "-"))
	s.SetCurrentShared(underWay.ID)
	s.ChangeShared(underWay.ID, func(kept *Shared) { kept.Names.O = "Zoë" })
	s.Flush()

	s = Open(storage, func() {})
	current, _ := s.CurrentShared()
	if all := s.SharedGames(); len(all) != 2 || all[0].ID != newest.ID || current.Names.O != "Zoë" || current.Hosting != underWay.Hosting {
		t.Errorf("got %+v, and %+v in hand", all, current)
	}
	s.ForgetShared(underWay.ID)
	if _, there := s.CurrentShared(); there {
		t.Error("a forgotten game is still in hand")
	}
	s.Flush()
}

func TestASharedGameWithAWeakSecretIsNotServed(t *testing.T) {
	storage := &Memory{}
	s := Open(storage, func() {})
	sound := s.AddShared(sharedGame(t, "1"))
	weak := sharedGame(t, "5")
	weak.Hosting.SecretO = "1234"
	s.AddShared(weak) // last, or this store would read it back and take the notice
	s.Flush()

	s = Open(storage, func() {})
	s.Flush()
	if all, notices := s.SharedGames(), s.TakeDamage(); len(all) != 1 || all[0].ID != sound.ID || len(notices) != 1 {
		t.Errorf("got %+v, and the notices %q", all, notices)
	}
}
