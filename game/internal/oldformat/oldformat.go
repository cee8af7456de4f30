// Package oldformat reads the saved data of formats 1 and 2, which was eight files.
package oldformat

import (
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/player"
)

// Names are the names of the files.
var Names = []string{
	"settings.json", "levels.json", "puzzles.json", "attempts.json",
	"scores.json", "games.json", "shared.json", "current.ttt",
}

// Data is what the files hold. Every board in it exists, and every game is legal.
type Data struct {
	Settings Settings
	Levels   []Level
	Puzzles  Puzzles
	Attempts []puzzle.SavedAttempt

	Tallies    []Tally
	Finished   []Game // the last 100, the newest first
	Unfinished []Game
	Current    *game.Record

	Shared        []Shared
	CurrentShared string
}

// MostFinished is how many finished games were kept.
const MostFinished = 100

// Settings is settings.json. The JSON names are the fields' own.
type Settings struct {
	NewGame struct {
		Board                        board3d.Spec
		Level                        player.Level
		TwoPlayers, OStarts, PlayAsO bool
	}
	Width, Height                             float32
	NameX, NameO, SoloName                    string
	Theme, Language, Puzzle                   string
	HideCube, Mute, ReduceMotion, HelpUnasked bool
}

// Level is the level last chosen for a board.
type Level struct {
	Board board3d.Spec
	Level player.Level
}

// Puzzles is puzzles.json.
type Puzzles struct {
	Skill         map[string]int
	Solved, Tried int
	// Daily is the date of the last daily puzzle solved, which ended Streak and took Slips.
	Daily         string
	Streak, Slips int
	Mended        []string
}

// Tally is a score from the side of whoever plays the CPU, or else of the first of People.
type Tally struct {
	Board                                   board3d.Spec
	Opponent                                game.Seat
	People                                  [2]string
	Wins, Losses, Draws, Streak, BestStreak int
}

// Game is a finished or an unfinished game. The record has an ID only if it was scored.
type Game struct {
	ID    string // of an unfinished game's place in its list
	When  time.Time
	Game  game.Record
	Names PairOfNames
}

// PairOfNames is what two people typed as their names.
type PairOfNames struct{ X, O string }

// Shared is a game between two devices, and the game before it.
type Shared struct {
	ID       string
	When     time.Time
	Game     game.Record
	Previous *game.Record
	Names    PairOfNames
	Link     string
	PlayAsO  bool
	Hosting  struct {
		SecretX, SecretO, Address string
		Port                      int
		Arrived                   bool
	}
}
