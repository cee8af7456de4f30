package player

import (
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

func TestBestResultsAgreeWithASearchOfEveryGame(t *testing.T) {
	for _, shape := range []*board3d.Shape{board3d.Flat(), board3d.Cube()} {
		for _, level := range Levels() {
			for _, first := range []board3d.Square{board3d.X, board3d.O} {
				starts := first == board3d.X
				want := bestForX(t, level, board3d.NewBoard(shape, first))
				if got, known := BestResult(level, shape, starts); got != want || !known {
					t.Errorf("%v on %v, starts %v: got %d, want %d", level, shape, starts, got, want)
				}
			}
		}
	}
}

func TestNoLevelIsRatedBelowTheLast(t *testing.T) {
	for shape, levels := range ratings {
		if !slices.IsSorted(levels[:]) {
			t.Errorf("%v: %v", shape, levels)
		}
	}
}

// bestForX tries every move of X against every move that the level might make as O.
func bestForX(t *testing.T, level Level, b board3d.Board) Result {
	switch {
	case b.Over():
		return map[board3d.Square]Result{board3d.X: Win, board3d.Blank: Draw, board3d.O: Loss}[b.Winner()]
	case level == Impossible:
		verdict := engine.Solve(t.Context(), b, engine.Limits{}).Verdict
		forMover := map[engine.Verdict]Result{engine.Win: Win, engine.Draw: Draw, engine.Loss: Loss}[verdict]
		if b.Turn() == board3d.O {
			return Win - forMover
		}
		return forMover
	}
	moves := b.Legal()
	if b.Turn() == board3d.O {
		moves = possibleMoves(t, styleOf(level, b.Shape()), &b)
	}
	best := Loss
	for _, move := range moves {
		best = max(best, bestForX(t, level, b.After(move)))
		if best == Win {
			break
		}
	}
	return best
}

// possibleMoves returns every move that a style may choose, whatever its luck.
func possibleMoves(t *testing.T, s style, b *board3d.Board) []board3d.Cell {
	if s.nodes > 0 || s.careless > 0 {
		t.Fatal("the moves of a search, or of a careless style, cannot be listed")
	}
	heuristics := s.heuristics
	if s.lookahead != nil {
		heuristics = []heuristic{win, block, lookaheadMoves(t, s.lookahead)}
	}
	for _, heuristic := range heuristics {
		if cells := heuristic(b); len(cells) > 0 {
			return cells
		}
	}
	return b.Legal()
}

// lookaheadMoves gives the start of a win by threats, or else each safe cell that misjudging can rank first.
func lookaheadMoves(t *testing.T, l *lookahead) heuristic {
	return func(b *board3d.Board) []board3d.Cell {
		if line, _ := engine.ThreatWin(t.Context(), *b, l.attack, engine.Limits{Nodes: attackNodes}); line != nil {
			return line[:1]
		}
		safe := slices.DeleteFunc(b.Free(), func(c board3d.Cell) bool {
			next := b.After(c)
			if next.Over() {
				return false
			}
			line, _ := engine.ThreatWin(t.Context(), next, l.defence, engine.Limits{Nodes: defenceNodes})
			return line != nil
		})
		worth := func(c board3d.Cell, misjudged int64) (sum int64) {
			for _, line := range b.Shape().LinesThrough(c) {
				sum += 100 * lineWorth(b, line)
				if b.Count(line, board3d.Blank) < len(line) {
					sum += misjudged * lineWorth(b, line)
				}
			}
			return sum
		}
		var toBeat int64
		for _, c := range safe {
			toBeat = max(toBeat, worth(c, 0))
		}
		return slices.DeleteFunc(safe, func(c board3d.Cell) bool { return worth(c, l.misjudges) < toBeat })
	}
}
