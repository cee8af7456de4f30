package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/enginetest"
)

func TestKnownPositions(t *testing.T) {
	for i, row := range rows(t, "exact.tsv") {
		spec, err := board3d.ParseSize(strings.Fields(row[0])[1])
		if err != nil {
			t.Fatal(err)
		}
		spec.Win, spec.NoCentre = 3, strings.Contains(row[0], "--no-centre")
		b, best := boardOf(t, spec, row[1]), strings.Fields(row[4])
		all := SolveAll(t.Context(), b, Limits{}, nil)
		for _, r := range []Report{all, Solve(t.Context(), b, Limits{}), Choose(t.Context(), b, Limits{}, seeded(uint64(i)))} {
			if r.Verdict.String() != row[2] || fmt.Sprint(r.Plies) != row[3] || !r.Shortest ||
				!slices.Contains(best, fmt.Sprint(r.Move.Number())) {
				t.Errorf("%v: got %+v", row, r.MoveValue)
			}
		}
		for _, m := range all.All {
			if (m.Value == all.Value) != slices.Contains(best, fmt.Sprint(m.Move.Number())) {
				t.Errorf("%v: square %d is worth %+v", row, m.Move.Number(), m.Value)
			}
		}
	}
}

func checkAgainstMinimax(t *testing.T, truth minimax, b board3d.Board, seed uint64) {
	t.Helper()
	want := truth.value(&b)
	all := SolveAll(t.Context(), b, Limits{}, nil)
	for _, r := range []Report{all, Solve(t.Context(), b, Limits{})} {
		if r.Value != want || truth.move(&b, r.Move) != want {
			t.Fatalf("%v, free %v: got %+v, want %+v", b.Shape(), b.Free(), r.MoveValue, want)
		}
	}
	for _, m := range all.All {
		if want := truth.move(&b, m.Move); m.Value != want {
			t.Fatalf("%v, free %v: got %+v, want %+v", b.Shape(), b.Free(), m, want)
		}
	}
	chosen := truth.move(&b, Choose(t.Context(), b, Limits{}, seeded(seed)).Move)
	if chosen.Verdict != want.Verdict || (Exact(b.Shape()) && chosen != want) {
		t.Fatalf("%v, free %v: chose a move worth %+v, want %+v", b.Shape(), b.Free(), chosen, want)
	}
}

func TestEveryPositionOf3x3(t *testing.T) {
	truth, seen := minimax{}, map[[9]board3d.Square]bool{}
	var walk func(b board3d.Board)
	walk = func(b board3d.Board) {
		var squares [9]board3d.Square
		for c := range squares {
			squares[c] = b.At(board3d.Cell(c))
		}
		if seen[squares] {
			return
		}
		if seen[squares] = true; b.Over() {
			return
		}
		checkAgainstMinimax(t, truth, b, uint64(len(seen)))
		for _, c := range b.Free() {
			walk(b.After(c))
		}
	}
	if walk(boardOf(t, flat, "")); len(seen) != 5478 {
		t.Errorf("walked %d positions", len(seen))
	}
}

func TestLatePositionsAgainstMinimax(t *testing.T) {
	for spec, marks := range map[board3d.Spec]int{
		{Width: 4}: 8, {Width: 4, Win: 3}: 7, {Width: 5, Win: 4}: 16, {Width: 5, Win: 3}: 16,
		{Width: 6, Win: 4}: 27, {Width: 3, Cube: true, NoCentre: true}: 16,
	} {
		random := seeded(uint64(marks))
		for seed := range uint64(12) {
			checkAgainstMinimax(t, minimax{}, enginetest.QuietPosition(t, spec, marks, random), seed)
		}
	}
}

func TestOpeningsOf3x3x3(t *testing.T) {
	for _, m := range SolveAll(t.Context(), boardOf(t, cube, ""), Limits{}, nil).All {
		want := Value{Verdict: Loss, Plies: 10, Shortest: true}
		if m.Move.Number() == 14 {
			want = Value{Verdict: Win, Plies: 7, Shortest: true}
		}
		if m.Value != want {
			t.Errorf("got %+v, want %+v", m, want)
		}
	}
	hollow := boardOf(t, board3d.Spec{Width: 3, Cube: true, NoCentre: true}, "")
	for _, m := range SolveAll(t.Context(), hollow, Limits{}, nil).All {
		want := Value{Verdict: Win, Plies: 9, Shortest: true}
		if slices.Contains([]int{1, 3, 7, 9, 19, 21, 25, 27}, m.Move.Number()) {
			want.Plies = 7
		}
		if m.Value != want {
			t.Errorf("without the centre: got %+v, want %+v", m, want)
		}
	}
}

type publishedValue struct {
	spec board3d.Spec
	want Verdict
}

var publishedValues = []publishedValue{
	{board3d.Spec{Width: 4, Win: 3}, Win}, {board3d.Spec{Width: 4}, Draw}, {board3d.Spec{Width: 5, Win: 4}, Draw},
	{board3d.Spec{Width: 6, Win: 4}, Win}, {board3d.Spec{Width: 6, Win: 5}, Draw},
}

func TestPublishedValuesOfEmptyBoards(t *testing.T) {
	for _, c := range publishedValues {
		if r := Solve(t.Context(), boardOf(t, c.spec, ""), Limits{Nodes: 5_000_000}); r.Verdict != c.want {
			t.Errorf("%+v: got %+v, want %v", c.spec, r, c.want)
		}
	}
}

func TestCornerOpeningNeedsFewPositions(t *testing.T) {
	if r := SolveAll(t.Context(), boardOf(t, flat, "1"), Limits{}, nil); r.Nodes > 400 {
		t.Errorf("entered %d positions", r.Nodes)
	}
}

func TestEveryFlatBoardWithNineOrMoreIsADraw(t *testing.T) {
	for _, spec := range []board3d.Spec{{Width: 20, Win: 9}, {Width: 9, Win: 9}, {Width: 20, Height: 11, Win: 14}} {
		if r := Solve(t.Context(), boardOf(t, spec, ""), Limits{Nodes: 10_000}); r.Verdict != Draw {
			t.Errorf("%+v: got %+v", spec, r.MoveValue)
		}
	}
}

func TestACornerDrawsOn7x7WithFive(t *testing.T) {
	if r := Solve(t.Context(), boardOf(t, board3d.Spec{Width: 7}, "1"), Limits{Nodes: 3_000_000}); r.Verdict != Draw {
		t.Errorf("got %+v", r)
	}
}
