package words

import (
	"fmt"
	"regexp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardview"
)

// Square names a square as the board shows it: "h8", or "top level, row 1, column 2".
func Square(shape *board3d.Shape, c board3d.Cell) string { return AsLabelled(shape.CellName(c), shape) }

var places = regexp.MustCompile(`row \d+, column \d+|(row|column) \d+`)

// AsLabelled rewrites the squares, rows and columns in a sentence for a board that has
// letters and numbers on its edge, where rows count from the bottom.
func AsLabelled(text string, shape *board3d.Shape) string {
	if !boardview.Lettered(shape) {
		return text
	}
	return places.ReplaceAllStringFunc(text, func(place string) string {
		var row, column int
		switch read, _ := fmt.Sscanf(place, "row %d, column %d", &row, &column); read {
		case 2:
			return boardview.Coordinates(shape, shape.Cell(board3d.Point{Row: row - 1, Column: column - 1}))
		case 1:
			return "row " + boardview.Coordinates(shape, shape.Cell(board3d.Point{Row: row - 1}))[1:]
		}
		_, _ = fmt.Sscanf(place, "column %d", &column)
		return "column " + boardview.Coordinates(shape, board3d.Cell(column-1))[:1]
	})
}

// LastMove says what was last played, or at the end names the winning line.
func LastMove(b *board3d.Board) string {
	if lines := b.WinningLines(); lines != nil {
		return Sentence(AsLabelled(b.Shape().LineName(lines[0]), b.Shape()))
	} else if b.Played() == 0 {
		return fmt.Sprintf("Get %s. %v starts.", b.Shape().Goal(), b.Turn())
	}
	return fmt.Sprintf("%v played %s.", b.At(b.Last()), Square(b.Shape(), b.Last()))
}

// Ending says how a game stands or has ended.
func Ending(record game.Record) string { return AsLabelled(coach.Ending(record), record.Setup.Shape) }
