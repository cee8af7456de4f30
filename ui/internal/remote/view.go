package remote

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

// View is everything that one player sees. The moves in it are always legal.
type View struct {
	You      board3d.Square
	Game     game.Record
	Previous *game.Record // the game before this one, if this is a rematch
	Names    game.Names
	Score    Score
	Away     bool  // the other player is not watching
	Lost     error // why the connection was lost and the view may be out of date, or nil
}

// Stored returns the view that this device's player has of a saved game.
func Stored(shared store.Shared, scores game.Scores) View {
	view := View{
		You:      board3d.X,
		Game:     shared.Game,
		Previous: shared.Previous,
		Names:    shared.Names,
		Score:    ScoreOf(scores.TallyForX(shared.Game.Setup, shared.Names)),
	}
	if shared.PlayAsO {
		view.You = board3d.O
	}
	return view
}

// Score counts the results of the games between two named players.
type Score struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
}

// ScoreOf converts a tally that is counted from X's side.
func ScoreOf(tally game.Tally) Score {
	return Score{X: tally.Wins, O: tally.Losses, Draws: tally.Draws}
}

// Wins returns how many games mark has won.
func (s Score) Wins(mark board3d.Square) int {
	if mark == board3d.X {
		return s.X
	}
	return s.O
}
