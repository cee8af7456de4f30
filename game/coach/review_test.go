package coach

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

func reviewOf(t testing.TB, k *Knowledge, text string) Report {
	record, err := game.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	report, err := k.Review(t.Context(), record, func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTheDecisiveMove(t *testing.T) {
	for _, c := range []struct {
		game              string
		decisive, opening int
		kind              Kind
		flag              Flag
		better            int // 0 for any
	}{
		{"board: 3x3x3\nfirst: o\nmoves: 14 2 1 5 27", 4, 2, BlockMissed, FlagMissedBlock, 27},
		{"board: 3x3x3\nmoves: 1 5 2 3 7 4 27 6", 7, 0, BlockMissed, FlagMissedBlock, 6},
		{"board: 3x3x3\nmoves: 14 1 2 26 5 8 23", 2, 2, LostAlready, NoFlag, 14},
		{"board: 3x3\nmoves: 1 2 5 9 4 7 6", 2, 2, ForcedWinAllowed, FlagMistake, 5},
		{"board: 3x3\nmoves: 1 4 2 5 9 6", 5, 0, WinMissed, FlagMissedWin, 3},
		{"board: 3x3\nmoves: 1 5 9 3 7 4 8", 4, 0, ForkAllowed, FlagMistake, 0},
		{"format: 2\nboard: 3x3\nmoves: 1 5 9\nresigned: o", 2, 0, ResignedEarly, NoFlag, 0},
		{"format: 2\nboard: 3x3\nmoves: 1\nresigned: o", 0, 0, Unremarkable, NoFlag, 0},
		{"board: 3x3\nmoves: 1 2 3 5 4 6 8 7 9", 0, 0, Unremarkable, NoFlag, 0},
	} {
		r := reviewOf(t, new(Knowledge), c.game)
		got := r.Remarks[r.Decisive]
		if r.Decisive != c.decisive || r.Opening != c.opening || got.Kind != c.kind || got.Flag != c.flag ||
			(c.better > 0 && got.Better.Move.Number() != c.better) {
			t.Errorf("%q: move %d, lost from %d: %+v", c.game, r.Decisive, r.Opening, got)
		}
	}
	r := reviewOf(t, new(Knowledge), "board: 4x4x4\nmoves: 53 49 41 38 42 43 4 1 22 33 48 17")
	if got := r.Remarks[7]; r.Decisive != 7 || got.Kind != ForcedWinAllowed || got.Flag == NoFlag {
		t.Errorf("4x4x4: move %d, and of move 7 %+v", r.Decisive, got)
	}
}

func TestReviewsAgreeWithMinimax(t *testing.T) {
	for shape, from := range map[*board3d.Shape]int{board3d.Flat(): 1, board3d.Cube(): 5} {
		truth := minimax{}
		mistakes := 0
		for seed := range uint64(60 / from) {
			r := reviewOf(t, new(Knowledge), gameOf(t, shape, player.Easy, 99, seed).String())
			for i := from; i < len(r.Steps); i++ {
				before, step, remark := &r.Steps[i-1].Board, &r.Steps[i], r.Remarks[i]
				if want := truth.value(&step.Board); step.Value != want {
					t.Fatalf("%v, seed %d, move %d: %+v, want %+v", shape, seed, i, step.Value, want)
				}
				was := truth.value(before).Verdict
				is := truth.move(before, step.Board.Last()).Verdict
				var right bool
				if was == is {
					// A missed win or block is flagged even if it does not change the result.
					right = remark.Flag != FlagMistake && remark.Flag != FlagDoubtful
				} else {
					mistakes++
					right = remark.Flag != NoFlag && remark.Flag != FlagDoubtful &&
						remark.Played.Verdict == is && remark.Better.Verdict == was &&
						truth.move(before, remark.Better.Move).Verdict == was
				}
				if !right {
					t.Fatalf("%v, seed %d, move %d turns a %v into a %v: %+v", shape, seed, i, was, is, remark)
				}
			}
		}
		if mistakes == 0 {
			t.Errorf("%v: no game had a mistake", shape)
		}
	}
}

// lostGame plays two of the middle levels against each other until one wins.
func lostGame(t testing.TB, shape *board3d.Shape, seed uint64) game.Record {
	levels := []player.Level{
		player.Moderate, player.Hard, player.Sharp, player.Crafty, player.Expert, player.Master, player.Champion,
	}
	for random := seeded(seed); ; {
		record := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}
		cpus := map[board3d.Square]*player.CPUPlayer{}
		for _, mark := range []board3d.Square{board3d.X, board3d.O} {
			cpus[mark] = player.NewCPU(mark, levels[random.IntN(len(levels))], engine.Limits{}, random)
		}
		b := record.Board()
		for !b.Over() && b.Played() < 80 {
			c, _ := cpus[b.Turn()].Move(t.Context(), b)
			record.Moves, b = append(record.Moves, c), b.After(c)
		}
		if b.Winner() != board3d.Blank {
			return record
		}
	}
}

// checkDecisive replays the reason for a game's decisive move on the Board, and returns what is untrue in it.
func checkDecisive(t testing.TB, record game.Record) (kind Kind, untrue string) {
	k := new(Knowledge)
	r := reviewOf(t, k, record.String())
	winner, _ := record.Result()
	if r.Decisive == 0 || r.Steps[r.Decisive].Board.Turn() != winner {
		return kind, "the loser has no decisive move"
	}
	remark, before, after := r.Remarks[r.Decisive], r.Steps[r.Decisive-1].Board, r.Steps[r.Decisive].Board
	wins := func(mark board3d.Square, b board3d.Board, first board3d.Cell, moves int) bool {
		b = b.After(first)
		if moves <= 3 && b.Shape().Cells() <= 64 && b.Shape().Rules().Plain() && !b.Over() {
			for _, reply := range b.Legal() {
				if next := b.After(reply); next.Over() || !plainWin(&next, moves-1) {
					return false
				}
			}
		}
		line := k.Line(t.Context(), b)
		for _, c := range line {
			b = b.After(c)
		}
		return b.Winner() == mark && len(line) < 2*moves
	}
	if remark.Kind == LostAlready {
		if r.Decisive > 2 || !wins(winner, after, k.Best(after).Move, remark.Played.Moves()) {
			return remark.Kind, "the opening does not win"
		}
		return remark.Kind, ""
	}
	if remark.Flag == NoFlag || before.Check(remark.Better.Move) != nil || remark.Better.Move == after.Last() {
		return remark.Kind, "it has no flag or no better move"
	}
	instead, replied := before.After(remark.Better.Move), after
	if remark.Reply != board3d.NoCell {
		replied = after.After(remark.Reply)
	}
	var holds bool
	switch remark.Kind {
	case WinMissed:
		holds = instead.Winner() == winner.Other()
	case BlockMissed:
		holds = replied.Winner() == winner && slices.Equal(before.Threats(winner), []board3d.Cell{remark.Better.Move})
	case PlayedBeneath:
		holds = replied.Winner() == winner && before.Check(remark.Reply) != nil && len(instead.Threats(winner)) == 0
	case ForkAllowed:
		holds = len(replied.Threats(winner)) > 1 && len(replied.Threats(winner.Other())) == 0 &&
			(instead.Over() || !plainWin(&instead, 2))
	case ForcedWinAllowed:
		holds = wins(winner, after, remark.Reply, remark.Played.Moves()) && remark.Better.Better(remark.Played)
	case ForcedWinMissed:
		holds = wins(winner.Other(), before, remark.Better.Move, remark.Better.Moves())
	case LinesGiven:
		holds = replied.Lead(winner) > before.Lead(winner)
	}
	if !holds {
		return remark.Kind, fmt.Sprintf("move %d: %+v", r.Decisive, remark)
	}
	return remark.Kind, ""
}

// reviewedBoards says how many lost games the test and the benchmark review on each board.
var reviewedBoards = []struct {
	spec                board3d.Spec
	tested, benchmarked uint64
}{
	{board3d.Cube().Spec(), 200, 200},
	{board3d.Qubic().Spec(), 2, 200},
	{board3d.Gomoku().Spec(), 1, 200},
	{board3d.DropFour().Spec(), 1, 30},
	{board3d.FourInARow().Spec(), 1, 30},
	{board3d.Spec{Width: 4, Height: 3}, 10, 30},
	{board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{Gravity: true}}, 30, 30},
	{board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{MostLines: true}}, 1, 30},
	{board3d.Spec{Width: 4, Cube: true, Rules: board3d.Rules{Gravity: true, MostLines: true}}, 0, 30},
}

