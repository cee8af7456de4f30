package explain

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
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
		"1 4 2 5":   "O is about to win, but the star wins first!",
		"1 5 2":     "The star blocks X's line across row 1.",
		"1 2 5 9 4": "X has two ways to win. The star can block only one.",
		"1 2 5 9":   "The star gives you two ways to win. Only one can be blocked!",
		"1 2":       "Start on the star, and you can win in 3 moves.",
		"1":         "Only the star keeps you safe. Every other move loses.",
		"5":         "The star is safe: you can still get a draw.",
	} {
		if got := hintFor(t, board3d.Flat(), moves, engine.Limits{}); got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
	want := "This is a hard spot. Try the star. If nobody slips, X wins in 3."
	if got := hintFor(t, board3d.Cube(), "14", engine.Limits{}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAGuessIsCalledAGuess(t *testing.T) {
	gomoku, _ := board3d.NewShape(board3d.Spec{Width: 15})
	got := hintFor(t, gomoku, "", engine.Limits{Nodes: 3000})
	if want := "The star is on 4 lines that X can fill. It is my best guess."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABoundOnAWinIsCalledABound(t *testing.T) {
	b := board3d.NewBoard(board3d.Qubic(), board3d.X)
	hint := coach.Hint{Reason: coach.ForcedWin}
	hint.Value = engine.Value{Verdict: engine.Win, Plies: 17}
	got, _ := Hint(&b, &hint)
	if want := "Start on the star, and you can win in 9 moves or fewer."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBetweenTwoDevicesTheReaderIsTheOneHere(t *testing.T) {
	record, _ := game.Parse([]byte("board: 3x3\nmoves: 1 4 2 5 3"))
	record.People.X.PlayerID = "here"
	atOneDevice := Reader(record)
	record.Series = "shared"
	if atOneDevice != board3d.O || Reader(record) != board3d.X {
		t.Errorf("the reader is %v at one device, and %v between two", atOneDevice, Reader(record))
	}
}
