package player

import (
	"cmp"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

const matchGames = 100

type strategy func(b board3d.Board) board3d.Cell

func cpuStrategy(t testing.TB, level Level, limits engine.Limits, seed uint64) strategy {
	cpu := NewCPU(board3d.X, level, limits, rand.New(rand.NewPCG(seed, uint64(level))))
	return func(b board3d.Board) board3d.Cell {
		c, err := cpu.Move(t.Context(), b)
		if err != nil {
			panic(err) // games are played off the test's goroutine too
		}
		return c
	}
}

// points plays one game and returns X's share of it.
func points(shape *board3d.Shape, first board3d.Square, x, o strategy) float64 {
	b := board3d.NewBoard(shape, first)
	for !b.Over() {
		b = b.After(map[board3d.Square]strategy{board3d.X: x, board3d.O: o}[b.Turn()](b))
	}
	return pointsOf(board3d.X, &b)
}

// pointsOf returns a side's share of a finished game.
func pointsOf(mark board3d.Square, b *board3d.Board) float64 {
	return map[board3d.Square]float64{mark: 1, board3d.Blank: 0.5}[b.Winner()]
}

// sparring takes every win by threats, avoids allowing one, and otherwise takes
// the square of most worth.
func sparring(t testing.TB, seed uint64) strategy {
	random := rand.New(rand.NewPCG(seed, 99))
	threatWin := func(b board3d.Board) []board3d.Cell {
		line, _ := engine.ThreatWin(t.Context(), b, 32, engine.Limits{})
		return line
	}
	return func(b board3d.Board) board3d.Cell {
		if line := threatWin(b); line != nil {
			return line[0]
		}
		if blocks := block(&b); len(blocks) > 0 {
			return blocks[0]
		}
		cells, worth := b.Free(), map[board3d.Cell]float64{}
		for _, c := range cells {
			worth[c] = 6 * random.Float64()
			for _, line := range b.Shape().LinesThrough(c) {
				marks := [2]int{b.Count(line, b.Turn()), b.Count(line, b.Turn().Other())}
				worth[c] += map[[2]int]float64{{0, 0}: 2, {1, 0}: 6, {2, 0}: 1, {0, 1}: 2, {0, 2}: 6}[marks]
			}
		}
		slices.SortFunc(cells, func(a, b board3d.Cell) int { return cmp.Compare(worth[b], worth[a]) })
		for _, c := range cells {
			if next := b.After(c); next.Over() || threatWin(next) == nil {
				return c
			}
		}
		return cells[0]
	}
}

func BenchmarkMatchSecondOn4x4x4(b *testing.B) {
	for b.Loop() {
		total := 0.0
		for seed := range uint64(matchGames) {
			cpu := cpuStrategy(b, Impossible, engine.Limits{Time: 200 * time.Millisecond}, seed)
			total += points(board3d.Qubic(), board3d.O, cpu, sparring(b, seed))
		}
		b.ReportMetric(100*total/matchGames, "%points")
	}
}

func BenchmarkMatchFirstOn4x4x4(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for seed := range uint64(3 * matchGames) {
			cpu := cpuStrategy(b, Impossible, engine.Limits{Time: time.Second}, seed)
			timed := func(board board3d.Board) board3d.Cell {
				defer func(start time.Time) { slowest = max(slowest, time.Since(start)) }(time.Now())
				return cpu(board)
			}
			opponents := []strategy{
				sparring(b, seed),
				cpuStrategy(b, Hard, engine.Limits{}, seed),
				cpuStrategy(b, Impossible, engine.Limits{Nodes: 100_000}, seed),
			}
			if points(board3d.Qubic(), board3d.X, timed, opponents[seed%3]) != 1 {
				b.Fatalf("seed %d: did not win", seed)
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest-move")
}

// score plays games on all cores, the first move by turns, and returns level's
// share of the points in percent.
func score(t testing.TB, shape *board3d.Shape, level, other Level, limits engine.Limits, games int) float64 {
	var next, halves atomic.Int64
	var cores sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			for seed := uint64(next.Add(1)); seed <= uint64(games); seed = uint64(next.Add(1)) {
				first := []board3d.Square{board3d.X, board3d.O}[seed%2]
				x, o := cpuStrategy(t, level, limits, seed), cpuStrategy(t, other, limits, seed)
				halves.Add(int64(2 * points(shape, first, x, o)))
			}
		})
	}
	cores.Wait()
	return 50 * float64(halves.Load()) / float64(games)
}

// ratedBoards are the presets, and the cubes under most lines.
var ratedBoards = []struct {
	name string
	spec board3d.Spec
}{
	{"3x3", board3d.Flat().Spec()},
	{"3x3x3", board3d.Cube().Spec()},
	{"4x4x4", board3d.Qubic().Spec()},
	{"drop-four", board3d.DropFour().Spec()},
	{"four-in-a-row", board3d.FourInARow().Spec()},
	{"gomoku", board3d.Gomoku().Spec()},
	{"3x3x3-most-lines", board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{MostLines: true}}},
	{"4x4x4-most-lines", board3d.Spec{Width: 4, Cube: true, Rules: board3d.Rules{Gravity: true, MostLines: true}}},
}

// BenchmarkMatchLevels plays each level against the one below. It also reports an Elo rating, by adding up the steps.
func BenchmarkMatchLevels(b *testing.B) {
	const ratingOfEasy = 400
	limits := engine.Limits{Time: 100 * time.Millisecond, Threads: 1}
	for _, board := range ratedBoards {
		shape, rating := shapeOf(b, board.spec), float64(ratingOfEasy)
		for _, level := range Levels()[Moderate:] {
			games := 4 * matchGames
			if level == Impossible && !engine.Exact(shape) {
				games = matchGames
			}
			b.Run(board.name+"/"+level.String(), func(b *testing.B) {
				var percent float64
				for b.Loop() {
					percent = score(b, shape, level, level-1, limits, games)
				}
				// Half a point more for each side keeps a clean sweep from being worth an infinite step.
				halfAPoint := 50 / float64(games)
				rating += 400 * math.Log10((percent+halfAPoint)/(100-percent+halfAPoint))
				b.ReportMetric(percent, "%points")
				b.ReportMetric(math.Round(rating), "rating")
			})
		}
	}
}
