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
	// piskvorkRule matches a tournament's last line, a result and a name, if the name is that of another rule.
	piskvorkRule = regexp.MustCompile(`(?i)^-?\d+ *,.*(` + otherRules.String() + `|swap)`)
	// piskvorkDamagedMove matches the three fields of a move, whatever the last two hold.
	piskvorkDamagedMove = regexp.MustCompile(`^\d+ *,[^,]+,[^,]`)
	// piskvorkName matches a player's name, and not a result such as "-1" or "1,Freestyle".
	piskvorkName = regexp.MustCompile(`^[^,;]*\pL`)
)

// piskvorkPadding is what a spreadsheet puts round a line.
const piskvorkPadding = ` ",;`

// IsPiskvork reports whether text looks like a record of the program Piskvork.
func IsPiskvork(text string) bool { return piskvorkHeading.MatchString(text) }

// ParsePiskvork reads text that [IsPiskvork]: a heading, the moves, and then names and numbers.
func ParsePiskvork(text string) (Game, error) {
	match := piskvorkHeading.FindStringSubmatchIndex(text)
	headingStart := match[0]
	size := text[match[2]:match[3]]
	headingLine := 1 + strings.Count(text[:headingStart], "\n")
	g, err := newGame(size)
	if err != nil {
		return Game{}, atLine(headingLine, err)
	}
	g.Black = board3d.X

	// The first line that is not a move ends the moves. It is an error only if it looks like a
	// move, or if a move follows it.
	var notAMove error
	var closing []string // the lines after the moves
	for i, line := range strings.Split(text[headingStart:], "\n")[1:] {
		number := headingLine + 1 + i
		line = strings.TrimSpace(line)
		if strings.Trim(line, piskvorkPadding) == "" {
			continue
		}
		if rule := piskvorkRule.FindStringSubmatch(line); rule != nil {
			return Game{}, atLine(number, otherRule(rule[1]))
		}
		p, timed := piskvorkPoint(line)
		onBoard := g.Board.Shape().Cell(p) != board3d.NoCell
		switch {
		case notAMove != nil:
			if timed && onBoard {
				return Game{}, notAMove
			}
			closing = append(closing, line)
		case timed || onBoard:
			if err := g.play(p, line); err != nil {
				return Game{}, atLine(number, err)
			}
		default:
			notAMove = atLine(number, fault.New("piskvork-move", fault.Facts{"Text": fault.Quoted(line)}))
			if piskvorkDamagedMove.MatchString(line) {
				return Game{}, notAMove
			}
			closing = append(closing, line)
		}
	}
	if len(closing) >= 2 && piskvorkName.MatchString(closing[0]) && piskvorkName.MatchString(closing[1]) {
		g.XName = strings.Trim(closing[0], piskvorkPadding)
		g.OName = strings.Trim(closing[1], piskvorkPadding)
	}
	return g, nil
}

// piskvorkPoint reads a move, and reports whether a time follows it. For a line that
// is not a move it returns a point off the board.
func piskvorkPoint(line string) (p board3d.Point, timed bool) {
	fields := piskvorkMove.FindStringSubmatch(line)
	if fields == nil {
		return board3d.Point{Row: -1}, false
	}
	column, _ := strconv.Atoi(fields[1]) // one too large to read is off the board
	row, _ := strconv.Atoi(fields[2])
	return board3d.Point{Row: row - 1, Column: column - 1}, fields[3] != ""
}
