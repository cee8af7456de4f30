// Package page draws a player's view as a web page that needs nothing from
// elsewhere. Its script holds no rule and no words: it fetches the page afresh
// at each change, and the forms work without it.
package page

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/ui/internal/remote"
)

var (
	//go:embed page.html
	markup string
	//go:embed page.css
	styleSource string
	//go:embed page.js
	scriptSource string

	// padding is indentation, and comments that have a line to themselves.
	padding     = regexp.MustCompile(`(?m)\r|^\s*(//.*\n|/\*.*\*/\r?\n)?\s*`)
	styleSpaces = regexp.MustCompile(`\s*([{};])\s*`)

	style  = styleSpaces.ReplaceAllString(padding.ReplaceAllString(styleSource, ""), "$1") + sideClasses()
	script = padding.ReplaceAllString(scriptSource, "")
	layout = template.Must(template.New("").Parse(padding.ReplaceAllString(markup, "")))
)

// Policy is the Content-Security-Policy that lets the page work, and nothing else.
var Policy = fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; connect-src 'self'; img-src data:; "+
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'", hash(style), hash(script))

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// sideClasses tell the style sheet a board's side, as the policy allows no style attribute.
func sideClasses() (rules string) {
	for side := board3d.MinSide; side <= board3d.MaxFlatSide; side++ {
		rules += fmt.Sprintf(".n%d{--n:%[1]d}", side)
	}
	return rules
}

// content is what the template is given.
type content struct {
	Say    *words
	Style  template.CSS
	Script template.JS
	// Heartbeat is in milliseconds.
	Heartbeat int64

	Secret, Ticket string
	Ply            int
	You            board3d.Square
	Name           string
	LongestName    int

	Players                 []player
	Headline, Message, Away string
	Notes                   []string
	Over, Won               bool
	Board                   board
}

type player struct {
	Mark        board3d.Square
	Name, Label string
	Wins        int
	ToMove      bool
	Badge       string
}

// Write draws the page of the link that ends in secret.
func Write(to io.Writer, view remote.View, secret string) error {
	say, position := &english, view.Game.Board()
	winner, over := view.Game.Result()
	n := narrator{say, view, &position}
	c := content{
		Say: say, Style: template.CSS(style), Script: template.JS(script), Heartbeat: remote.Heartbeat.Milliseconds(),
		Secret: secret, Ticket: view.Game.Ticket, Ply: position.Played(), You: view.You, Name: view.Names.Of(view.You), LongestName: remote.LongestName,
		Players:  []player{n.player(board3d.X), n.player(board3d.O)},
		Headline: n.headline(), Message: n.message(), Notes: n.notes(), Over: over, Won: winner == view.You,
		Board: drawBoard(say, &position, !over && position.Turn() == view.You),
	}
	if view.Away {
		c.Away = fmt.Sprintf(say.Away, n.name(view.You.Other()))
	}
	return layout.Execute(to, c)
}

// narrator picks the words for a view.
type narrator struct {
	say *words
	remote.View
	board *board3d.Board
}

func (n narrator) name(mark board3d.Square) string {
	return cmp.Or(n.Names.Of(mark), fmt.Sprintf(n.say.Player, mark))
}

func (n narrator) player(mark board3d.Square) player {
	_, over := n.Game.Result()
	p, label := player{Mark: mark, Name: n.name(mark), Wins: n.Score.Wins(mark), ToMove: !over && n.board.Turn() == mark}, n.say.Seat
	if p.ToMove {
		label = n.say.SeatToMove
	}
	if p.Label = fmt.Sprintf(label, mark, p.Name, p.Wins); mark == n.You {
		p.Badge = n.say.You
	} else if n.Away {
		p.Badge = n.say.AwayBadge
	}
	return p
}

// outcome chooses among the sentences for a win, a loss and a draw.
func (n narrator) outcome(finished game.Record, won, lost, drawn string) string {
	switch winner, _ := finished.Result(); winner {
	case n.You:
		return won
	case board3d.Blank:
		return drawn
	default:
		return fmt.Sprintf(lost, n.name(winner))
	}
}

func (n narrator) headline() string {
	if _, over := n.Game.Result(); over {
		return n.outcome(n.Game, n.say.YouWin, n.say.TheyWin, n.say.Draw)
	} else if n.board.Turn() == n.You {
		return n.say.YourMove
	}
	return fmt.Sprintf(n.say.TheirMove, n.name(n.board.Turn()))
}

func (n narrator) message() string {
	say, b, shape := n.say, n.board, n.board.Shape()
	switch lines := b.WinningLines(); {
	case n.Game.Resigned == n.You:
		return say.YouResigned
	case n.Game.Resigned != board3d.Blank:
		return fmt.Sprintf(say.TheyResigned, n.name(n.Game.Resigned))
	case b.Over() && shape.Rules().MostLines:
		return n.countLines(say.FinalLines)
	case lines != nil && lettered(shape):
		return fmt.Sprintf(say.WinningRun, squareName(shape, lines[0][0]), squareName(shape, lines[0][shape.Win()-1]))
	case lines != nil:
		return fmt.Sprintf(say.WinningLine, shape.LineName(lines[0]))
	case b.Over():
		return say.NoLineLeft
	case b.Played() > 0 && b.Turn() == n.You:
		return fmt.Sprintf(say.TheyPlayed, n.You.Other(), squareName(shape, b.Last()))
	case b.Played() > 0:
		return fmt.Sprintf(say.YouPlayed, squareName(shape, b.Last()))
	case n.Previous != nil:
		return n.outcome(*n.Previous, say.YouWonLast, say.TheyWonLast, say.DrewLast)
	case shape.Rules().Gravity:
		return fmt.Sprintf(say.GoalWithGravity, n.You, shape.Goal())
	}
	return fmt.Sprintf(say.Goal, n.You, shape.Goal())
}

func (n narrator) notes() (notes []string) {
	if n.board.Shape().Rules().MostLines && !n.board.Over() {
		notes = append(notes, n.countLines(n.say.Lines))
	}
	if n.Score.Draws > 0 {
		notes = append(notes, fmt.Sprintf(n.say.Draws, n.Score.Draws))
	}
	return notes
}

func (n narrator) countLines(sentence string) string {
	return fmt.Sprintf(sentence, len(n.board.FullLines(board3d.X)), len(n.board.FullLines(board3d.O)))
}
