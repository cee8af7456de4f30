package player

import (
	"slices"

	"tictactoe3d/board3d"
)

// heuristic is a rule of thumb. It returns the cells that it would be equally happy
// to play, or none if it does not apply.
type heuristic func(b *board3d.Board) []board3d.Cell

func win(b *board3d.Board) []board3d.Cell { return b.Threats(b.Turn()) }

func block(b *board3d.Board) []board3d.Cell { return b.Threats(b.Turn().Other()) }

func fork(b *board3d.Board) []board3d.Cell { return onMostLines(b, forks(b, b.Turn())) }

func blockFork(b *board3d.Board) []board3d.Cell { return onMostLines(b, forks(b, b.Turn().Other())) }

func mostOpen(b *board3d.Board) []board3d.Cell { return onMostLines(b, b.Free()) }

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
		cells := b.Free()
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

// forks returns the cells on which mark would make a double threat.
func forks(b *board3d.Board, mark board3d.Square) []board3d.Cell {
	return slices.DeleteFunc(b.Free(), func(c board3d.Cell) bool { return len(b.ThreatsMade(c, mark)) < 2 })
}

// onMostLines keeps the cells that lie on the most open lines, a line counting
// once more for each mark already on it.
func onMostLines(b *board3d.Board, cells []board3d.Cell) []board3d.Cell {
	var best []board3d.Cell
	most := 0
	for _, c := range cells {
		worth := 0
		for _, line := range b.Shape().LinesThrough(c) {
			if b.Open(line) {
				worth += 1 + len(line) - b.Count(line, board3d.Blank)
			}
		}
		if worth > most {
			best, most = nil, worth
		}
		if worth == most {
			best = append(best, c)
		}
	}
	return best
}
