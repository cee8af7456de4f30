package puzzle

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/internal/gametest"
	"tictactoe3d/player/engine"
)

// solveAgainstEveryDefence follows the solution, and every reply to it.
func solveAgainstEveryDefence(t *testing.T, a Attempt) {
	if a.Left < 1 || a.Board.Over() {
		t.Fatalf("%v: the moves have run out", a.Puzzle.Game)
	}
	if len(a.Board.Threats(board3d.X)) > 0 {
		return
	}
	c, err := a.Solution(t.Context())
	if err != nil {
		t.Fatalf("%v: %v", a.Puzzle.Game, err)
	}
	after := a.Board.After(c)
	threats := after.Threats(board3d.X)
	answer, err := a.Judge(t.Context(), c)
	if err != nil || answer.Failure != NoFailure || (a.Puzzle.ByThreats && len(threats) == 0) {
		t.Fatalf("%v: square %d is refused: %v %v", a.Puzzle.Game, c.Number(), answer.Failure, err)
	}
	for _, reply := range after.Legal() {
		next := Attempt{a.Puzzle, after.After(reply), a.Left - 1}
		if len(threats) == 0 || reply == threats[0] || next.Board.Over() ||
			next.Board.Completes(threats[0], board3d.X) == nil {
			solveAgainstEveryDefence(t, next)
		}
	}
}

func TestSeededPuzzlesWinAgainstEveryDefence(t *testing.T) {
	for seed := range 200 {
		track := Tracks()[seed%3]
		moves := track.Shortest + seed/3%(track.Longest-track.Shortest+1)
		puzzle, err := Compose(t.Context(), track.Shape, moves, gametest.Seeded(uint64(seed)))
		if err != nil {
			t.Fatal(err)
		}
		a := puzzle.Start()
		if a.Board.Turn() != board3d.X || puzzle.ByThreats != (track.Shape.Levels() == 1 || moves > 4) {
			t.Fatalf("seed %d: %+v", seed, puzzle)
		}
		if !puzzle.ByThreats && gametest.Wins(&a.Board, moves-1) {
			t.Fatalf("seed %d: there is a shorter win", seed)
		}
		solveAgainstEveryDefence(t, a)
	}
}

func TestPuzzlesWithGravityWinAgainstEveryDefence(t *testing.T) {
	for _, shape := range []*board3d.Shape{board3d.FourInARow(), board3d.DropFour()} {
		for moves := 2; moves <= 3; moves++ {
			puzzle, err := Compose(t.Context(), shape, moves, gametest.Seeded(uint64(moves)))
			if err != nil {
				t.Fatal(err)
			}
			a := puzzle.Start()
			if gametest.Wins(&a.Board, moves-1) {
				t.Errorf("there is a shorter win than %d in\n%v", moves, puzzle.Game)
			}
			solveAgainstEveryDefence(t, a)
		}
	}
}

func TestEveryMoveThatWinsInTimeIsAcceptedAndResisted(t *testing.T) {
	for seed := range uint64(6) {
		puzzle, err := Compose(t.Context(), Tracks()[seed%2].Shape, 3, gametest.Seeded(seed))
		if err != nil {
			t.Fatal(err)
		}
		a := puzzle.Start()
		for _, c := range a.Board.Free() {
			answer, err := a.Judge(t.Context(), c)
			right := gametest.WinsBy(&a.Board, c, 3)
			// Either way the reply is the best: it refutes, or leaves both moves needed.
			badReply := (!answer.Board.Over() && gametest.Wins(&answer.Board, 2) != right) ||
				(right && gametest.Wins(&answer.Board, 1))
			if err != nil || (answer.Failure == NoFailure) != right || badReply {
				t.Errorf("seed %d, square %d: right is %v, but %v, %v", seed, c.Number(), right, answer.Failure, err)
			}
		}
	}
}

