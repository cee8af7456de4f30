package coach

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// minimax is the plain truth about small positions.
type minimax map[[28]board3d.Square]engine.Value

func (m minimax) value(b *board3d.Board) engine.Value {
	switch {
	case b.Winner() != board3d.Blank:
		return engine.Value{Verdict: engine.Loss, Shortest: true}
	case b.Over():
		return engine.Value{Verdict: engine.Draw, Shortest: true}
	case len(b.Threats(b.Turn())) > 0:
		return engine.Value{Verdict: engine.Win, Plies: 1, Shortest: true}
	}
	key := [28]board3d.Square{27: b.Turn()}
	for c := range b.Shape().Cells() {
		key[c] = b.At(board3d.Cell(c))
	}
	best, known := m[key]
	if known {
		return best
	}
	for i, c := range b.Free() {
		if v := m.move(b, c); i == 0 || v.Better(best) {
			best = v
		}
		if best.Verdict == engine.Win && best.Plies == 3 {
			break // there is no faster win
		}
	}
	m[key] = best
	return best
}

func (m minimax) move(b *board3d.Board, c board3d.Cell) engine.Value {
	next := b.After(c)
	return m.value(&next).Before()
}

// gameOf returns a game between two CPUs, cut short at the given number of moves.
func gameOf(t testing.TB, shape *board3d.Shape, level player.Level, moves int, seed uint64) game.Record {
	record := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}
	cpu := player.NewCPU(board3d.X, level, engine.Limits{Nodes: 3000}, seeded(seed))
	for b := record.Board(); !b.Over() && b.Played() < moves; b = record.Board() {
		c, err := cpu.Move(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		record.Moves = append(record.Moves, c)
	}
	return record
}

// reasonHolds checks the reason for a hint against the truth.
func reasonHolds(truth minimax, b *board3d.Board, h *Hint) bool {
	value := truth.value(b)
	after := b.After(h.Move)
	holding := slices.DeleteFunc(b.Free(), func(c board3d.Cell) bool { return truth.move(b, c).Verdict == engine.Loss })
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
		truth := minimax{}
		for seed := range uint64(200 / (1 + 4*from)) {
			for _, b := range gameOf(t, shape, player.Easy, 99, seed).Positions()[from:] {
				if b.Over() {
					continue
				}
				h := new(Knowledge).Suggest(t.Context(), b, engine.Limits{})
				seen[h.Reason] = true
				want := truth.value(&b)
				if !reasonHolds(truth, &b, &h) || h.Value != want || truth.move(&b, h.Move) != want {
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
	b := gameOf(t, board3d.Gomoku(), player.Expert, 2, 1).Board()
	h := new(Knowledge).Suggest(t.Context(), b, engine.Limits{Nodes: 3000})
	if h.Reason != BestGuess || h.Verdict != engine.Unknown {
		t.Errorf("got %+v", h)
	}
}

func TestEachExerciseCanBeSolvedAndFailed(t *testing.T) {
	for i, e := range Lesson() {
		solutions := slices.DeleteFunc(e.Board.Free(), func(c board3d.Cell) bool { return !e.Solves(c) })
		if len(solutions) == 0 || len(solutions) == len(e.Board.Free()) || e.Board.Turn() != board3d.X {
			t.Fatalf("exercise %d: solutions %v", i+1, solutions)
		}
		// Nothing more urgent may be on the board than what is asked.
		for _, urgent := range slices.Concat(e.Board.Threats(board3d.X), e.Board.Threats(board3d.O)) {
			if !e.Solves(urgent) {
				t.Errorf("exercise %d: square %d is urgent too", i+1, urgent.Number())
			}
		}
	}
}

func BenchmarkSlowestHint(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, spec := range []board3d.Spec{
			{Width: 3, Cube: true}, {Width: 4, Cube: true}, {Width: 5, Cube: true}, {Width: 15}, {Width: 20},
			board3d.FourInARow().Spec(), {Width: 20, Rules: board3d.Rules{Gravity: true}},
		} {
			shape := shapeOf(b, spec)
			for _, moves := range []int{0, 3} {
				board, start := gameOf(b, shape, player.Expert, moves, 1).Board(), time.Now()
				new(Knowledge).Suggest(b.Context(), board, HintLimits())
				slowest = max(slowest, time.Since(start))
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
}