func shapeOf(t testing.TB, spec board3d.Spec) *board3d.Shape {
	t.Helper()
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

func TestALostGameHasADecisiveMoveWithATrueReason(t *testing.T) {
	for _, board := range reviewedBoards {
		for seed := range board.tested {
			record := lostGame(t, shapeOf(t, board.spec), seed)
			if _, untrue := checkDecisive(t, record); untrue != "" {
				t.Errorf("%v%s", record, untrue)
			}
		}
	}
}

func TestAReasonHoldsWhenItsProofComesFromAnotherPosition(t *testing.T) {
	for name, text := range map[string]string{
		"every move is refuted, one by one": "board: 4x4x4\nmoves: 8 4 34 38 35 43 10 26 " +
			"55 52 27 39 13 22 58 64 1 56 5 60",
		"the winner played a slower win": "board: 15x15\nmoves: 158 144 128 145 113 143 142 95 " +
			"126 110 156 114 155 157 127 129 141 169 99",
		"the same under gravity": "format: 2\nboard: 4x4x4\ngravity: yes\nmoves: 52 49 61 64 58 55 39 42 26 " +
			"59 54 43 50 62 27 38 22 23 56 46 34 18 51 33 48 " +
			"17 1 30 14 40 10 6 7 53 11 37 21 5 45 63 29 13 47 24 8 35 36 20 19 3",
	} {
		record, err := game.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if _, untrue := checkDecisive(t, record); untrue != "" {
			t.Errorf("%s: %s", name, untrue)
		}
	}
}

// BenchmarkLostGames checks the reasons in many games of each board, which takes minutes.
func BenchmarkLostGames(b *testing.B) {
	for _, board := range reviewedBoards {
		shape := shapeOf(b, board.spec)
		b.Run(shape.String(), func(b *testing.B) {
			for b.Loop() {
				kinds := map[Kind]int{}
				for seed := range board.benchmarked {
					record := lostGame(b, shape, seed)
					kind, untrue := checkDecisive(b, record)
					kinds[kind]++
					if untrue != "" {
						b.Errorf("%v%s", record, untrue)
					}
				}
				b.Log("decisive moves by kind:", kinds)
			}
		})
	}
}

func BenchmarkReview30MovesOn4x4x4(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for seed, games := uint64(1000), 0; games < 10; seed++ {
			if record := lostGame(b, board3d.Qubic(), seed); len(record.Moves) >= 30 && len(record.Moves) <= 34 {
				start := time.Now()
				reviewOf(b, new(Knowledge), record.String())
				slowest, games = max(slowest, time.Since(start)), games+1
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
}
