package coach

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player"
	"tictactoe3d/player/search"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// minimax is the plain truth about small positions.
type minimax map[[28]board3d.Square]search.Value

func (m minimax) value(b *board3d.Board) search.Value {
	switch {
	case b.Winner() != board3d.Blank:
		return search.Value{Verdict: search.Loss, Shortest: true}
	case b.Over():
		return search.Value{Verdict: search.Draw, Shortest: true}
	case len(b.Threats(b.Turn())) > 0:
		return search.Value{Verdict: search.Win, Plies: 1, Shortest: true}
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
		if best.Verdict == search.Win && best.Plies == 3 {
			break // there is no faster win
		}
	}
	m[key] = best
	return best
}

func (m minimax) move(b *board3d.Board, c board3d.Cell) search.Value {
	next := b.After(c)
	return m.value(&next).Before()
}

// gameOf returns a game between two CPUs, cut short at the given number of moves.
func gameOf(t testing.TB, shape *board3d.Shape, level player.Level, moves int, seed uint64) game.Record {
	record := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}
	cpu := player.NewCPU(board3d.X, level, search.Limits{Nodes: 3000}, seeded(seed))
	for b := record.Board(); !b.Over() && b.Played() < moves; b = record.Board() {
		c, err := cpu.Move(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		record.Moves = append(record.Moves, c)
	}
	return record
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
				h, want := Suggest(t.Context(), b, search.Limits{}), truth.value(&b)
				holding := slices.DeleteFunc(b.Free(), func(c board3d.Cell) bool { return truth.move(&b, c).Verdict == search.Loss })
				after := b.After(h.Move)
				reasonHolds := map[Reason]bool{
					WinsNow:      after.Winner() == b.Turn(),
					Blocks:       slices.Contains(h.Line, h.Move) && b.Count(h.Line, b.Turn().Other()) == 2,
					DoubleThreat: len(after.Threats(b.Turn())) > 1 && want.Plies == 3,
					ForcedWin:    want.Verdict == search.Win && strings.HasSuffix(h.Text, "win in "+distance(want)+"."),
					OnlyMove:     slices.Equal(holding, []board3d.Cell{h.Move}),
					HoldsDraw:    want.Verdict == search.Draw,
					Resists:      len(holding) == 0,
				}[h.Reason]
				if seen[h.Reason] = true; !reasonHolds || h.Value != want || truth.move(&b, h.Move) != want {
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
	b := gameOf(t, Tracks()[2].Shape, player.Expert, 2, 1).Board()
	if h := Suggest(t.Context(), b, search.Limits{Nodes: 3000}); h.Reason != BestGuess || !strings.Contains(h.Text, "guess") {
		t.Errorf("got %+v", h)
	}
}

func TestDemonstrationsEndInTheWin(t *testing.T) {
	for _, shape := range []*board3d.Shape{board3d.Cube(), board3d.Qubic()} {
		b, limits := board3d.NewBoard(shape, board3d.O), search.Limits{Nodes: 100_000}
		h := Suggest(t.Context(), b, limits)
		line, err := Demonstrate(t.Context(), b, h.Move, limits)
		if _, illegal := b.PlayAll(board3d.FormatMoves(line)); err != nil || illegal != nil || b.Winner() != board3d.O || len(line) > h.Plies {
			t.Errorf("%v: %v, %v", shape, line, err)
		}
	}
}

func TestReviewsAgreeWithMinimax(t *testing.T) {
	for shape, from := range map[*board3d.Shape]int{board3d.Flat(): 1, board3d.Cube(): 5} {
		truth, faults := minimax{}, 0
		for seed := range uint64(60 / from) {
			steps, err := Review(t.Context(), gameOf(t, shape, player.Easy, 99, seed), func(int, int) {})
			if err != nil {
				t.Fatal(err)
			}
			for i := from; i < len(steps); i++ {
				before, step := &steps[i-1].Board, &steps[i]
				was, is := truth.value(before).Verdict, truth.move(before, step.Board.Last()).Verdict
				want := Sound
				if was != is {
					want, faults = map[search.Verdict]Fault{search.Win: ThrewWin, search.Draw: ThrewDraw}[was], faults+1
				}
				if step.Value != truth.value(&step.Board) || step.Fault != want || (want != Sound && truth.move(before, step.Better).Verdict != was) {
					t.Fatalf("%v, seed %d, move %d: %+v, fault %d, want %d", shape, seed, i, step.Value, step.Fault, want)
				}
			}
		}
		if faults == 0 {
			t.Errorf("%v: no game had a mistake", shape)
		}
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
		for _, spec := range []board3d.Spec{{Side: 3, Cube: true}, {Side: 4, Cube: true}, {Side: 5, Cube: true}, {Side: 15}, {Side: 20}} {
			shape, _ := board3d.NewShape(spec)
			for _, moves := range []int{0, 3} {
				board, start := gameOf(b, shape, player.Expert, moves, 1).Board(), time.Now()
				Suggest(b.Context(), board, HintLimits())
				slowest = max(slowest, time.Since(start))
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
}
