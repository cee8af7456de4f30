package foreign

import (
	"regexp"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
)

var (
	piskvorkHeading = regexp.MustCompile(`(?im)^[ "]*piskvorky +(\d+ *[x×] *\d+)`)
	// piskvorkMove is column, row and, as a rule, milliseconds. A spreadsheet may have changed the commas.
	piskvorkMove = regexp.MustCompile(`^"?(-?\d+)[",;| ]+(-?\d+)([",;| ]+-?\d[\d.]*)?[",;| ]*$`)
	// piskvorkLeague is a tournament's last line, its result and its name, where that names a rule.
	piskvorkLeague = regexp.MustCompile(`(?i)^-?\d+ *,.*(renju|standard|caro|swap)`)
)

// parsePiskvork reads a heading, the moves, and then names and numbers that are not moves.
func parsePiskvork(text string) (Game, error) {
	heading := piskvorkHeading.FindStringSubmatchIndex(text)
	first := 1 + strings.Count(text[:heading[0]], "\n")
	g, err := newGame(text[heading[2]:heading[3]])
	if err != nil {
		return Game{}, atLine(first, err)
	}
	var trailer error // blames the first line that is not a move, should a move follow it
	for i, line := range strings.Split(text[heading[0]:], "\n")[1:] {
		number := first + 1 + i
		line = strings.TrimSpace(line)
		p, timed := piskvorkPoint(line)
		onBoard := g.Board.Shape().Cell(p) != board3d.NoCell
		switch league := piskvorkLeague.FindStringSubmatch(line); {
		case league != nil:
			return Game{}, atLine(number, otherRule(league[1]))
		case trailer != nil && timed && onBoard:
			return Game{}, trailer
		case trailer != nil || line == "":
		case timed || onBoard:
			if err := g.play(p, line); err != nil {
				return Game{}, atLine(number, err)
			}
		default:
			trailer = atLine(number, fault.New("piskvork-move", fault.Facts{"Text": fault.Quoted(line)}))
		}
	}
	return g, nil
}

// piskvorkPoint returns a point off the board for a line that is not a move.
func piskvorkPoint(line string) (p board3d.Point, timed bool) {
	fields := piskvorkMove.FindStringSubmatch(line)
	if fields == nil {
		return board3d.Point{Row: -1}, false
	}
	column, _ := strconv.Atoi(fields[1]) // one too large to read is off the board
	row, _ := strconv.Atoi(fields[2])
	return board3d.Point{Row: row - 1, Column: column - 1}, fields[3] != ""
}
