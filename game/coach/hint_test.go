package coach

import (
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/internal/gametest"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// reasonHolds checks the reason for a hint against the truth.
func reasonHolds(truth gametest.Minimax, b *board3d.Board, h *Hint) bool {
	value := truth.Value(b)
	after := b.After(h.Move)
	holding := slices.DeleteFunc(b.Free(), func(c board3d.Cell) bool { return truth.Move(b, c).Verdict == engine.Loss })
	switch h.Reason {
	case WinsNow:
		return after.Winner() == b.Turn()
	case Blocks:
		return slices.Contains(h.Line, h.Move) && b.Count(h.Line, b.Turn().Other()) == 2
	case DoubleThreat:
		return len(after.Threats(b.Turn())) > 1 && value.Plies == 3
	case ForcedWin:
		return value.Verdict == engine.Win && h.Shortest && h.Moves() == value.Moves()
	case OnlyMove:
		return slices.Equal(holding, []board3d.Cell{h.Move})
	case HoldsDraw:
		return value.Verdict == engine.Draw
	case Resists:
		return len(holding) == 0
	}
	return false
}

func TestHintsAreBestAndTheirReasonsTrue(t *testing.T) {
	seen := map[Reason]bool{}
	for shape, from := range map[*board3d.Shape]int{board3d.Flat(): 0, board3d.Cube(): 4} {
		truth := gametest.Minimax{}
		for seed := range uint64(200 / (1 + 4*from)) {
			for _, b := range gametest.Play(t, shape, player.Easy, 99, seed).Positions()[from:] {
				if b.Over() {
					continue
				}
				h := new(Knowledge).Suggest(t.Context(), b, engine.Limits{})
				seen[h.Reason] = true
				want := truth.Value(&b)
				if !reasonHolds(truth, &b, &h) || h.Value != want || truth.Move(&b, h.Move) != want {
					t.Fatalf("%v, free %v: %+v, but the truth is %+v", shape, b.Free(), h, want)
				}
			}
		}
	}
	if len(seen) != 7 {
		t.Errorf("only these reasons came up: %v", seen)
	}
}

func TestAGuessIsCalledAGuess(t *testing.T) {
	b := gametest.Play(t, board3d.Gomoku(), player.Expert, 2, 1).Board()
	h := new(Knowledge).Suggest(t.Context(), b, engine.Limits{Nodes: 3000})
	if h.Reason != BestGuess || h.Verdict != engine.Unknown {
		t.Errorf("got %+v", h)
	}
	if lines, _ := h.Shown(&b); len(lines) == 0 || !gametest.MotifHolds(b, h.Move, h.Motif) {
		t.Errorf("it has no true reason to show: %+v", h)
	}
}

func BenchmarkSlowestHint(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, spec := range []board3d.Spec{
			{Width: 3, Cube: true}, {Width: 4, Cube: true}, {Width: 5, Cube: true}, {Width: 15}, {Width: 20},
			board3d.DropFour().Spec(), board3d.FourInARow().Spec(), {Width: 20, Rules: board3d.Rules{Gravity: true}},
		} {
			shape := gametest.Shape(b, spec)
			for _, moves := range []int{0, 3} {
				board, start := gametest.Play(b, shape, player.Expert, moves, 1).Board(), time.Now()
				new(Knowledge).Suggest(b.Context(), board, HintLimits())
				slowest = max(slowest, time.Since(start))
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
}
