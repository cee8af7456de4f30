package game

import (
	"regexp"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game/internal/keyfile"
)

// A line such as "Move 1: 5" has the form of an unknown key, which would be kept as a note.
var (
	numberedMoveKey = regexp.MustCompile(`^(move|turn|ply|zug|jugada|coup|ход)\W*\d`)
	onlySquares     = regexp.MustCompile(`(?i)^([xo]\W+)?([a-z]?\d+\W*)+$`)
	hasSquare       = regexp.MustCompile(`(?i)(^|[ ,(])[a-z]?\d{1,3}([ ,.)]|$)`)
	hasDigit        = regexp.MustCompile(`\d`)
)

// checkNoMovesInNotes refuses a note that is probably meant as a move, as the game would be read without it.
func checkNoMovesInNotes(file keyfile.File, shape *board3d.Shape) error {
	moveLines := file.Values["moves"]
	movesAreBlank := len(moveLines) == 1 && moveLines[0].Text == ""
	for _, note := range file.Notes {
		key, value := note.Unknown()
		if key == "" {
			continue
		}
		isNumberedMove := numberedMoveKey.MatchString(key) && onlySquares.MatchString(value)
		standsForMoves := movesAreBlank && note.Key == "moves" &&
			(hasDigit.MatchString(key) || hasSquare.MatchString(value))
		if isNumberedMove || standsForMoves {
			return note.Fault(fault.New("square", fault.Facts{"Text": fault.Quoted(note.Text), "Last": shape.Cells()}))
		}
	}
	return nil
}
