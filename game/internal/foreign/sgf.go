package foreign

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
)

const (
	sgfGomoku      = "4"
	sgfDefaultSide = "15"
	sgfOldPass     = "tt" // on boards too small to have that square
)

var (
	sgfGames = map[string]string{"1": "Go", "2": "Othello", "3": "chess", "6": "backgammon", "11": "Hex"}
	// sgfFreestyle matches the names of the rule by which five or more in a row win.
	sgfFreestyle   = regexp.MustCompile(`(?i)^(0|(free|style|gomoku|five in a row|[ _-])*)$`)
	sgfResignation = regexp.MustCompile(`(?i)^([BW])\+R`)
)

func parseSGF(text string) (Game, error) {
	properties, err := mainLine(text)
	if err != nil {
		return Game{}, err
	}
	find := func(name string) property {
		if i := slices.IndexFunc(properties, func(p property) bool { return p.name == name }); i >= 0 {
			return properties[i]
		}
		return property{line: properties[0].line}
	}
	if kind := find("GM"); kind.value != sgfGomoku {
		if name, known := sgfGames[cmp.Or(kind.value, "1")]; known {
			return Game{}, atLine(kind.line, fault.New("sgf-game", fault.Facts{"Game": name}))
		}
		return Game{}, atLine(kind.line, fault.New("sgf-other-game", nil))
	}
	if rule := find("RU"); !sgfFreestyle.MatchString(rule.value) {
		return Game{}, atLine(rule.line, otherRule(rule.value))
	}
	size := find("SZ")
	columns, rows, _ := strings.Cut(cmp.Or(size.value, sgfDefaultSide), ":")
	var g sgfGame
	if g.Game, err = newGame(columns + "x" + cmp.Or(rows, columns)); err != nil {
		return Game{}, atLine(size.line, err)
	}
	for _, p := range properties {
		if err := g.apply(p); err != nil {
			return Game{}, atLine(p.line, err)
		}
	}
	if g.Board.Over() || len(g.Moves) == 0 {
		return g.Game, nil
	}
	if result := sgfResignation.FindStringSubmatch(find("RE").value); result != nil {
		g.Resigned = g.mark(strings.ToUpper(result[1])).Other()
	} else if g.gaveUp != "" {
		g.Resigned = g.mark(g.gaveUp)
	}
	return g.Game, nil
}

// sgfGame is a game being read. Its colours are "B" and "W".
type sgfGame struct {
	Game
	first, gaveUp string
	passed        bool
}

func (g *sgfGame) mark(colour string) board3d.Square {
	if colour == g.first {
		return board3d.X
	}
	return board3d.O
}

func (g *sgfGame) apply(p property) error {
	switch p.name {
	case "AB", "AW", "AE":
		return fault.New("record-set-up", nil)
	case "B", "W":
		return g.move(p.name, strings.ToLower(p.value))
	}
	return nil
}

// move lets a pass go by, so long as the marks still come in turn.
func (g *sgfGame) move(colour, square string) error {
	switch {
	case square == "" || square == "pass" || (square == sgfOldPass && g.Board.Shape().Side() < 20):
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
	switch inTurn := g.mark(colour) == g.Board.Turn(); {
	case !inTurn && g.passed:
		return fault.New("record-pass", nil)
	case !inTurn:
		return fault.New("record-turn", nil)
	}
	return g.play(board3d.Point{Column: int(square[0]) - 'a', Row: int(square[1]) - 'a'}, square)
}
