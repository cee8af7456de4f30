package cli

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe3d/board3d"
)

// The widths of a drawing, in characters.
const (
	usualColumns  = 80
	widestCell    = 8
	narrowestCell = 3
	levelGap      = 3
)

// drawMarks draws a position and, under most lines, the count so far.
func (c *console) drawMarks(b board3d.Board) string {
	picture := c.draw(b.Shape(), func(cell board3d.Cell) string {
		return map[board3d.Square]string{board3d.X: "X", board3d.O: "O"}[b.At(cell)]
	})
	if b.Shape().Rules().MostLines {
		picture += fmt.Sprintf("\nLines: X %d, O %d", len(b.FullLines(board3d.X)), len(b.FullLines(board3d.O)))
	}
	return picture
}

// draw lays the levels side by side, narrowing the cells and then wrapping to fit.
func (c *console) draw(shape *board3d.Shape, label func(board3d.Cell) string) string {
	columns, width := cmp.Or(c.Columns, usualColumns), widestCell
	levelsThatFit := func() int { return (columns + levelGap) / (shape.Side()*(width+1) + 1 + levelGap) }
	for width > narrowestCell && levelsThatFit() < shape.Levels() {
		width--
	}
	across := max(1, levelsThatFit())

	var lines []string
	for first := 0; first < shape.Levels(); first += across {
		band := drawLevel(shape, first, width, label)
		for level := first + 1; level < min(first+across, shape.Levels()); level++ {
			for i, line := range drawLevel(shape, level, width, label) {
				band[i] += strings.Repeat(" ", levelGap) + line
			}
		}
		for _, line := range band {
			if len(line) == columns+1 { // 20×20 fits the usual terminal but for its last border
				line = line[:columns]
			}
			lines = append(lines, strings.TrimRight(line, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// drawLevel returns lines of equal length.
func drawLevel(shape *board3d.Shape, level, width int, label func(board3d.Cell) string) []string {
	rule := strings.Repeat("_", shape.Side()*(width+1)+1)
	lines := []string{rule}
	if shape.Levels() > 1 {
		lines = []string{fmt.Sprintf("%-*s", len(rule), fmt.Sprint("Level ", level+1)), rule}
	}
	for row := range shape.Side() {
		line := "|"
		for column := range shape.Side() {
			cell := shape.Cell(board3d.Point{Level: level, Row: row, Column: column})
			text := label(cell)
			if shape.Closed(cell) {
				text = "#"
			}
			line += fmt.Sprintf("%-*s|", width, strings.Repeat(" ", (width-len(text))/2)+text)
		}
		lines = append(lines, line, rule)
	}
	return lines
}
