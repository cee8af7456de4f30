package words

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/match"
)

const (
	xWins = "moves: 1 4 2 5 3"
	draw  = "moves: 1 2 3 5 4 6 8 7 9"
	named = "x-name: Anna\no-name: Ben\n"
)

func flatGame(t *testing.T, text string) game.Record {
	t.Helper()
	record, err := game.ParseText("board: 3x3\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestTheNarratorOfOneDevice(t *testing.T) {
	for _, c := range []struct{ game, headline, message string }{
		{"o: cpu hard\nmoves:", "Your move", "Get three in a row. X starts."},
		{"o: cpu hard\nmoves: 5", "Hard is thinking…", "X played row 2, column 2."},
		{"x: cpu hard\nmoves: 5", "Your move", "X played row 2, column 2."},
		{"o: cpu hard\n" + xWins, "You win!", "Across row 1."},
		{"x: cpu hard\n" + xWins, "Hard wins", "Across row 1."},
		{"o: cpu hard\nmoves: 5\nresigned: x", "Hard wins", "You resigned."},
		{"moves: 5", "Player O to move", "X played row 2, column 2."},
		{named + "moves: 5", "Ben to move", "X played row 2, column 2."},
		{named + xWins, "Anna wins!", "Across row 1."},
		{named + "moves: 5\nresigned: o", "Anna wins!", "Ben resigned."},
		{draw, "Cat's game: a draw", "X played row 3, column 3."},
	} {
		say := Narrate(new(match.SnapshotOf(flatGame(t, c.game))))
		if say.Headline() != c.headline || say.Message() != c.message {
			t.Errorf("%q: got %q and %q", c.game, say.Headline(), say.Message())
		}
	}
}

func TestTheNarratorSpeaksToEachOfTwoDevices(t *testing.T) {
	for _, c := range []struct{ previous, game, toX, toO string }{
		{"", "moves: 5", "Ben to move|X played row 2, column 2.", "Your move|X played row 2, column 2."},
		{"", xWins, "You win!|Across row 1.", "Anna wins|Across row 1."},
		{"", "moves: 5\nresigned: o", "You win!|Ben resigned.", "Anna wins|You resigned."},
		{"", draw, "A draw|X played row 3, column 3.", "A draw|X played row 3, column 3."},
		{
			xWins, "moves:",
			"Your move|You won the last game. Here is a new one!",
			"Anna to move|Anna won the last game. Here is a new one!",
		},
		{
			draw, "moves:",
			"Your move|The last game was a draw. Here is a new one!",
			"Anna to move|The last game was a draw. Here is a new one!",
		},
	} {
		now := match.SnapshotOf(flatGame(t, named+c.game))
		if c.previous != "" {
			now.Previous = new(flatGame(t, named+c.previous))
		}
		for reader, want := range map[board3d.Square]string{board3d.X: c.toX, board3d.O: c.toO} {
			say := Narrator{In: inWindowLanguage(), Snapshot: &now, You: reader}
			if got := say.Headline() + "|" + say.Message(); got != want {
				t.Errorf("%q, to %v: got %q, want %q", c.game, reader, got, want)
			}
		}
	}
}

func TestAnEndingNamesThePlayers(t *testing.T) {
	for text, want := range map[string]string{
		"o: cpu hard\n" + xWins:                           "You won",
		"o: cpu hard\nx-name: Mia\n" + xWins:              "Mia won, across row 1",
		"x: cpu hard\n" + xWins:                           "Hard won, across row 1",
		"o: cpu hard\nmoves: 5\nresigned: x":              "You resigned",
		"o: cpu hard\nx-name: Mia\nmoves: 5\nresigned: x": "Hard won, as Mia resigned",
		xWins:         "X won, across row 1",
		named + xWins: "Anna won, across row 1",
		named + draw:  "A draw",
	} {
		if got := Ending(flatGame(t, text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