func TestAQuietMoveFailsAPuzzleOfThreats(t *testing.T) {
	puzzle, err := Compose(t.Context(), Tracks()[2].Shape, 3, gametest.Seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	a := puzzle.Start()
	answer, err := a.Judge(t.Context(), 0)
	if err != nil || answer.Failure == NoFailure || answer.Board.Played() != a.Board.Played()+2 {
		t.Errorf("%v, %v", answer.Failure, err)
	}
}

func TestTheDailyPuzzleDependsOnTheDateAlone(t *testing.T) {
	daily := func(day, hour int, zone *time.Location) string {
		puzzle, err := Daily(t.Context(), time.Date(2027, 1, day, hour, 0, 0, 0, zone))
		if err != nil {
			t.Fatal(err)
		}
		return puzzle.Game.String()
	}
	for day := 1; day <= 7; day++ {
		today := daily(day, 0, time.UTC)
		if today != daily(day, 23, time.FixedZone("west", -9*3600)) || today == daily(day+7, 0, time.UTC) {
			t.Errorf("day %d: %s", day, today)
		}
	}
}

func TestDifficultyFollowsResults(t *testing.T) {
	var p Progress
	track, lengths := Tracks()[0], ""
	for _, result := range "++++++++---" {
		p = p.With(PuzzleResult{Track: track, Clean: result == '+'})
		lengths += fmt.Sprint(p.Moves(track))
	}
	if lengths != "23344444322" || p.Moves(Tracks()[1]) != 2 || p.Solved != 8 || p.Tried != 11 {
		t.Errorf("lengths %s, progress %+v", lengths, p)
	}
}

func TestPuzzlesBeginAtOneMoveAndEveryThirdIsADefence(t *testing.T) {
	var p Progress
	tasks := ""
	for range 9 {
		moves, defend := p.Next(Tracks()[1])
		tasks += fmt.Sprint(map[bool]string{true: "d", false: "w"}[defend], moves, " ")
		p = p.With(PuzzleResult{Track: Tracks()[1], Clean: true, Defend: defend})
	}
	if moves, _ := p.Next(Tracks()[3]); tasks != "w1 w2 d2 w3 w3 d2 w4 w4 d2 " || moves != 1 {
		t.Errorf("tasks %s, and with gravity %d", tasks, moves)
	}
}

func TestADefenceIsTheOnlyOneAndAnyOtherMoveIsPunished(t *testing.T) {
	longer := 0
	for i, track := range Tracks()[:3] {
		for moves := 1; moves <= 2; moves++ {
			puzzle, err := ComposeDefence(t.Context(), track.Shape, moves, gametest.Seeded(uint64(i)))
			if err != nil {
				t.Fatal(err)
			}
			a, right := puzzle.Begin("").Attempt(), 0
			solution, _ := a.Solution(t.Context())
			for n, c := range a.Board.Legal() {
				if after := a.Board.After(c); !gametest.Wins(&after, puzzle.Moves) {
					right++
				}
				if n > 3 && c != solution {
					continue
				}
				answer, err := a.Judge(t.Context(), c)
				beaten := answer.Board.Winner() == board3d.O
				if err != nil || answer.Solved() != (c == solution) || beaten == (c == solution) {
					t.Errorf("%vsquare %d: %+v, %v", puzzle.Game, c.Number(), answer.Replies, err)
				}
			}
			longer += puzzle.Moves - 1
			if right != 1 || a.Board.Turn() != board3d.X {
				t.Errorf("%vhas %d defences", puzzle.Game, right)
			}
		}
	}
	if longer == 0 {
		t.Error("every defence is a plain block")
	}
}

func TestASlowerWinIsRightAndSaidToBeSlower(t *testing.T) {
	slower := 0
	for seed := range uint64(4) {
		puzzle, _ := Compose(t.Context(), board3d.Qubic(), 5, gametest.Seeded(seed))
		a := puzzle.Start()
		quiet := func(c board3d.Cell) bool { return a.Board.ThreatsMade(c, board3d.X) == nil }
		for _, c := range slices.DeleteFunc(a.Board.Free(), quiet) {
			answer, _ := a.Judge(t.Context(), c)
			if answer.Slower != (answer.Failure == NoFailure && answer.Left > 4) {
				t.Errorf("seed %d, square %d: %d moves left, slower %v", seed, c.Number(), answer.Left, answer.Slower)
			} else if answer.Slower {
				slower++
			}
		}
	}
	if slower == 0 {
		t.Error("no move was slower")
	}
}

func TestTheStreakCountsDaysRunning(t *testing.T) {
	var p Progress
	streaks := ""
	for _, date := range []string{"2026-12-30", "2026-12-31", "2027-01-01", "2027-01-01", "2027-01-03"} {
		p = p.With(PuzzleResult{Daily: date})
		streaks += fmt.Sprint(p.DaysRunning(date))
	}
	if streaks != "12331" || p.DaysRunning("2027-01-04") != 1 || p.DaysRunning("2027-01-05") != 0 {
		t.Errorf("streaks %s, progress %+v", streaks, p)
	}
}

func TestTodaysPuzzleCountsThoughTheClockWasOnceAYearAhead(t *testing.T) {
	var p Progress
	for _, date := range []string{"2026-12-29", "2027-12-29", "2026-12-30"} {
		p = p.With(PuzzleResult{Daily: date})
	}
	if !p.SolvedDaily("2026-12-30") || p.DaysRunning("2026-12-30") != 2 {
		t.Errorf("progress %+v", p)
	}
}

func TestProgressOnTwoDevicesMergesOnce(t *testing.T) {
	here := Progress{Solved: 3, Tried: 4, Dailies: map[string]int{"2027-01-01": 1}, Mended: []string{"a"}}
	there := Progress{Solved: 2, Tried: 9, Dailies: map[string]int{"2027-01-02": 0}, Mended: []string{"a", "b"}}
	merged := here.Merged(there).Merged(there)
	if merged.Solved != 3 || merged.Tried != 9 || merged.DaysRunning("2027-01-02") != 2 || len(merged.Mended) != 2 {
		t.Errorf("got %+v", merged)
	}
	if len(here.Dailies) != 1 {
		t.Errorf("merging changed the original: %+v", here)
	}
}

func TestAPersonsMissedWinsAndBlocksComeBackUntilSolved(t *testing.T) {
	var games []game.Record
	for _, c := range []struct {
		moves string
		mine  board3d.Square
	}{
		{"1 4 2 5 9 6", board3d.X},                  // a win is missed
		{"1 4 2 5 9 6", board3d.X},                  // and the same one again
		{"1 4 2 9 3", board3d.O},                    // a block is missed
		{"1 2 4 3 9 7\nset-up-moves: 5", board3d.X}, // the miss was only set up
		{"1 4 2 8 3", board3d.X},                    // the other side misses a block
	} {
		record, _ := game.Parse([]byte("board: 3x3\nmoves: " + c.moves))
		record.People = record.People.With(c.mine, game.Person{PlayerID: "me"})
		games = append(games, record)
	}
	var p Progress
	got := ""
	for own := Own(p, "me", games); len(own) > 0 && len(got) < 99; own = Own(p, "me", games) {
		a := own[0].Attempt()
		c, _ := a.Solution(t.Context())
		got += fmt.Sprint(a.Board.Turn(), " ", a.Puzzle.Defend, " ", c.Number(), "; ")
		p = p.With(PuzzleResult{Own: own[0].Own})
	}
	if got != "X false 3; X true 3; " {
		t.Errorf("got %s", got)
	}
}

func BenchmarkSlowestPuzzle(b *testing.B) {
	for _, track := range Tracks() {
		b.Run(track.Key(), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for moves := track.Shortest; moves <= track.Longest; moves++ {
					for seed := range uint64(30) {
						start := time.Now()
						if _, err := Compose(b.Context(), track.Shape, moves, gametest.Seeded(seed)); err != nil {
							b.Fatal(err)
						}
						composed := time.Now()
						if _, err := ComposeDefence(b.Context(), track.Shape, 1+moves%2, gametest.Seeded(seed)); err != nil {
							b.Fatal(err)
						}
						slowest = max(slowest, composed.Sub(start), time.Since(composed))
					}
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
		})
	}
}

func TestALongPuzzleInDropFourHasNoShorterWin(t *testing.T) {
	for seed := range uint64(5) {
		made, err := Compose(t.Context(), board3d.DropFour(), 5, gametest.Seeded(seed))
		if err != nil {
			t.Fatal(err)
		}
		inTime, _ := engine.WinsWithin(t.Context(), made.Game.Board(), 5, judgeLimits)
		sooner, finished := engine.WinsWithin(t.Context(), made.Game.Board(), 4, judgeLimits)
		if made.ByThreats || !inTime || sooner || !finished {
			t.Errorf("%v is no win in exactly 5", made.Game)
		}
	}
}
