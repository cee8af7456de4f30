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

// moveName names a move in a terminal game: "14", or on an upright board "column 4".
func moveName(shape *board3d.Shape, c board3d.Cell) string {
	if isUpright(shape) {
		return fmt.Sprint("column ", shape.Column(c)+1)
	}
	return strconv.Itoa(c.Number())
}

var smallNumbers = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

func numberName(n int) string {
	if n < len(smallNumbers) {
		return smallNumbers[n]
	}
	return strconv.Itoa(n)
}

// lineName says how a line runs, with its row or column as the window labels it. Unlike the
// window, it counts the levels that a line crosses.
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
