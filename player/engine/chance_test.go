package engine

import (
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"tictactoe3d/board3d"
)

func TestAChanceIsSureOnlyWhereItIsProved(t *testing.T) {
	openFour := boardOf(t, fiveInARow, "113 1 114 15 115 211 116")
	for verdict, want := range map[Verdict]float64{Win: 1, Draw: 0.5, Loss: 0, Unknown: 0.01} {
		if got := Chance(t.Context(), openFour, Value{Verdict: verdict}, 0); got != want {
			t.Errorf("%v: got %v", verdict, got)
		}
	}
}

func TestTheChanceFavoursTheBetterSide(t *testing.T) {
	// In each, X has taken good squares and O poor ones.
	for spec, moves := range map[board3d.Spec]string{
		fiveInARow:                  "113 1 129 15",
		cube4:                       "1 2 43 5",
		board3d.DropFour().Spec():   "49 50 52 53",
		board3d.FourInARow().Spec(): "39 36 32 42",
	} {
		b := boardOf(t, spec, moves)
		next := b.After(Choose(t.Context(), b, Limits{Nodes: 5000}, seeded(1)).Move)
		if x, o := Chance(t.Context(), b, Value{}, 0), Chance(t.Context(), next, Value{}, 0); x < 0.6 || o > 0.4 {
			t.Errorf("%v: X has %.2f, and after its move O has %.2f", b.Shape(), x, o)
		}
	}
}

// outcome is a position's estimate, and the points that its mover went on to get.
type outcome struct {
	estimate   int
	moverBegan bool
	points     float64
}

// selfPlay plays Impossible against itself, limited by positions, after a few moves at random.
// It returns every third position that the short search does not decide.
func selfPlay(b *testing.B, shape *board3d.Shape, firstSeed, games int) []outcome {
	outcomes := make([][]outcome, games)
	var cores sync.WaitGroup
	for core := range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			for game := core; game < games; game += runtime.GOMAXPROCS(0) {
				outcomes[game] = outcomesOfAGame(b, shape, uint64(firstSeed+game))
			}
		})
	}
	cores.Wait()
	return slices.Concat(outcomes...)
}

func outcomesOfAGame(b *testing.B, shape *board3d.Shape, seed uint64) (outcomes []outcome) {
	const decided = 20_000
	random := seeded(seed)
	board := board3d.NewBoard(shape, board3d.X)
	for range 1 + random.IntN(4) {
		moves := board.Legal()
		board = board.After(moves[random.IntN(len(moves))])
	}
	for !board.Over() {
		if random.IntN(3) == 0 {
			if estimate := estimateOf(b.Context(), board, 0); max(estimate, -estimate) < decided {
				outcomes = append(outcomes, outcome{estimate: estimate, moverBegan: board.Turn() == board3d.X})
			}
		}
		board = board.After(Choose(b.Context(), board, Limits{Nodes: chanceNodes}, random).Move)
	}
	pointsOfX := map[board3d.Square]float64{board3d.X: 1, board3d.Blank: 0.5}[board.Winner()]
	for i := range outcomes {
		outcomes[i].points = pointsOfX
		if !outcomes[i].moverBegan {
			outcomes[i].points = 1 - pointsOfX
		}
	}
	return outcomes
}

// chanceGames returns how many games to play. On 4×4×4 each has few positions that are not decided.
func chanceGames(shape *board3d.Shape) int {
	if shape == board3d.Qubic() {
		return 2400
	}
	return 800
}

var fittedShapes = []*board3d.Shape{board3d.Qubic(), board3d.DropFour(), board3d.FourInARow(), board3d.Gomoku()}

func nameOf(shape *board3d.Shape) string {
	if shape.Rules().Gravity {
		return shape.Size() + "-gravity"
	}
	return shape.Size()
}

// BenchmarkFitChance reports the curve that fits each board best. Copy it into curves.
func BenchmarkFitChance(b *testing.B) {
	for _, shape := range fittedShapes {
		b.Run(nameOf(shape), func(b *testing.B) {
			for b.Loop() {
				best := fitCurve(selfPlay(b, shape, 0, chanceGames(shape)))
				b.ReportMetric(best.slope, "slope")
				b.ReportMetric(best.edge, "edge")
			}
		})
	}
}

// fitCurve minimises the squared error by a pattern search, which halves its step when no neighbour is better.
func fitCurve(outcomes []outcome) curve {
	errorOf := func(c curve) (sum float64) {
		for _, o := range outcomes {
			sum += math.Pow(c.chance(o.estimate, o.moverBegan)-o.points, 2)
		}
		return sum
	}
	best := otherBoards
	for step := 1.0; step > 0.005; {
		from := best
		for _, c := range []curve{
			{from.slope + step, from.edge}, {from.slope - step, from.edge},
			{from.slope, from.edge + step}, {from.slope, from.edge - step},
		} {
			if errorOf(c) < errorOf(best) {
				best = c
			}
		}
		if best == from {
			step /= 2
		}
	}
	return best
}

// BenchmarkChance sorts the positions of fresh games into tenths by their chance. It reports the widest
// gap between a tenth's mean chance and its real score, among the tenths that hold enough to tell.
func BenchmarkChance(b *testing.B) {
	const enough = 100
	for _, shape := range fittedShapes {
		b.Run(nameOf(shape), func(b *testing.B) {
			for b.Loop() {
				var count, gap [10]float64
				for _, o := range selfPlay(b, shape, 1_000_000, chanceGames(shape)) {
					chance := curves[shape].chance(o.estimate, o.moverBegan)
					count[int(10*chance)]++
					gap[int(10*chance)] += chance - o.points
				}
				var widest, measured float64
				for tenth := range count {
					if count[tenth] >= enough {
						widest = max(widest, math.Abs(gap[tenth])/count[tenth])
						measured++
					}
				}
				b.Logf("positions in each tenth: %v", count)
				b.ReportMetric(100*widest, "points-widest-gap")
				b.ReportMetric(measured, "tenths")
			}
		})
	}
}
