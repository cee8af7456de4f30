package puzzles

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/words"
)

func open(w *uitest.Window, storage store.Storage) Puzzles {
	return Puzzles{w.Host(), store.Open(storage, func() {}), rand.New(rand.NewPCG(1, 1))}
}

func playRightly(w *uitest.Window) {
	attempt := w.Nav.Top().(*screen).solving.Attempt()
	c, _ := attempt.Solution(w.T.Context())
	w.Nav.Top().(*screen).play(c)
	w.Pass(time.Second)
}

func TestAWrongMoveIsRefutedAndAHalfSolvedPuzzleIsResumed(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		storage := &store.Memory{}
		open(w, storage).ShowList()
		w.Press("3×3×3")
		w.Expect("X to win in 2")
		board := w.Nav.Top().(*screen).solving.Game.Board()
		wrong := slices.IndexFunc(board.Free(), func(c board3d.Cell) bool { return len(board.ThreatsMade(c, board3d.X)) == 0 })
		w.Press(uitest.Square(board.Shape(), board.Free()[wrong].Number()))
		w.Pass(time.Second)
		w.DoubleTap("Try again")
		w.Expect("Find the first move")
		playRightly(w)
		before := w.Text()

		restarted := open(w, storage)
		if !restarted.Reopen() || w.Text() != before {
			t.Fatalf("after a restart:\n%s", w.Text())
		}
		playRightly(w)
		w.Expect("Solved!")
		if progress := restarted.Store.Puzzles(); progress.Tried != 1 || progress.Solved != 0 || open(w, storage).Reopen() {
			t.Errorf("progress %+v, in hand %v", progress, restarted.Store.Attempts())
		}
	})
}

func TestNextPuzzleAfterTheDailyOneResumesThatBoards(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		p := open(w, &store.Memory{})
		p.ShowDaily()
		w.Settle()
		daily := w.Nav.Top().(*screen)
		p.showNext(daily.track())
		w.Settle()
		playRightly(w)
		daily.next()
		w.Settle()
		w.Expect("Right. O has replied")
	})
}

func TestPastMidnightTheDailyPuzzleIsTheNewDays(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		p := open(w, &store.Memory{})
		expectToday := func(want bool) {
			t.Helper()
			if date := w.Nav.Top().(*screen).solving.Daily; (date == words.Today()) != want {
				t.Fatalf("on %s the puzzle is that of %s", words.Today(), date)
			}
		}
		p.ShowList()
		w.Pass(24 * time.Hour)
		w.Press("Today's puzzle")
		expectToday(true)
		w.Pass(24*time.Hour + time.Minute)
		expectToday(true)

		playRightly(w) // one that has been begun is not snatched away
		w.Pass(24 * time.Hour)
		expectToday(false)
		p.ShowDaily()
		w.Settle()
		p.ShowList()
		w.Press("Puzzle of")
		w.Expect("Right. O has replied")
	})
}
