// Package page renders a player's view as a web page that loads nothing from elsewhere. The page's script knows no
// rules and no words: it fetches the page again after each change. The forms work without the script too.
package page

import (
	"html/template"
	"io"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/remote"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// content is the data for page.html.
type content struct {
	Say             *lang.Language
	Style           template.CSS
	Script          template.JS
	HeartbeatMillis int64

	// These fill in the forms.
	Secret        string
	GameID        string
	Ply           int
	Name          string
	MaxNameLength int
	AskName       bool

	You      board3d.Square
	Players  []player
	Headline string
	Message  string
	Draws    string // empty if no game has been drawn
	Away     string // empty while the other player is present
	Over     bool
	Won      bool
	Board    board
}

// player is the card that shows one player's name and wins.
type player struct {
	Mark   board3d.Square
	Name   string
	Wins   int
	ToMove bool
	Badge  string // the small text under the name
	Label  string // what a screen reader says for the card
}

// Visitor is who a page is for.
type Visitor struct {
	Language   *lang.Language
	Secret     string // ends the visitor's link
	Introduced bool   // the visitor has given a name, or chosen not to
}

// Write renders view as the visitor's page.
func Write(w io.Writer, view remote.View, visitor Visitor) error {
	language := visitor.Language
	say := words.Narrator{In: words.In{Language: language}, Snapshot: &view.Snapshot, You: view.You}
	position := view.Board
	toMove := position.Turn()
	if view.Over {
		toMove = board3d.Blank
	}
	data := content{
		Say:             language,
		Style:           template.CSS(styleFor(position.Shape())),
		Script:          template.JS(script),
		HeartbeatMillis: remote.Heartbeat.Milliseconds(),

		Secret:        visitor.Secret,
		GameID:        view.Record.ID,
		Ply:           position.Played(),
		Name:          view.Record.People.Of(view.You).Name,
		MaxNameLength: remote.MaxNameLength,
		AskName:       !visitor.Introduced && isNewcomer(view),

		You:      view.You,
		Headline: say.Headline(),
		Message:  say.Message(),
		Draws:    say.Draws(),
		Over:     view.Over,
		Won:      view.Winner == view.You,
		Board:    newBoard(say.In, &position, toMove == view.You),
	}
	for _, mark := range []board3d.Square{board3d.X, board3d.O} {
		data.Players = append(data.Players, newPlayer(say, view.Away, mark, toMove == mark))
	}
	if data.Board.Kind == pegs && position.Played() < 2 && !view.Over {
		data.Message += " " + say.Text("page.beads-fall")
	}
	if view.Away {
		data.Away = say.AboutOpponent("friend.away")
	}
	return pageTemplate.Execute(w, data)
}

// isNewcomer reports whether the player has no name, and has yet to make a move in the first game.
func isNewcomer(view remote.View) bool {
	played := view.Board.Played()
	hasMoved := played > 1 || played == 1 && view.Board.Turn() != view.You
	return view.Record.People.Of(view.You).Name == "" && view.Previous == nil && !hasMoved && !view.Over
}

func newPlayer(say words.Narrator, opponentAway bool, mark board3d.Square, toMove bool) player {
	p := player{Mark: mark, Name: say.Player(mark), Wins: say.Wins(mark), ToMove: toMove}

	var label lang.ID = "view.seat"
	if toMove {
		label = "view.seat-to-move"
	}
	p.Label = say.Count(label, p.Wins, words.Mark(mark), lang.With{"Name": p.Name})

	if mark == say.You {
		p.Badge = say.Text("players.you")
	} else if opponentAway {
		p.Badge = say.Text("friend.is-away")
	}
	if say.Board.Shape().Rules().MostLines {
		lines := len(say.Board.FullLines(mark))
		p.Badge = words.List(p.Badge, say.Count("view.lines", lines))
	}
	return p
}
