package coach

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
)

// plainWin reports by brute force, on the Board alone, whether the side to move
// wins within moves against every defence.
func plainWin(b *board3d.Board, moves int) bool {
	if len(b.Threats(b.Turn())) > 0 {
		return moves > 0
	}
	return moves > 1 && slices.ContainsFunc(b.Free(), func(c board3d.Cell) bool { return plainWinBy(b, c, moves) })
}

func plainWinBy(b *board3d.Board, c board3d.Cell, moves int) bool {
	if moves == 2 && len(b.ThreatsMade(c, b.Turn())) < 2 {
		return false
	}
	after := b.After(c)
	replies := slices.Concat(after.Threats(after.Turn()), after.Threats(b.Turn()), after.Free())
	return !after.Over() && !slices.ContainsFunc(replies, func(reply board3d.Cell) bool {
		next := after.After(reply)
		return next.Over() || !plainWin(&next, moves-1)
	})
}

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
	if answer, err := a.Play(t.Context(), c); err != nil || answer.Wrong != "" || (a.Puzzle.ByThreats && len(threats) == 0) {
		t.Fatalf("%v: square %d is refused: %s %v", a.Puzzle.Game, c.Number(), answer.Wrong, err)
	}
	for _, reply := range after.Free() {
		next := Attempt{a.Puzzle, after.After(reply), a.Left - 1}
		if len(threats) == 0 || reply == threats[0] || next.Board.Over() || next.Board.Completes(threats[0], board3d.X) == nil {
			solveAgainstEveryDefence(t, next)
		}
	}
}

func TestSeededPuzzlesWinAgainstEveryDefence(t *testing.T) {
	for seed := range 200 {
		track := Tracks()[seed%3]
		moves := track.Shortest + seed/3%(track.Longest-track.Shortest+1)
		puzzle, err := Compose(t.Context(), track.Shape, moves, seeded(uint64(seed)))
		if err != nil {
			t.Fatal(err)
		}
		a := puzzle.Start()
		if a.Board.Turn() != board3d.X || puzzle.ByThreats != (track.Shape.Levels() == 1 || moves > 4) {
			t.Fatalf("seed %d: %+v", seed, puzzle)
		}
		if !puzzle.ByThreats && plainWin(&a.Board, moves-1) {
			t.Fatalf("seed %d: there is a shorter win", seed)
		}
		solveAgainstEveryDefence(t, a)
	}
}

func TestEveryMoveThatWinsInTimeIsAcceptedAndResisted(t *testing.T) {
	for seed := range uint64(6) {
		puzzle, err := Compose(t.Context(), Tracks()[seed%2].Shape, 3, seeded(seed))
		if err != nil {
			t.Fatal(err)
		}
		a := puzzle.Start()
		for _, c := range a.Board.Free() {
			answer, err := a.Play(t.Context(), c)
			right := plainWinBy(&a.Board, c, 3)
			// Either way the reply is the best: it refutes, or leaves both moves needed.
			if err != nil || (answer.Wrong == "") != right || (!answer.Board.Over() && plainWin(&answer.Board, 2) != right) || plainWin(&answer.Board, 1) && right {
				t.Errorf("seed %d, square %d: right is %v, but %q, %v", seed, c.Number(), right, answer.Wrong, err)
			}
		}
	}
}

func TestAQuietMoveFailsAPuzzleOfThreats(t *testing.T) {
	puzzle, err := Compose(t.Context(), Tracks()[2].Shape, 3, seeded(1))
	if err != nil {
		t.Fatal(err)
	}
	a := puzzle.Start()
	if answer, err := a.Play(t.Context(), 0); err != nil || answer.Wrong == "" || answer.Board.Played() != a.Board.Played()+2 {
		t.Errorf("%q, %v", answer.Wrong, err)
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
		if today := daily(day, 0, time.UTC); today != daily(day, 23, time.FixedZone("west", -9*3600)) || today == daily(day+7, 0, time.UTC) {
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

func BenchmarkSlowestPuzzle(b *testing.B) {
	for _, track := range Tracks() {
		b.Run(track.Shape.Size(), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for moves := track.Shortest; moves <= track.Longest; moves++ {
					for seed := range uint64(30) {
						start := time.Now()
						if _, err := Compose(b.Context(), track.Shape, moves, seeded(seed)); err != nil {
							b.Fatal(err)
						}
						slowest = max(slowest, time.Since(start))
					}
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
		})
	}
}
