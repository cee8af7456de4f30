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

// sgfGoSize is the board of a record of Go that does not give one.
const sgfGoSize = "19x19"

// sgfOldPass is how old files write a pass, on any board that has no such square.
const sgfOldPass = "tt"

var (
	sgfGames = map[string]string{sgfGo: "Go", "2": "Othello", "3": "chess", "6": "backgammon", "11": "Hex"}
	// sgfNumberedRule matches the numbers by which gomoku programs name rules other than freestyle.
	sgfNumberedRule = regexp.MustCompile(`^[1-9]\d*$`)
	// sgfResignation matches the result of a game that was resigned, and captures the winner's colour.
	sgfResignation = regexp.MustCompile(`(?i)^([BW])\+R`)
)

// IsSGF reports whether text looks like a record in the Smart Game Format.
func IsSGF(text string) bool { return sgfStart.MatchString(text) }

// ParseSGF reads a file whose text [IsSGF]. It takes the bytes, as the record may declare how to decode them.
func ParseSGF(data []byte) (Game, error) {
	properties, err := decodeMainLine(data)
	if err != nil {
		return Game{}, err
	}
	kind := findProperty(properties, "GM")
	rule := findProperty(properties, "RU")
	switch cmp.Or(kind.value, sgfGo) {
	case sgfGomoku:
		if !freestyle.MatchString(rule.value) {
			return Game{}, atLine(rule.line, otherRule(rule.value))
		}
		return replaySGF(properties, usualSize)
	case sgfGo:
		// An editor that is made for Go fills in one of Go's rules, which says nothing about the game.
		if otherRules.MatchString(rule.value) || sgfNumberedRule.MatchString(rule.value) {
			return Game{}, atLine(rule.line, otherRule(rule.value))
		}
		return replayUnlessGo(properties)
	}
	return Game{}, otherGame(kind)
}

// replayUnlessGo reads a record that claims to be of Go, as those of many gomoku editors do. It is taken
// for five in a row if its board is the usual one, or if its last move makes the only five.
func replayUnlessGo(properties []property) (Game, error) {
	g, err := replaySGF(properties, sgfGoSize)
	onUsualBoard := sgfSize(findProperty(properties, "SZ"), sgfGoSize) == usualSize
	if onUsualBoard || (err == nil && g.Board.Winner() != board3d.Blank) {
		return g, err
	}
	return Game{}, otherGame(findProperty(properties, "GM"))
}

// otherGame refuses a record for its property GM.
func otherGame(kind property) error {
	if name, known := sgfGames[cmp.Or(kind.value, sgfGo)]; known {
		return atLine(kind.line, fault.New("sgf-game", fault.Facts{"Game": name}))
	}
	return atLine(kind.line, fault.New("sgf-other-game", nil))
}

// sgfSize turns the property SZ, such as "15" or "15:9", into a size such as "15x9".
func sgfSize(size property, ifAbsent string) string {
	if size.value == "" {
		return ifAbsent
	}
	columns, rows, _ := strings.Cut(strings.ReplaceAll(size.value, " ", ""), ":")
	return columns + "x" + cmp.Or(rows, columns)
}

// replaySGF plays a record's moves as five in a row.
func replaySGF(properties []property, sizeIfAbsent string) (Game, error) {
	size := findProperty(properties, "SZ")
	empty, err := newGame(sgfSize(size, sizeIfAbsent))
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
	g.XName = unescape(findProperty(properties, "PB").value)
	g.OName = unescape(findProperty(properties, "PW").value)
	g.Black = board3d.X
	if g.first == "W" {
		g.XName, g.OName = g.OName, g.XName
		g.Black = board3d.O
	}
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
	isOldPass := square == sgfOldPass && g.Board.Shape().Cell(sgfPoint(square)) == board3d.NoCell
	switch {
	case square == "" || square == "pass" || isOldPass:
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
	return g.play(sgfPoint(square), square)
}

// sgfPoint reads the two letters of a square: its column, and its row from the top.
func sgfPoint(square string) board3d.Point {
	return board3d.Point{Column: int(square[0]) - 'a', Row: int(square[1]) - 'a'}
}
