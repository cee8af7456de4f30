package gametest

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
)

// MotifHolds reports whether m is true of a move in b. It counts the marks on each line
// itself, and so does not rely on the code that found the motif.
func MotifHolds(b board3d.Board, move board3d.Cell, m motif.Motif) bool {
	mover, opponent := b.Turn(), b.Turn().Other()
	after := b.After(move)
	isAmong := func(all []board3d.Line) bool {
		return len(m.Lines) > 0 && !slices.ContainsFunc(m.Lines, func(line board3d.Line) bool {
			return !slices.ContainsFunc(all, func(other board3d.Line) bool { return slices.Equal(line, other) })
		})
	}
	isEachDirectionOf := func(all []board3d.Line) bool {
		return isAmong(all) && directions(b, m.Lines) == len(m.Lines) && directions(b, all) == len(m.Lines)
	}
	usesMove := slices.Contains(slices.Concat(m.Lines...), move)
	lastButOne := b.Shape().Win() - 1

	switch m.Kind {
	case motif.Completes:
		return isAmong(linesThrough(b, move, mover, lastButOne))
	case motif.Blocks:
		return isAmong(linesThrough(b, move, opponent, lastButOne))
	case motif.DoubleThreat:
		return WaysToWin(after, m.Lines, mover) > 1
	case motif.Threatens:
		return WaysToWin(after, m.Lines, mover) == 1
	case motif.StopsOpenThree, motif.StopsTrap:
		return usesMove && isTrap(b, m.Lines, opponent) && !isTrap(after, b.Shape().Lines(), opponent) &&
			(m.Kind == motif.StopsTrap || IsOpenThree(b, m.Lines, opponent))
	case motif.MakesOpenThree, motif.SetsTrap:
		return usesMove && isTrap(after, m.Lines, mover) &&
			(m.Kind == motif.SetsTrap || IsOpenThree(after, m.Lines, mover))
	case motif.Joins:
		return isEachDirectionOf(linesThrough(b, move, mover, 1))
	case motif.Cuts:
		return isEachDirectionOf(linesThrough(b, move, opponent, 1))
	case motif.OpenLines:
		return isEachDirectionOf(linesThrough(b, move, mover, 0))
	}
	return len(linesThrough(b, move, mover, 0))+len(linesThrough(b, move, opponent, 0)) == 0
}

// linesThrough returns the lines through c that hold at least so many of mark's marks, and none of the opponent's.
func linesThrough(b board3d.Board, c board3d.Cell, mark board3d.Square, least int) []board3d.Line {
	var lines []board3d.Line
	for _, line := range b.Shape().Lines() {
		if gaps, open := gapsIn(b, line, mark); open && len(line)-len(gaps) >= least && slices.Contains(line, c) {
			lines = append(lines, line)
		}
	}
	return lines
}

// gapsIn returns the blank cells of a line, and whether mark has all the others.
func gapsIn(b board3d.Board, line board3d.Line, mark board3d.Square) (gaps []board3d.Cell, open bool) {
	for _, c := range line {
		if b.At(c) == mark.Other() {
			return nil, false
		}
		if b.At(c) == board3d.Blank {
			gaps = append(gaps, c)
		}
	}
	return gaps, true
}

func directions(b board3d.Board, lines []board3d.Line) int {
	seen := map[board3d.Point]bool{}
	for _, line := range lines {
		from, to := b.Shape().Point(line[0]), b.Shape().Point(line[1])
		step := board3d.Point{Level: to.Level - from.Level, Row: to.Row - from.Row, Column: to.Column - from.Column}
		seen[step] = true
	}
	return len(seen)
}

// WaysToWin counts the playable squares on which mark would fill one of the lines.
func WaysToWin(b board3d.Board, lines []board3d.Line, mark board3d.Square) int {
	return waysAfter(b, lines, mark, board3d.NoCell)
}

// waysAfter is WaysToWin once mark has played on extra, which may be NoCell.
func waysAfter(b board3d.Board, lines []board3d.Line, mark board3d.Square, extra board3d.Cell) int {
	squares := map[board3d.Cell]bool{}
	for _, line := range lines {
		gaps, _ := gapsIn(b, line, mark)
		gaps = slices.DeleteFunc(gaps, func(c board3d.Cell) bool { return c == extra })
		if len(gaps) != 1 {
			continue
		}
		if b.Landing(gaps[0]) == gaps[0] || (extra != board3d.NoCell && b.Uncovers(extra) == gaps[0]) {
			squares[gaps[0]] = true
		}
	}
	return len(squares)
}

// isTrap reports whether one move would give mark two ways to win on the lines.
func isTrap(b board3d.Board, lines []board3d.Line, mark board3d.Square) bool {
	near := slices.DeleteFunc(slices.Clone(lines), func(line board3d.Line) bool {
		gaps, open := gapsIn(b, line, mark)
		return !open || len(gaps) > 2
	})
	return slices.ContainsFunc(b.Legal(), func(c board3d.Cell) bool { return waysAfter(b, near, mark, c) > 1 })
}

// IsOpenThree reports whether the lines cover six squares in a row, with both ends blank and
// three of mark's marks between them.
func IsOpenThree(b board3d.Board, lines []board3d.Line, mark board3d.Square) bool {
	row := slices.Compact(slices.Sorted(slices.Values(slices.Concat(lines...))))
	gaps, _ := gapsIn(b, row, mark)
	return len(row) == 6 && directions(b, lines) == 1 && len(gaps) == 3 && gaps[0] == row[0] && gaps[2] == row[5]
}
