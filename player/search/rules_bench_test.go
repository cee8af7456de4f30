package search

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitcube"
)

func BenchmarkAllMoveValues3x3x3WithGravity(b *testing.B) {
	board := boardOf(b, cubeWith(3, falling), "")
	for b.Loop() {
		SolveAll(b.Context(), board, Limits{}, nil)
	}
}

func BenchmarkSolveEmpty3x3x3WithBothRules(b *testing.B) {
	board, corners := boardOf(b, cubeWith(3, bothRules), ""), []int{19, 21, 25, 27}
	for b.Loop() {
		r := Solve(b.Context(), board, Limits{Time: 5 * time.Second})
		if r.Value != (Value{Verdict: Win, Plies: 27, Shortest: true, Lead: 3}) || !slices.Contains(corners, r.Move.Number()) {
			b.Fatalf("got %+v", r)
		}
		b.ReportMetric(float64(r.Nodes), "positions")
	}
}

func BenchmarkSolveUnderTheRules(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for i, known := range knownPositions(b) {
			start := time.Now()
			if r := Solve(b.Context(), known.board, Limits{Time: time.Second}); r.Value != known.value {
				b.Fatalf("row %d: got %+v", i+2, r)
			}
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(milliseconds(slowest), "ms-slowest")
}

type strategy func(b board3d.Board) board3d.Cell

// openLines values a position by the lines open to the mover, less those open to the enemy.
var openLines = bitcube.Weights{1, 1, 1, 1, 1}

// sixPly is a plain alpha-beta search, which picks at random among equal moves.
func sixPly(weights bitcube.Weights, random *rand.Rand) strategy {
	const won = 1 << 20
	var search func(p *bitcube.Position, depth, alpha, beta int) int
	search = func(p *bitcube.Position, depth, alpha, beta int) int {
		if p.Full[p.Mover.Other()] > 0 {
			return -won - depth
		} else if depth == 0 || p.Free == 0 {
			return p.Worth
		}
		moves := p.PushMoves(p.Legal, board3d.NoCell)
		for i := 0; i < len(moves) && alpha < beta; i++ {
			p.Play(moves[i].Cell)
			alpha = max(alpha, -search(p, depth-1, -beta, -alpha))
			p.Undo()
		}
		p.PopMoves(moves)
		return alpha
	}
	return func(b board3d.Board) (best board3d.Cell) {
		p, moves, alpha := bitcube.New(&b, weights), b.Legal(), -2*won
		for _, i := range random.Perm(len(moves)) {
			p.Play(moves[i])
			if score := -search(p, 5, -2*won, -alpha); score > alpha {
				best, alpha = moves[i], score
			}
			p.Undo()
		}
		return best
	}
}

// dropFourScore returns own's share of the points in percent. Each seed gives an
// opening of two random moves, which is played from both sides.
func dropFourScore(t testing.TB, firstSeed, games uint64, own, other func(*rand.Rand) strategy) (percent float64) {
	for game := range games {
		random, mark := seeded(firstSeed+game/2), []board3d.Square{board3d.X, board3d.O}[game%2]
		b := quietPosition(t, cubeWith(4, falling), 2, random)
		players := map[board3d.Square]strategy{mark: own(random), mark.Other(): other(random)}
		for !b.Over() {
			b = b.After(players[b.Turn()](b))
		}
		percent += map[board3d.Square]float64{mark: 100, board3d.Blank: 50}[b.Winner()]
	}
	return percent / float64(games)
}

func chooser(t testing.TB, limits Limits) func(*rand.Rand) strategy {
	return func(random *rand.Rand) strategy {
		return func(b board3d.Board) board3d.Cell { return Choose(t.Context(), b, limits, random).Move }
	}
}

func BenchmarkMatchDropFour(b *testing.B) {
	opponent := func(random *rand.Rand) strategy { return sixPly(openLines, random) }
	for b.Loop() {
		b.ReportMetric(dropFourScore(b, 0, 100, chooser(b, Limits{Time: 200 * time.Millisecond}), opponent), "%points")
	}
}
