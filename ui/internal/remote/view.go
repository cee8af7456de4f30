package remote

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
	"tictactoe3d/game/store"
)

// View is everything that one player sees. The moves in it are always legal.
type View struct {
	match.Snapshot
	You  board3d.Square
	Away bool // the other player is not watching
	// ConnectionErr is why the view may be out of date, or nil.
	ConnectionErr error
}

// StoredView returns the view that this device's player has of a series' latest game.
func StoredView(saved *store.Store, series store.Series, latest game.Record) View {
	view := View{Snapshot: match.StoredSnapshot(saved, latest), You: board3d.X}
	if series.PlayAsO {
		view.You = board3d.O
	}
	return view
}

// MaxNameLength is the most characters of a name that travel between devices.
const MaxNameLength = 40

// CleanName is [game.CleanName] for a name that travels between devices.
func CleanName(text string) string {
	runes := []rune(game.CleanName(text))
	return game.CleanName(string(runes[:min(len(runes), MaxNameLength)]))
}
