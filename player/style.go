package player

import (
	"context"
	"math/rand/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

// style is how a level below Impossible chooses its moves on one kind of board. It uses
// the first of these that is set: a search, a look ahead for runs of threats, or rules of thumb.
type style struct {
	nodes      int64 // the average size of the search, in positions, so that a seed repeats on every machine
	lookahead  *lookahead
	heuristics []heuristic
	// careless is the percentage of its moves on which it only wins or blocks, and otherwise hardly thinks.
	careless int
}

var (
	hard   = []heuristic{win, block}
	sharp  = []heuristic{win, block, build(55), mostOpen}
	crafty = []heuristic{win, block, fork, blockFlatFork, build(75), mostOpen}
	expert = []heuristic{win, block, fork, blockFork, mostOpen}
	// idle is what a careless move follows.
	idle = []heuristic{win, block, inLineWithAMark}

	master   = &lookahead{attack: 5, defence: 4, misjudges: 70}
	champion = &lookahead{attack: 6, defence: 7, misjudges: 15}
)

// ladder holds the styles from Sharp to Champion. The same knowledge is worth more on some boards
// than on others, so each kind has its own, tuned by BenchmarkMatchLevels to make the steps even.
type ladder [Impossible]style

var (
	usualLadder = ladder{
		Sharp:    {heuristics: sharp},
		Crafty:   {heuristics: crafty},
		Expert:   {heuristics: expert},
		Master:   {lookahead: master},
		Champion: {lookahead: champion},
	}
	// One open three that goes unanswered loses here, so without careless moves each level would always beat the last.
	fiveInARowLadder = ladder{
		Sharp:    {heuristics: []heuristic{win, block, fork, build(55), mostOpen}, careless: 92},
		Crafty:   {heuristics: crafty, careless: 73},
		Expert:   {heuristics: expert, careless: 50},
		Master:   {nodes: 6000, careless: 25},
		Champion: {nodes: 14_000, careless: 6},
	}
	gravityLadder = ladder{
		Sharp:    {heuristics: sharp, careless: 32},
		Crafty:   {heuristics: crafty, careless: 12},
		Expert:   {heuristics: expert, careless: 3},
		Master:   {nodes: 2000, careless: 7},
		Champion: {nodes: 45_000, careless: 2},
	}
	// In a frame a search soon plays perfectly, so the last two levels must be more careless than in a cube.
	uprightLadder = ladder{
		Sharp:    gravityLadder[Sharp],
		Crafty:   gravityLadder[Crafty],
		Expert:   gravityLadder[Expert],
		Master:   {nodes: 2000, careless: 13},
		Champion: {nodes: 15_000, careless: 6},
	}
	mostLinesLadder = ladder{
		Sharp:    {heuristics: sharp},
		Crafty:   {heuristics: crafty},
		Expert:   {nodes: 100, careless: 10},
		Master:   {nodes: 600},
		Champion: {nodes: 5000},
	}
)

func styleOf(level Level, shape *board3d.Shape) style {
	switch {
	case level <= Hard:
		return style{heuristics: hard[:level]}
	case shape.Rules().MostLines:
		return mostLinesLadder[level]
	case shape.Rules().Gravity && shape.Levels() == 1:
		return uprightLadder[level]
	case shape.Rules().Gravity:
		return gravityLadder[level]
	case shape.Levels() == 1 && shape.Win() == 5 && shape.Cells() >= 100:
		return fiveInARowLadder[level]
	}
	return usualLadder[level]
}

func (s style) choose(ctx context.Context, b *board3d.Board, random *rand.Rand) board3d.Cell {
	switch {
	case s.careless > 0 && random.IntN(100) < s.careless:
		return chooseByHeuristics(idle, b, random)
	case s.nodes > 0:
		// It thinks longer over some moves than others, or it would play the same game every time.
		nodes := s.nodes/4 + random.Int64N(s.nodes*3/2)
		return engine.Choose(ctx, *b, engine.Limits{Nodes: nodes}, random).Move
	case s.lookahead != nil:
		return s.lookahead.choose(ctx, b, random)
	}
	return chooseByHeuristics(s.heuristics, b, random)
}

// chooseByHeuristics follows the first heuristic that applies, or else plays anywhere.
func chooseByHeuristics(heuristics []heuristic, board *board3d.Board, random *rand.Rand) board3d.Cell {
	cells := board.Legal()
	for _, heuristic := range heuristics {
		if preferred := heuristic(board); len(preferred) > 0 {
			cells = preferred
			break
		}
	}
	return cells[random.IntN(len(cells))]
}
