package review

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/internal/gametest"
	"tictactoe3d/player"
)

func parse(t testing.TB, text string) game.Record {
	record, err := game.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func reviewWithin(t testing.TB, k *coach.Knowledge, record game.Record, limits Limits) Report {
	report, err := Game(t.Context(), k, record, limits, func([]Step) {})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func reviewOf(t testing.TB, k *coach.Knowledge, text string) Report {
	return reviewWithin(t, k, parse(t, text), Limits{})
}

func TestTheDecisiveMove(t *testing.T) {
	for _, c := range []struct {
		game            string
		decisive, retry int
		kind            Kind
		flag            Flag
		better          int // 0 for any
	}{
		{"board: 3x3x3\nfirst: o\nmoves: 14 2 1 5 27", 4, 0, BlockMissed, FlagMissedBlock, 27},
		{"board: 3x3x3\nmoves: 1 5 2 3 7 4 27 6", 7, 3, BlockMissed, FlagMissedBlock, 6},
		{"board: 3x3x3\nmoves: 14 1 2 26 5 8 23", 2, 0, LostAlready, NoFlag, 14},
		{"board: 3x3\nmoves: 1 2 5 9 4 7 6", 2, 2, ForcedWinAllowed, FlagMistake, 5},
		{"board: 3x3\nmoves: 1 4 2 5 9 6", 5, 5, WinMissed, FlagMissedWin, 3},
		{"board: 3x3\nmoves: 1 5 9 3 7 4 8", 4, 4, ForkAllowed, FlagMistake, 0},
		{"format: 2\nboard: 3x3\nmoves: 1 5 9\nresigned: o", 2, 2, ResignedEarly, NoFlag, 0},
		{"format: 2\nboard: 3x3\nmoves: 1\nresigned: o", 0, 0, Unremarkable, NoFlag, 0},
		{"board: 3x3\nmoves: 1 2 3 5 4 6 8 7 9", 0, 0, Unremarkable, NoFlag, 0},
	} {
		r := reviewOf(t, new(coach.Knowledge), c.game)
		got := r.Remarks[r.Decisive]
		if r.Decisive != c.decisive || r.Retry != c.retry || got.Kind != c.kind || got.Flag != c.flag ||
			(c.better > 0 && got.Better.Move.Number() != c.better) {
			t.Errorf("%q: move %d, retry at %d: %+v", c.game, r.Decisive, r.Retry, got)
		}
	}
	r := reviewOf(t, new(coach.Knowledge), "board: 4x4x4\nmoves: 53 49 41 38 42 43 4 1 22 33 48 17")
	if got := r.Remarks[7]; r.Decisive != 7 || got.Kind != ForcedWinAllowed || got.Flag == NoFlag {
		t.Errorf("4x4x4: move %d, and of move 7 %+v", r.Decisive, got)
	}
}

func TestReviewsAgreeWithMinimax(t *testing.T) {
	for shape, from := range map[*board3d.Shape]int{board3d.Flat(): 1, board3d.Cube(): 5} {
		truth := gametest.Minimax{}
		mistakes := 0
		for seed := range uint64(60 / from) {
			r := reviewOf(t, new(coach.Knowledge), gametest.Play(t, shape, player.Easy, 99, seed).String())
			for i := from; i < len(r.Steps); i++ {
				before, step, remark := &r.Steps[i-1].Board, &r.Steps[i], r.Remarks[i]
				if want := truth.Value(&step.Board); step.Value != want {
					t.Fatalf("%v, seed %d, move %d: %+v, want %+v", shape, seed, i, step.Value, want)
				}
				was := truth.Value(before).Verdict
				is := truth.Move(before, step.Board.Last()).Verdict
				var right bool
				if was == is {
					// A missed win or block is flagged even if it does not change the result.
					right = remark.Flag != FlagMistake && remark.Flag != FlagDoubtful
				} else {
					mistakes++
					right = remark.Flag != NoFlag && remark.Flag != FlagDoubtful &&
						remark.Played.Verdict == is && remark.Better.Verdict == was &&
						truth.Move(before, remark.Better.Move).Verdict == was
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

func TestARetryStartsWhereTheGameWasThrownAway(t *testing.T) {
	r := reviewOf(t, new(coach.Knowledge), "board: 3x3x3\nmoves: 2 9 4 25 18 17")
	if r.Retry != 3 || r.Steps[2].Leader() != board3d.X {
		t.Errorf("the retry is at move %d", r.Retry)
	}
}

func TestAnOpenSplitThreeThatIsIgnoredIsFlagged(t *testing.T) {
	record := parse(t, "h8 g8 i9 g9 i7 g7 g10 f9 i8 i6 j8 h7 e10 j5")
	r := reviewWithin(t, new(coach.Knowledge), record, hurried)
	got := r.Remarks[11]
	if got.Kind != OpenThreeIgnored || got.Flag == NoFlag || r.Topic(11) != OpenThreesAndFours {
		t.Errorf("move 11: %+v", got)
	}
}

func TestMovesThatWereSetUpAreNotBlamed(t *testing.T) {
	const played = "board: 3x3\nmoves: 1 4 2 5 9 7 8 6"
	if r := reviewOf(t, new(coach.Knowledge), played); r.Remarks[5].Kind != WinMissed {
		t.Fatalf("move 5: %+v", r.Remarks[5])
	}
	for given, decisive := range map[int]int{6: 7, 7: 0, 8: 0} {
		r := reviewOf(t, new(coach.Knowledge), fmt.Sprint(played, "\nset-up-moves: ", given))
		blames := func(remark Remark) bool { return remark.Kind != Unremarkable }
		blamed := slices.ContainsFunc(r.Remarks[:given+1], blames)
		if blamed || r.Decisive != decisive || r.Retry != decisive {
			t.Errorf("with %d set up: decisive %d, retry %d, %+v", given, r.Decisive, r.Retry, r.Remarks)
		}
	}
}

func TestAFineMoveIsPraised(t *testing.T) {
	for text, want := range map[string]Praise{
		"board: 3x3\nmoves: 1 5 9 3 7 4 8":                {},
		"board: 4x4x4\nmoves: 2 1 3 22 5 43 64":           {Move: 7, Feat: SlantBlocked},
		"board: 15x15\nmoves: a1 h8 a15 i8 h9 j8 k8":      {Move: 7, Feat: TrapStopped},
		"board: 7x6\ngravity: yes\nmoves: 38 31 39 32 40": {Move: 5, Feat: WinFound},
	} {
		got := reviewWithin(t, new(coach.Knowledge), parse(t, text), hurried).Praise[board3d.X]
		if got.Move != want.Move || got.Feat != want.Feat {
			t.Errorf("%q: %+v, want %+v", text, got, want)
		}
	}
}

func TestEstimatesComeBeforeProofs(t *testing.T) {
	var proved []int
	record := parse(t, "board: 7x6\ngravity: yes\nmoves: 38 31 39 32 40 37 41")
	_, err := Game(t.Context(), new(coach.Knowledge), record, hurried, func(steps []Step) {
		count := 0
		for _, step := range steps {
			if step.Proved() {
				count++
			} else if step.Chance <= 0 || step.Chance >= 1 {
				t.Errorf("after %d moves the estimate is %v", step.Board.Played(), step.Chance)
			}
		}
		proved = append(proved, count)
	})
	if err != nil || len(proved) != 2 || proved[0] >= proved[1] {
		t.Errorf("the sketches had %v proved steps: %v", proved, err)
	}
}

func TestAMoveThatOnlySeemsWeakGetsAReasonAndNoVerdict(t *testing.T) {
	r := reviewWithin(t, new(coach.Knowledge), parse(t, "board: 15x15\nmoves: a1"), hurried)
	got := r.Remarks[1]
	lines, _ := got.Shown()
	if got.Kind != SeemsWeak || len(lines) != 4 || r.Topic(1) != StrongSquares || !visibleReasonHolds(&r, 1) {
		t.Errorf("move 1: %+v", got)
	}
}
