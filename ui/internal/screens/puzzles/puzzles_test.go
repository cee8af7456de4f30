package puzzles

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/uitest"
)

func open(w *uitest.Window, storage storage.Storage) Puzzles {
	return Puzzles{
		Host:   w.Host(),
		Store:  store.Open(storage, func() {}),
		Random: rand.New(rand.NewPCG(1, 1)),
		Share:  func(text string) { w.Nav.Tell("Shared", text) },
	}
}

func playRightly(w *uitest.Window) {
	attempt := w.Nav.Top().(*screen).saved.Attempt()
	c, _ := attempt.Solution(w.T.Context())
	w.Nav.Top().(*screen).choose(c)
	w.Pass(time.Second)
}

func TestAWrongMoveIsRefutedAndAHalfSolvedPuzzleIsResumed(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		storage := &storage.Memory{}
		open(w, storage).ShowList()
		w.Press("3×3×3")
		w.Expect("X to win in 1")
		playRightly(w)
		w.Press("Next puzzle")
		w.Expect("X to win in 2")
		board := w.Nav.Top().(*screen).saved.Game.Board()
		isHarmless := func(c board3d.Cell) bool { return len(board.ThreatsMade(c, board3d.X)) == 0 }
		wrong := slices.IndexFunc(board.Free(), isHarmless)
		w.Press(uitest.Square(board.Shape(), board.Free()[wrong].Number()))
		w.Pass(time.Second)
		w.Expect("Not that one", ": O, last move")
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
		progress := restarted.Store.Puzzles()
		if progress.Tried != 2 || progress.Solved != 2 || progress.FirstTry() != 1 || open(w, storage).Reopen() {
			t.Errorf("progress %+v, in hand %v", progress, restarted.Store.Attempts())
		}
	})
}

func TestNextPuzzleAfterTheDailyOneResumesThatBoards(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		p := open(w, &storage.Memory{})
		p.ShowDaily()
		w.Settle()
		daily := w.Nav.Top().(*screen)
		p.Store.AddPuzzleResult(puzzle.PuzzleResult{Track: daily.track(), Clean: true})
		p.showNew(daily.track())
		w.Settle()
		playRightly(w)
		daily.next()
		w.Settle()
		w.Expect("Well done!")
	})
}

func solve(w *uitest.Window) {
	for w.Settle(); w.Nav.Top().(*screen).stage != solved; {
		playRightly(w)
	}
}

func TestTheDailyPuzzleKeepsAStreakToShare(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		storage := &storage.Memory{}
		p := open(w, storage)
		p.ShowDaily()
		solve(w)
		w.Pass(24*time.Hour + time.Minute)
		w.Press("Hint")
		solve(w)
		w.Expect("2 days running")
		open(w, storage).ShowList()
		w.Press("Share today's result")
		w.Expect("puzzle of 2 Jan 2000: solved after 1 slip or hint. That makes 2 days running.")
	})
}

func TestAMissedBlockComesBackAndAWrongDefenceIsPunished(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		storage := &storage.Memory{}
		saved := store.Open(storage, func() {})
		for day, moves := range []string{"5 1 9 2 4 3", "1 5 2 3 4 7"} {
			record, _ := game.Parse([]byte("board: 3x3\no: cpu\nmoves: " + moves))
			record.ID = game.NewID()
			record.When = time.Now().AddDate(0, 0, day)
			record.People.X = saved.Player().Person()
			saved.Begin(record, "")
		}
		saved.Flush()
		open(w, storage).ShowList()
		w.Press("From your games", uitest.Square(board3d.Flat(), 9))
		w.Pass(time.Second)
		w.Expect("O finishes a line first", "row 3, column 1: O, last move, in the winning line")
		w.Press(uitest.Square(board3d.Flat(), 9)) // the board is not frozen
		w.Expect("Stop O from winning", "O is about to win")
		solve(w)
		w.Press("Next puzzle")
		solve(w)
		open(w, storage).ShowList()
		w.Expect("no From your games")
	})
}

func TestPastMidnightTheDailyPuzzleIsTheNewDays(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		p := open(w, &storage.Memory{})
		expectToday := func(want bool) {
			t.Helper()
			if date := w.Nav.Top().(*screen).saved.Daily; (date == words.Today()) != want {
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
		w.Expect("Well done!")
	})
}

func TestAPuzzleGivesWayWhenSomebodyElsePlays(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		p := open(w, &storage.Memory{})
		saved := p.Store.(*store.Store)
		p.ShowDaily()
		solve(w)
		p.FollowPlayer()
		w.Expect("Solved!")

		saved.SetPlayer(saved.AddPlayer("Leo", 1).ID)
		p.FollowPlayer()
		w.Expect("Today's puzzle", "no Solved")
	})
}

func TestADailyPuzzleKeepsItsSlipsAndThenStaysSolved(t *testing.T) {
	uitest.Alone(t, func(w *uitest.Window) {
		p := open(w, &storage.Memory{})
		p.ShowDaily()
		w.Settle()
		board := w.Nav.Top().(*screen).saved.Game.Board()
		isHarmless := func(c board3d.Cell) bool { return len(board.ThreatsMade(c, board3d.X)) == 0 }
		w.Nav.Top().(*screen).choose(board.Free()[slices.IndexFunc(board.Free(), isHarmless)])
		w.Pass(time.Second)
		w.Press("Try again", "Hint", "Hint")

		p.showNew(puzzle.Tracks()[0])
		w.Settle()
		p.ShowDaily()
		w.Press("Hint") // it is still the same star
		solve(w)
		p.ShowList()
		p.ShowDaily()
		w.Settle()
		w.Expect("Solved!", "in the winning line")
		w.Press("Share")
		w.Expect("solved after 2 slips or hints")
		if solved := p.Store.Puzzles().Solved; solved != 1 {
			t.Errorf("%d puzzles are solved", solved)
		}
	})
}
