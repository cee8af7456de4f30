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
	againstCPU = "board: 3x3\no: cpu impossible\nmoves: "
	twoPlayers = "board: 3x3\nmoves: "
	firstID    = "FIRST" // of the game that a test begins with
)

var twoPeople = game.Setup{Shape: board3d.Flat(), First: board3d.X}

func guests(x, o string) game.People {
	return game.People{X: game.Person{Name: x}, O: game.Person{Name: o}}
}

// firstGame returns the game in a game file, as it would be if it had been played for the score.
func firstGame(t *testing.T, file string) game.Record {
	t.Helper()
	parsed, err := game.Parse([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	record := game.NewRecord(parsed.Setup, game.People{})
	record.ID = firstID
	record.Moves = parsed.Moves
	return record
}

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

func playing(t *testing.T, file string, test func(f *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t}
		saved, record := store.Open(&f.storage, func() {}), firstGame(t, file)
		if record.Setup.AgainstCPU() {
			record.People = record.Setup.Solo(saved.Player().Person())
		}
		saved.Begin(record, "")
		saved.Flush()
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
	if s := f.Snapshot(); board3d.FormatMoves(s.Record.Moves) != moves || s.Record.Scored() != scored {
		f.t.Fatalf("want %s, scored %v; got scored %v and\n%v", moves, scored, s.Record.Scored(), s.Record)
	}
}

func (f *fixture) unfinished() []game.Summary { return f.options.Store.Unfinished(store.Filter{}) }
func (f *fixture) finished() []game.Summary   { return f.options.Store.Finished(store.Filter{}) }

func (f *fixture) continueFirstGame() {
	f.t.Helper()
	if err := f.Continue(firstID); err != nil {
		f.t.Fatal(err)
	}
}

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

func TestAPersonAsOIsScoredAndCanResign(t *testing.T) {
	playing(t, twoPlayers, func(f *fixture) {
		setup := game.Setup{Shape: board3d.Flat(), X: game.CPU(player.Easy), First: board3d.O}
		f.Start(setup, setup.Solo(f.options.Store.Player().Person()))
		f.play(5)
		f.Resign()
		pass(pause)
		f.restart()
		f.expect("5", true)
		s, tallies := f.Snapshot(), f.options.Store.Tallies(store.Filter{})
		if s.Winner != board3d.X || s.Wins(board3d.X) != 1 || tallies[0].Losses != 1 {
			t.Errorf("winner %v, score %+v, tallies %+v", s.Winner, s.Score, tallies)
		}
	})
}

func TestTwoCPUsPlayOnAndAreNeverScored(t *testing.T) {
	playing(t, "board: 3x3\nx: cpu hard\no: cpu easy\nmoves:", func(f *fixture) {
		if err := f.Play(0); !errors.Is(err, ErrNotYourTurn) {
			t.Errorf("a person's move: %v", err)
		}
		pass(time.Minute)
		f.PlayAgain()
		pass(time.Minute)
		if tallies := f.options.Store.Tallies(store.Filter{}); len(tallies) > 0 || len(f.finished()) != 2 {
			t.Errorf("tallies %+v from %d games", tallies, len(f.finished()))
		}
	})
}
