package foreign

import (
	"cmp"
	"regexp"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
)

// These are values of the property GM, which says what game a record is of.
const (
	sgfGo     = "1" // the default
	sgfGomoku = "4"
)

const sgfDefaultSide = "15"

// Old files write a pass as the square "tt", which boards under 20×20 do not have.
const (
	sgfOldPass     = "tt"
	sgfOldPassSide = 20
)

var (
	sgfGames = map[string]string{sgfGo: "Go", "2": "Othello", "3": "chess", "6": "backgammon", "11": "Hex"}
	// sgfFreestyle matches the names of the rule by which five or more in a row win.
	sgfFreestyle = regexp.MustCompile(`(?i)^(0|(free|style|gomoku|five in a row|[ _-])*)$`)
	// sgfResignation matches the result of a game that was resigned, and captures the winner's colour.
	sgfResignation = regexp.MustCompile(`(?i)^([BW])\+R`)
)

func parseSGF(text string) (Game, error) {
	properties, err := mainLine(text)
	if err != nil {
		return Game{}, err
	}
	if err := checkFiveInARow(properties); err != nil {
		return Game{}, err
	}

	size := findProperty(properties, "SZ")
	columns, rows, _ := strings.Cut(cmp.Or(size.value, sgfDefaultSide), ":")
	empty, err := newGame(columns + "x" + cmp.Or(rows, columns))
	if err != nil {
		return Game{}, atLine(size.line, err)
	}
	g := sgfGame{Game: empty}
	for _, p := range properties {
		if err := g.apply(p); err != nil {
			return Game{}, atLine(p.line, err)
		}
	}
	g.Resigned = g.whoResigned(findProperty(properties, "RE").value)
	return g.Game, nil
}

// findProperty returns the first property of a name, or else an empty one on the record's first line.
func findProperty(properties []property, name string) property {
	for _, p := range properties {
		if p.name == name {
			return p
		}
	}
	return property{line: properties[0].line}
}

// checkFiveInARow refuses a record of another game, or of another rule.
func checkFiveInARow(properties []property) error {
	kind := findProperty(properties, "GM")
	if name, known := sgfGames[cmp.Or(kind.value, sgfGo)]; known {
		return atLine(kind.line, fault.New("sgf-game", fault.Facts{"Game": name}))
	}
	if kind.value != sgfGomoku {
		return atLine(kind.line, fault.New("sgf-other-game", nil))
	}
	rule := findProperty(properties, "RU")
	if !sgfFreestyle.MatchString(rule.value) {
		return atLine(rule.line, otherRule(rule.value))
	}
	return nil
}

// sgfGame is a game being read. Its colours are "B" and "W".
type sgfGame struct {
	Game
	first  string // the colour that moved first, and so plays X
	gaveUp string // the colour that wrote "resign" as a move, if any
	passed bool   // somebody has passed
}

func (g *sgfGame) mark(colour string) board3d.Square {
	if colour == g.first {
		return board3d.X
	}
	return board3d.O
}

// whoResigned returns the mark that gave up, or Blank. It takes the record's result, such as "B+R".
func (g *sgfGame) whoResigned(result string) board3d.Square {
	if g.Board.Over() || len(g.Moves) == 0 {
		return board3d.Blank
	}
	if match := sgfResignation.FindStringSubmatch(result); match != nil {
		winner := g.mark(strings.ToUpper(match[1]))
		return winner.Other()
	}
	if g.gaveUp != "" {
		return g.mark(g.gaveUp)
	}
	return board3d.Blank
}

// apply plays a property that is a move, refuses one that sets up stones, and ignores the rest.
func (g *sgfGame) apply(p property) error {
	switch p.name {
	case "AB", "AW", "AE":
		return fault.New("record-set-up", nil)
	case "B", "W":
		return g.move(p.name, strings.ToLower(p.value))
	}
	return nil
}

// move plays a square such as "hh". A pass is ignored, so long as the marks still come in turn.
func (g *sgfGame) move(colour, square string) error {
	switch {
	case square == "" || square == "pass" || (square == sgfOldPass && g.Board.Shape().Width() < sgfOldPassSide):
		g.passed = true
		return nil
	case square == "resign":
		g.gaveUp = colour
		return nil
	case strings.HasPrefix(square, "swap"):
		return fault.New("record-swap", nil)
	case len(square) != 2:
		return fault.New("sgf-square", fault.Facts{"Move": g.Board.Played() + 1, "Text": fault.Quoted(square)})
	}
	g.first = cmp.Or(g.first, colour)
	inTurn := g.mark(colour) == g.Board.Turn()
	switch {
	case !inTurn && g.passed:
		return fault.New("record-pass", nil)
	case !inTurn:
		return fault.New("record-turn", nil)
	}
	return g.play(board3d.Point{Column: int(square[0]) - 'a', Row: int(square[1]) - 'a'}, square)
}
