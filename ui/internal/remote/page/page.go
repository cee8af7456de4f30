// Package page draws a player's view as a web page that needs nothing from
// elsewhere. Its script holds no rule and no words: it fetches the page afresh
// at each change, and the forms work without it.
package page

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"regexp"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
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
	styleSpaces = regexp.MustCompile(`\s*([{};,])\s*`)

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
	Say    *lang.Language
	Style  template.CSS
	Script template.JS
	// Heartbeat is in milliseconds.
	Heartbeat int64

	Secret, Ticket string
	Ply            int
	You            board3d.Square
	Name           string
	LongestName    int

	Players                       []player
	Headline, Message, Note, Away string
	Over, Won                     bool
	Board                         board
}

type player struct {
	Mark        board3d.Square
	Name, Label string
	Wins        int
	ToMove      bool
	Badge       string
}

// Write draws the page of the link that ends in secret.
func Write(to io.Writer, language *lang.Language, view remote.View, secret string) error {
	say, position := words.Narrator{In: words.In{Language: language}, View: view}, view.Game.Board()
	winner, over := view.Game.Result()
	c := content{
		Say: language, Style: template.CSS(style), Script: template.JS(script), Heartbeat: remote.Heartbeat.Milliseconds(),
		Secret: secret, Ticket: view.Game.Ticket, Ply: position.Played(), You: view.You, Name: view.Names.Of(view.You), LongestName: remote.LongestName,
		Headline: say.Headline(), Message: say.Message(), Note: say.Draws(), Over: over, Won: winner == view.You,
		Board: drawBoard(say.In, &position, !over && position.Turn() == view.You),
	}
	for _, mark := range []board3d.Square{board3d.X, board3d.O} {
		c.Players = append(c.Players, playerOf(say, &position, mark, !over && position.Turn() == mark))
	}
	if view.Away {
		c.Away = say.OfFriend("friend.away")
	}
	return layout.Execute(to, c)
}

func playerOf(say words.Narrator, b *board3d.Board, mark board3d.Square, toMove bool) player {
	p := player{Mark: mark, Name: say.Player(mark), Wins: say.Score.Wins(mark), ToMove: toMove}
	p.Label = say.Count(words.If(toMove, "view.seat-to-move", "view.seat"), p.Wins, words.Mark(mark), lang.With{"Name": p.Name})
	if mark == say.You {
		p.Badge = say.Text("players.you")
	} else if say.Away {
		p.Badge = say.Text("friend.is-away")
	}
	if b.Shape().Rules().MostLines {
		p.Badge = words.List(p.Badge, say.Count("view.lines", len(b.FullLines(mark))))
	}
	return p
}
