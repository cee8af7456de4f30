// Package remote is what the two ends of a game between two devices agree on:
// what a player sees, what a player may send, and how both are written. Under
// it lie the host, its page, and the guest that is an app.
package remote

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

const (
	// Heartbeat is how often each end lets the other hear from it.
	Heartbeat = 5 * time.Second
	// Patience is how long a silence lasts before the other end counts as gone.
	Patience = 3 * Heartbeat
	// LongestName is in characters.
	LongestName = 40
)

// The reasons for which a guest has no game to follow.
var (
	ErrUnreachable = errors.New("the host cannot be reached")
	ErrNoGame      = errors.New("the link leads to no game")
	ErrBadState    = errors.New("the host sent something that is not a game")
)

// Seat is one player's place at a game, wherever that is hosted.
type Seat interface {
	// Watch gives see the view at once and after each change, until ctx ends.
	// For that long the player is present.
	Watch(ctx context.Context, see func(View))
	// Send returns once the command is carried out or refused.
	Send(ctx context.Context, command Command) error
}

// View is all that one player sees. Its moves are legal.
type View struct {
	You      board3d.Square
	Game     game.Record
	Previous *game.Record // the game before, if this is a rematch
	Names    game.Names
	Score    Score
	Away     bool  // the other player is not watching
	Lost     error // why the view may be out of date, or nil
}

// Stored returns the view of a stored game, from the seat of this device's player.
func Stored(kept store.Shared, scores game.Scores) View {
	v := View{You: board3d.X, Game: kept.Game, Previous: kept.Previous, Names: kept.Names, Score: ScoreOf(scores.TallyForX(kept.Game.Setup, kept.Names))}
	if kept.PlayAsO {
		v.You = board3d.O
	}
	return v
}

// Score is how the games between two names have ended.
type Score struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
}

// ScoreOf takes a tally from X's side.
func ScoreOf(t game.Tally) Score { return Score{t.Wins, t.Losses, t.Draws} }

// Wins returns how many games mark has won.
func (s Score) Wins(mark board3d.Square) int {
	if mark == board3d.X {
		return s.X
	}
	return s.O
}

// Name makes text fit to be a name: one line that cannot turn its neighbours
// round, of at most LongestName characters.
func Name(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
	runes := []rune(game.Names{X: text}.Of(board3d.X))
	return strings.TrimSpace(string(runes[:min(len(runes), LongestName)]))
}
