package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
)

// The widths in a drawing, in characters.
const (
	defaultColumns = 80 // for output that is not a terminal
	maxCellWidth   = 8
	minCellWidth   = 3 // enough for the highest square number
	levelGap       = 3
)

// drawMarks draws a position. Under the most-lines rule it adds how many lines each side has.
func (c *console) drawMarks(board board3d.Board) string {
	picture := c.draw(board.Shape(), func(cell board3d.Cell) string {
		mark := board.At(cell)
		if mark == board3d.Blank {
			return ""
		}
		return mark.String()
	})
	if board.Shape().Rules().MostLines {
		linesOfX := len(board.FullLines(board3d.X))
		linesOfO := len(board.FullLines(board3d.O))
		picture += fmt.Sprintf("\nLines: X %d, O %d", linesOfX, linesOfO)
	}
	return picture
}

// draw draws a board with label's text in each cell. The levels stand side by side. If they do not fit, the cells are
// narrowed, and if they still do not fit, the levels wrap.
func (c *console) draw(shape *board3d.Shape, label func(board3d.Cell) string) string {
	columns := cmp.Or(c.Columns, defaultColumns)
	cellWidth := maxCellWidth
	for cellWidth > minCellWidth && levelsThatFit(shape, cellWidth, columns) < shape.Levels() {
		cellWidth--
	}

	var levels [][]string
	for level := range shape.Levels() {
		levels = append(levels, drawLevel(shape, level, cellWidth, label))
	}
	var lines []string
	levelsPerRow := max(1, levelsThatFit(shape, cellWidth, columns))
	for row := range slices.Chunk(levels, levelsPerRow) {
		for _, line := range sideBySide(row) {
			// A 20×20 board is 81 characters wide. It is better to lose its right border than to wrap every line.
			if len(line) == columns+1 {
				line = line[:columns]
			}
			lines = append(lines, strings.TrimRight(line, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// levelWidth returns the width of one level's grid, with its borders.
func levelWidth(shape *board3d.Shape, cellWidth int) int {
	return shape.Width()*(cellWidth+1) + 1
}

func levelsThatFit(shape *board3d.Shape, cellWidth, columns int) int {
	return (columns + levelGap) / (levelWidth(shape, cellWidth) + levelGap)
}

// sideBySide joins drawings of the same height into one.
func sideBySide(drawings [][]string) []string {
	lines := slices.Clone(drawings[0])
	for _, drawing := range drawings[1:] {
		for i, line := range drawing {
			lines[i] += strings.Repeat(" ", levelGap) + line
		}
	}
	return lines
}

// drawLevel returns the lines of one level's grid, all of the same length.
func drawLevel(shape *board3d.Shape, level, cellWidth int, label func(board3d.Cell) string) []string {
	width := levelWidth(shape, cellWidth)
	var lines []string
	if shape.Levels() > 1 {
		lines = append(lines, padRight(fmt.Sprint("Level ", level+1), width))
	}
	if isUpright(shape) {
		lines = append(lines, columnNumbers(shape, cellWidth))
	}
	border := strings.Repeat("_", width)
	lines = append(lines, border)
	for row := range shape.Height() {
		line := "|"
		for column := range shape.Width() {
			cell := shape.Cell(board3d.Point{Level: level, Row: row, Column: column})
			text := label(cell)
			if shape.Closed(cell) {
				text = "#"
			}
			line += centre(text, cellWidth) + "|"
		}
		lines = append(lines, line, border)
	}
	return lines
}

// isUpright reports whether marks fall down the columns of a flat board. The game then names columns, not squares.
func isUpright(shape *board3d.Shape) bool { return shape.Rules().Gravity && shape.Levels() == 1 }

// columnNumbers returns the line that stands above an upright board.
func columnNumbers(shape *board3d.Shape, cellWidth int) string {
	line := " "
	for column := range shape.Width() {
		line += centre(strconv.Itoa(column+1), cellWidth) + " "
	}
	return line
}

func centre(text string, width int) string {
	indent := strings.Repeat(" ", (width-len(text))/2)
	return padRight(indent+text, width)
}

func padRight(text string, width int) string {
	return fmt.Sprintf("%-*s", width, text)
}
