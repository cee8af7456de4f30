package match

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
)

const (
	pause      = 500 * time.Millisecond
	againstCPU = "board: 3x3\no: cpu impossible\nticket: T\nmoves: "
	twoPlayers = "board: 3x3\nticket: T\nmoves: "
)

func start(storage storage.Storage) *Match {
	m := New(Options{
		Store: store.Open(storage, func() {}), Delay: pause, Observe: func(Snapshot) {},
		CPU: CPUOptions{Random: rand.New(rand.NewPCG(1, 1))},
	})
	m.Resume()
	return m
}

// fixture is a match on a fake clock.
type fixture struct {
	*Match
	t       *testing.T
	storage storage.Memory
}

func playing(t *testing.T, saved string, test func(f *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t}
		_ = f.storage.Write("current.ttt", []byte(saved))
		f.Match = start(&f.storage)
		defer func() { f.Close() }()
		test(f)
	})
}

func (f *fixture) restart() {
	f.Close()
	f.Match = start(&f.storage)
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func (f *fixture) play(squares ...board3d.Cell) {
	f.t.Helper()
	for _, square := range squares {
		if err := f.Play(square - 1); err != nil {
			f.t.Fatal(err)
		}
	}
}

func (f *fixture) expect(moves string, scored bool) {
	f.t.Helper()
	if s := f.Snapshot(); board3d.FormatMoves(s.Record.Moves) != moves || s.Scored != scored {
		f.t.Fatalf("want %s, scored %v; got scored %v and\n%v", moves, scored, s.Scored, s.Record)
	}
}

func (f *fixture) kept() []store.Kept { return f.options.Store.Kept() }

func TestTheCPUMovesAfterItsPauseAndOnlyWhileRunning(t *testing.T) {
	playing(t, againstCPU, func(f *fixture) {
		f.play(1)
		if err := f.Play(1); !errors.Is(err, ErrNotYourTurn) {
			t.Errorf("a second move: %v", err)
		}
		pass(pause - time.Millisecond)
		f.expect("1", true)
		pass(time.Millisecond)
		f.expect("1 5", true)
		f.play(2)
		f.Pause()
		pass(time.Hour)
		f.expect("1 5 2", true)
		f.restart()
		pass(pause)
		f.expect("1 5 2 3", true)
	})
}

func TestAStaleMoveIsDropped(t *testing.T) {
	playing(t, againstCPU+"1 5 2", func(f *fixture) {
		stopped, stop := context.WithCancel(context.Background())
		stop()
		f.Undo()
		f.play(4)                // the CPU is to move again, after as many moves
		f.recordMove(stopped, 2) // chosen just before it was cancelled
		pass(pause)
		f.expect("1 5 4 7", false)
	})
}

func TestSnapshotsComeInOrder(t *testing.T) {
	playing(t, againstCPU, func(f *fixture) {
		var events []Event
		f.options.Observe = func(s Snapshot) { events = append(events, s.Event) }
		f.play(1)
		pass(pause)
		f.UseHelp()
		f.Undo()
		f.Redo()
		f.Resign()
		f.PlayAgain()
		if want := []Event{Moved, Moved, Updated, Stepped, Stepped, Resigned, Began}; !slices.Equal(events, want) {
			t.Errorf("events %v", events)
		}
	})
}

func TestWhateverReplacesAGameKeepsIt(t *testing.T) {
	other := game.Record{Setup: game.DefaultSetup(), Moves: []board3d.Cell{13}}
	for _, replace := range []func(*Match){
		func(m *Match) { m.Start(game.DefaultSetup()) }, (*Match).PlayAgain, func(m *Match) { m.Open(other) },
	} {
		playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
			names := game.Names{X: "Zoë", O: "Al"}
			f.Rename(names)
			replace(f.Match)
			f.Rename(game.Names{X: "Bo", O: "Di"})
			f.restart()
			id := f.kept()[0].ID
			if !f.Continue(id) || f.Continue(id) {
				t.Fatal("a kept game can be continued once")
			}
			f.play(3)
			if s := f.Snapshot(); s.Tally.Wins != 1 || s.Names != names {
				t.Errorf("tally %+v for %v", s.Tally, s.Names)
			}
		})
	}
}

