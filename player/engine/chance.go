package engine

import (
	"context"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// chanceNodes is the size of the search behind a chance. The curves are fitted for it.
const chanceNodes = 5000

// curve turns an estimate into the logarithm of the mover's odds.
type curve struct {
	slope float64 // for each point of the estimate
	edge  float64 // of the side that began, and against the other
}

// curves holds those that BenchmarkFitChance has fitted to self-play.
var curves = map[*board3d.Shape]curve{
	board3d.Qubic():      {slope: 17.4, edge: 0.08},
	board3d.DropFour():   {slope: 1.41, edge: 0.09},
	board3d.FourInARow(): {slope: 2.9, edge: -0.26},
	board3d.Gomoku():     {slope: 0.93, edge: -0.24},
}

// otherBoards is the curve of the boards that have none of their own.
var otherBoards = curve{slope: 1}

// Chance returns the points that the side to move can expect, from 0 to 1. Unless v is unknown, it is
// that of v's verdict. Otherwise it comes from a search of a few milliseconds, or of at most limit unless
// that is 0. Such an estimate is never 0 or 1, which only a proof gives.
func Chance(ctx context.Context, b board3d.Board, v Value, limit time.Duration) float64 {
	if v.Verdict != Unknown {
		return [...]float64{Loss: 0, Draw: 0.5, Win: 1}[v.Verdict]
	}
	c, fitted := curves[b.Shape()]
	if !fitted {
		c = otherBoards
	}
	return c.chance(estimateOf(ctx, b, limit), b.Played()%2 == 0)
}

func (c curve) chance(estimate int, moverBegan bool) float64 {
	const leastChance = 0.01
	edge := c.edge
	if !moverBegan {
		edge = -edge
	}
	chance := search.Chance(int(c.slope*float64(estimate) + edge*search.Point))
	return max(leastChance, min(chance, 1-leastChance))
}

// estimateOf returns what a short search makes of a position.
func estimateOf(ctx context.Context, b board3d.Board, limit time.Duration) int {
	return newSearch(ctx, &b, Limits{Nodes: chanceNodes, Time: limit}, nil).Estimate()
}
