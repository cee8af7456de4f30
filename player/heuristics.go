package player

import (
	"slices"

	"tictactoe3d/board3d"
)

// heuristic is a rule of thumb. It returns the cells that it would be equally happy
// to play, or none if it does not apply.
type heuristic func(b *board3d.Board) []board3d.Cell

func win(b *board3d.Board) []board3d.Cell { return completing(b, b.Turn()) }

func block(b *board3d.Board) []board3d.Cell { return completing(b, b.Turn().Other()) }

func fork(b *board3d.Board) []board3d.Cell { return onMostLines(b, forks(b, b.Turn())) }

func blockFork(b *board3d.Board) []board3d.Cell { return onMostLines(b, forks(b, b.Turn().Other())) }

func mostOpen(b *board3d.Board) []board3d.Cell { return onMostLines(b, safeCells(b)) }

// blockFlatFork is blockFork for a player who overlooks the lines that cross levels.
func blockFlatFork(b *board3d.Board) []board3d.Cell {
	shape, other := b.Shape(), b.Turn().Other()
	return onMostLines(b, slices.DeleteFunc(forks(b, other), func(c board3d.Cell) bool {
		flat := slices.DeleteFunc(b.ThreatsMade(c, other), func(threat board3d.Cell) bool {
			return shape.Point(threat).Level != shape.Point(c).Level
		})
		return len(flat) < 2
	}))
}

// build returns a heuristic that adds to the mover's own open lines, and pays no heed
// to the opponent's. It is content with a cell worth percent of the best one.
func build(percent int) heuristic {
	return func(b *board3d.Board) []board3d.Cell {
		worth, most := make([]int, b.Shape().Cells()), 0
		cells := safeCells(b)
		for _, c := range cells {
			lines, marks := 0, 0
			for _, line := range b.Shape().LinesThrough(c) {
				if b.Count(line, b.Turn().Other()) == 0 {
					lines, marks = lines+1, marks+b.Count(line, b.Turn())
				}
			}
			if marks > 0 {
				worth[c] = lines + marks
				most = max(most, worth[c])
			}
		}
		return slices.DeleteFunc(cells, func(c board3d.Cell) bool { return worth[c] == 0 || 100*worth[c] < percent*most })
	}
}

// completing returns the cells on which mark would complete a line; where lines
// are counted, as many as it can.
func completing(b *board3d.Board, mark board3d.Square) []board3d.Cell {
	cells := b.Threats(mark)
	if !b.Shape().Rules().MostLines {
		return cells
	}
	return mostOf(cells, func(c board3d.Cell) (lines int) {
		for _, line := range b.Shape().LinesThrough(c) {
			if b.Count(line, mark) == len(line)-1 {
				lines++
			}
		}
		return lines
	})
}

// safeCells returns the legal cells, less those that let the opponent complete a
// line on top, unless they all do.
func safeCells(b *board3d.Board) []board3d.Cell {
	return mostOf(b.Legal(), func(c board3d.Cell) int {
		if above := b.Uncovers(c); above != board3d.NoCell && b.Completes(above, b.Turn().Other()) != nil {
			return 0
		}
		return 1
	})
}

// forks returns the safe cells on which mark would make a double threat: two at
// once, or one whose block uncovers another.
func forks(b *board3d.Board, mark board3d.Square) []board3d.Cell {
	return slices.DeleteFunc(safeCells(b), func(c board3d.Cell) bool {
		threats := b.ThreatsMade(c, mark)
		if len(threats) != 1 || b.Uncovers(threats[0]) == board3d.NoCell {
			return len(threats) < 2
		}
		return !slices.ContainsFunc(b.Shape().LinesThrough(b.Uncovers(threats[0])), func(line board3d.Line) bool {
			marks := b.Count(line, mark)
			if slices.Contains(line, c) {
				marks++
			}
			return marks == len(line)-1
		})
	})
}

// onMostLines keeps the cells that lie on the most open lines, a line counting
// once more for each mark already on it.
func onMostLines(b *board3d.Board, cells []board3d.Cell) []board3d.Cell {
	return mostOf(cells, func(c board3d.Cell) (worth int) {
		for _, line := range b.Shape().LinesThrough(c) {
			if b.Open(line) {
				worth += 1 + len(line) - b.Count(line, board3d.Blank)
			}
		}
		return worth
	})
}

// mostOf keeps the cells of the greatest worth, which is never below zero.
func mostOf(cells []board3d.Cell, worthOf func(board3d.Cell) int) (best []board3d.Cell) {
	most := 0
	for _, c := range cells {
		worth := worthOf(c)
		if worth > most {
			best, most = nil, worth
		}
		if worth == most {
			best = append(best, c)
		}
	}
	return best
}
