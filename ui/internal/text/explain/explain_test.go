package explain

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
)

func hintFor(t *testing.T, shape *board3d.Shape, moves string, limits engine.Limits) string {
	b, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		t.Fatal(err)
	}
	hint := new(coach.Knowledge).Suggest(t.Context(), b, limits)
	reason, _ := Hint(&b, &hint)
	return reason
}

func TestAHintSaysItsReason(t *testing.T) {
	for moves, want := range map[string]string{
		"1 4 2 7":   "The star wins, across row 1.",
		"1 4 2 5":   "O threatens to win, but the star wins first.",
		"1 5 2":     "The star blocks X's line across row 1.",
		"1 2 5 9 4": "X has two ways to win, and only one can be blocked. The star blocks one.",
		"1 2 5 9":   "The star makes two threats at once, and only one can be blocked.",
		"1 2":       "The star starts a forced win in 3 moves.",
		"1":         "The star is the only move that holds: every other one loses.",
		"5":         "The star keeps the draw.",
	} {
		if got := hintFor(t, board3d.Flat(), moves, engine.Limits{}); got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
	want := "The star does as well as any move found. With best play X wins in 3."
	if got := hintFor(t, board3d.Cube(), "14", engine.Limits{}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGuessIsCalledAGuess(t *testing.T) {
	gomoku, _ := board3d.NewShape(board3d.Spec{Width: 15})
	got := hintFor(t, gomoku, "113 114", engine.Limits{Nodes: 3000})
	if want := "The star is the engine's best guess, not a proof."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABoundOnAWinIsCalledABound(t *testing.T) {
	b := board3d.NewBoard(board3d.Qubic(), board3d.X)
	hint := coach.Hint{Reason: coach.ForcedWin}
	hint.Value = engine.Value{Verdict: engine.Win, Plies: 17}
	got, _ := Hint(&b, &hint)
	if want := "The star starts a forced win in at most 9 moves."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
