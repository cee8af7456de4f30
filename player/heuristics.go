package player

import (
	"slices"

	"tictactoe3d/board3d"
)

// heuristic is a rule of thumb. It returns the cells that it would be equally happy
// to play, or none if it does not apply.
type heuristic func(b *board3d.Board) []board3d.Cell

// win completes a line.
func win(b *board3d.Board) []board3d.Cell {
	return completing(b, b.Turn())
}

// block stops the opponent from completing a line.
func block(b *board3d.Board) []board3d.Cell {
	return completing(b, b.Turn().Other())
}

// fork makes two threats at once.
func fork(b *board3d.Board) []board3d.Cell {
	return onMostOpenLines(b, forks(b, b.Turn()))
}

// blockFork takes a cell on which the opponent would make two threats at once.
func blockFork(b *board3d.Board) []board3d.Cell {
	return onMostOpenLines(b, forks(b, b.Turn().Other()))
}

// mostOpen takes the cell with the best prospects for either side.
func mostOpen(b *board3d.Board) []board3d.Cell {
	return onMostOpenLines(b, safeCells(b))
}

// inLineWithAMark takes any safe cell that shares a line with some mark, so that a move does not look lost.
func inLineWithAMark(b *board3d.Board) []board3d.Cell {
	begun := func(line board3d.Line) bool { return b.Count(line, board3d.Blank) < len(line) }
	safe := safeCells(b)
	near := slices.DeleteFunc(slices.Clone(safe), func(c board3d.Cell) bool {
		return !slices.ContainsFunc(b.Shape().LinesThrough(c), begun)
	})
	if len(near) == 0 {
		return safe
	}
	return near
}

// blockFlatFork is blockFork for a player who overlooks the lines that cross levels.
func blockFlatFork(b *board3d.Board) []board3d.Cell {
	shape := b.Shape()
	opponent := b.Turn().Other()
	var flatForks []board3d.Cell
	for _, c := range forks(b, opponent) {
		onSameLevel := 0
		for _, threat := range b.ThreatsMade(c, opponent) {
			if shape.Point(threat).Level == shape.Point(c).Level {
				onSameLevel++
			}
		}
		if onSameLevel >= 2 {
			flatForks = append(flatForks, c)
		}
	}
	return onMostOpenLines(b, flatForks)
}

// build returns a heuristic that adds to the mover's own open lines, and pays no heed
// to the opponent's. It accepts any cell that is worth percent of the best one.
func build(percent int) heuristic {
	return func(b *board3d.Board) []board3d.Cell {
		cells := safeCells(b)
		worth := make([]int, b.Shape().Cells())
		for _, c := range cells {
			worth[c] = buildingWorth(b, c)
		}
		most := slices.Max(worth)
		return slices.DeleteFunc(cells, func(c board3d.Cell) bool {
			return worth[c] == 0 || 100*worth[c] < percent*most
		})
	}
}

// buildingWorth counts the lines through c that the mover could still fill, and the
// mover's marks on them. It is 0 if there are no such marks to build on.
func buildingWorth(b *board3d.Board, c board3d.Cell) int {
	var lines, marks int
	for _, line := range b.Shape().LinesThrough(c) {
		if b.Count(line, b.Turn().Other()) == 0 {
			lines++
			marks += b.Count(line, b.Turn())
		}
	}
	if marks == 0 {
		return 0
	}
	return lines + marks
}

// completing returns the cells on which mark would complete a line. Under most lines
// it keeps only those that complete the most.
func completing(b *board3d.Board, mark board3d.Square) []board3d.Cell {
	cells := b.Threats(mark)
	if !b.Shape().Rules().MostLines {
		return cells
	}
	return bestCells(cells, func(c board3d.Cell) int {
		completed := 0
		for _, line := range b.Shape().LinesThrough(c) {
			if b.Count(line, mark) == len(line)-1 {
				completed++
			}
		}
		return completed
	})
}

// safeCells returns the legal cells, less those that under gravity let the opponent
// complete a line on top of them. If none is safe, it returns them all.
func safeCells(b *board3d.Board) []board3d.Cell {
	safe := slices.DeleteFunc(b.Legal(), func(c board3d.Cell) bool {
		above := b.Uncovers(c)
		return above != board3d.NoCell && b.Completes(above, b.Turn().Other()) != nil
	})
	if len(safe) == 0 {
		return b.Legal()
	}
	return safe
}

// forks returns the safe cells on which mark would make a double threat.
func forks(b *board3d.Board, mark board3d.Square) []board3d.Cell {
	return slices.DeleteFunc(safeCells(b), func(c board3d.Cell) bool { return !isFork(b, c, mark) })
}

// isFork reports whether mark, played on c, makes two threats at once, or under
// gravity one threat whose block uncovers another.
func isFork(b *board3d.Board, c board3d.Cell, mark board3d.Square) bool {
	threats := b.ThreatsMade(c, mark)
	if len(threats) != 1 {
		return len(threats) > 1
	}
	aboveBlock := b.Uncovers(threats[0])
	if aboveBlock == board3d.NoCell {
		return false
	}
	for _, line := range b.Shape().LinesThrough(aboveBlock) {
		marks := b.Count(line, mark)
		if slices.Contains(line, c) {
			marks++
		}
		if marks == len(line)-1 {
			return true
		}
	}
	return false
}

// onMostOpenLines keeps the cells that lie on the most open lines, a line counting
// once more for each mark already on it.
func onMostOpenLines(b *board3d.Board, cells []board3d.Cell) []board3d.Cell {
	return bestCells(cells, func(c board3d.Cell) int {
		worth := 0
		for _, line := range b.Shape().LinesThrough(c) {
			if b.Open(line) {
				marks := len(line) - b.Count(line, board3d.Blank)
				worth += 1 + marks
			}
		}
		return worth
	})
}

// bestCells keeps the cells of the greatest worth, which must not be negative.
func bestCells(cells []board3d.Cell, worthOf func(board3d.Cell) int) []board3d.Cell {
	var best []board3d.Cell
	most := 0
	for _, c := range cells {
		worth := worthOf(c)
		if worth > most {
			best = nil
			most = worth
		}
		if worth == most {
			best = append(best, c)
		}
	}
	return best
}
