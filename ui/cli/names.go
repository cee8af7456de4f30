package cli

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// Scripts may rely on what the commands print, so the names in this file keep their
// wording where the window's has changed.

// boardName names a board without its goal: "4×4×4", "3×3×3 without its centre".
func boardName(shape *board3d.Shape) string {
	size := strings.ReplaceAll(shape.Size(), "x", "×")
	switch {
	case shape.Spec().NoCentre:
		return lang.Text("board.without-centre", lang.With{"Size": size})
	case shape.Rules().Gravity:
		return lang.Text("board.with-gravity", lang.With{"Size": size})
	}
	return size
}

// goalName says what wins: "three in a row", "the most lines of four".
func goalName(shape *board3d.Shape) string {
	if shape.Rules().MostLines {
		return "the most lines of " + numberName(shape.Win())
	}
	return numberName(shape.Win()) + " in a row"
}

var smallNumbers = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

func numberName(n int) string {
	if n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return strconv.Itoa(n)
}

// lineName says how a line runs. Unlike the window, it counts the levels that a line
// crosses, and on every board it numbers the rows from the top and the columns from the left.
func lineName(shape *board3d.Shape, line board3d.Line) string {
	from := shape.Point(line[0])
	next := shape.Point(line[1])
	sameRow := from.Row == next.Row
	sameColumn := from.Column == next.Column
	levels := numberName(len(line)) + " levels"
	spansCube := len(line) == shape.Levels()
	if spansCube {
		levels = "all " + levels
	}
	switch {
	case shape.Levels() == 1 && sameRow:
		return lang.Text("line.row", lang.With{"Row": strconv.Itoa(from.Row + 1)})
	case shape.Levels() == 1 && sameColumn:
		return lang.Text("line.column", lang.With{"Column": strconv.Itoa(from.Column + 1)})
	case from.Level == next.Level:
		return words.Line(shape, line)
	case sameRow && sameColumn:
		return "straight down through " + levels
	case sameRow:
		return fmt.Sprintf("slanting along row %d through %s", from.Row+1, levels)
	case sameColumn:
		return fmt.Sprintf("slanting along column %d through %s", from.Column+1, levels)
	case spansCube:
		return lang.Text("line.corner-to-corner")
	}
	return "diagonally through " + levels
}