func TestOnlyTheAnnouncedGameIsDropped(t *testing.T) {
	playing(t, twoPlayers+"5", func(f *fixture) {
		for range MostKept {
			if f.Snapshot().WouldDrop != nil {
				t.Fatalf("a warning with %d kept", len(f.kept()))
			}
			f.Start(f.Snapshot().Record.Setup)
			f.play(1)
		}
		if oldest := f.Snapshot().WouldDrop; oldest == nil || oldest.Game.Ticket != "T" {
			t.Fatalf("announced %v", oldest)
		}
		f.PlayAgain()
		f.restart()
		if len(f.kept()) != MostKept || f.kept()[MostKept-1].Game.Ticket == "T" || f.Snapshot().WouldDrop != nil {
			t.Errorf("%d kept, and the empty game would drop %v", len(f.kept()), f.Snapshot().WouldDrop)
		}
	})
}

func TestHelpOnACopyMakesTheOriginalPractice(t *testing.T) {
	for _, helped := range []bool{false, true} {
		playing(t, twoPlayers+"1 4", func(f *fixture) {
			f.Open(f.Snapshot().Record)
			f.play(2)
			f.restart()
			if f.expect("1 4 2", false); !f.Snapshot().AtStake {
				t.Error("no warning would be given")
			}
			if helped {
				f.UseHelp()
			}
			f.Continue(f.kept()[0].ID)
			f.expect("1 4", !helped)
		})
	}
}

func TestAScoredWinStaysScoredThroughUndoAndRedo(t *testing.T) {
	playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
		f.play(3)
		f.UseHelp() // reviewing a finished game is free
		f.Undo()
		f.expect("1 4 2 5", false)
		f.restart()
		f.Redo()
		f.expect("1 4 2 5 3", true)
		if scores := f.options.Store.Scores(); len(scores.Recent) != 1 || f.Snapshot().Tally.Wins != 1 {
			t.Errorf("scores %+v", scores)
		}
	})
}

func TestAPersonAsOIsScoredAndCanResign(t *testing.T) {
	playing(t, twoPlayers, func(f *fixture) {
		f.Start(game.Setup{Shape: board3d.Flat(), X: game.CPU(player.Easy), First: board3d.O})
		f.play(5)
		f.Resign()
		pass(pause)
		f.restart()
		f.expect("5", true)
		if s := f.Snapshot(); s.Winner != board3d.X || f.options.Store.Scores().Tally(s.Record.Setup.Pairing()).Losses != 1 || s.Tally.Wins != 1 {
			t.Errorf("winner %v, tally %+v", s.Winner, s.Tally)
		}
	})
}

func TestTwoCPUsPlayOnAndAreNeverScored(t *testing.T) {
	playing(t, "board: 3x3\nx: cpu hard\no: cpu easy\nticket: T\nmoves:", func(f *fixture) {
		if err := f.Play(0); !errors.Is(err, ErrNotYourTurn) {
			t.Errorf("a person's move: %v", err)
		}
		pass(time.Minute)
		f.PlayAgain()
		pass(time.Minute)
		if scores := f.options.Store.Scores(); len(scores.Tallies) > 0 || len(scores.Recent) != 2 {
			t.Errorf("scores %+v", scores)
		}
	})
}

func TestOnlyTheGameThatWasCopiedPaysForHelp(t *testing.T) {
	playing(t, twoPlayers+"5 1 9 3", func(f *fixture) {
		copied := f.Snapshot().Record
		f.Start(copied.Setup)
		f.play(5)
		f.Start(game.Setup{Shape: board3d.Flat(), O: game.CPU(player.Easy), First: board3d.X})
		f.play(5)
		f.Open(copied)
		f.UseHelp()
		for _, kept := range f.kept() {
			if kept.Game.Scored() != (len(kept.Game.Moves) == 1) {
				t.Errorf("kept:\n%v", kept.Game)
			}
		}
	})
}

func TestAGameThatTwoCopiesShareCountsOnceAndNeverAfterHelp(t *testing.T) {
	for helped, want := range map[bool]int{false: 1, true: 0} {
		playing(t, twoPlayers+"1 4 2 5", func(f *fixture) {
			other := start(&f.storage)
			other.Start(game.DefaultSetup())
			other.Close()
			if helped {
				f.UseHelp()
			}
			f.play(3)
			f.options.Store.Flush()
			for range 2 {
				if i := slices.IndexFunc(f.kept(), func(k store.Kept) bool { return len(k.Game.Moves) == 4 }); i >= 0 {
					f.Continue(f.kept()[i].ID)
					f.play(9, 6)
				}
				f.restart()
			}
			if tally := f.options.Store.Scores().Tally(game.Setup{Shape: board3d.Flat()}.Pairing()); tally.Wins+tally.Losses != want {
				t.Errorf("helped %v: %+v", helped, tally)
			}
		})
	}
}
