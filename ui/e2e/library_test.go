//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
)

const libraryName = "library.jsonl"

// openLibrary opens a copy of a library's file, so that the running game is not disturbed. Nil is an empty library.
func openLibrary(t testing.TB, file []byte) *store.Store {
	t.Helper()
	var place storage.Memory
	if len(file) > 0 {
		check(t, place.Write(libraryName, file))
	}
	library := store.Open(&place, func() {})
	check(t, library.Trouble())
	if damage := library.TakeDamage(); damage != nil {
		t.Fatal(damage)
	}
	return library
}

// libraryFile returns the file of a library that fill has filled.
func libraryFile(t testing.TB, fill func(*store.Store)) []byte {
	t.Helper()
	var place storage.Memory
	library := store.Open(&place, func() {})
	fill(library)
	library.Flush()
	file, err := place.Read(libraryName, 0, math.MaxInt64)
	check(t, err)
	return file
}

// scoredGame returns the game in the text of a game file. If it is against the CPU, it is the current player's.
func scoredGame(t testing.TB, library *store.Store, text string) game.Record {
	t.Helper()
	read, err := game.ParseText(text)
	check(t, err)
	record := game.NewRecord(read.Setup, game.People{})
	record.Moves = read.Moves
	if record.Setup.AgainstCPU() {
		record.People = record.Setup.Solo(library.Player().Person())
	}
	return record
}

// libraryOn returns the file of a library in a theme, whose current game is the one in text.
func libraryOn(t testing.TB, theme, text string) []byte {
	t.Helper()
	return libraryFile(t, func(library *store.Store) {
		library.Begin(scoredGame(t, library, text), "")
		library.ChangeSettings(func(s *store.Settings) { s.Theme = theme })
	})
}

func currentMoves(library *store.Store) string {
	record, _ := library.CurrentGame()
	return board3d.FormatMoves(record.Moves)
}

// movesOf returns the moves of each game, in alphabetical order.
func movesOf(t testing.TB, library *store.Store, games []game.Summary) []string {
	t.Helper()
	var moves []string
	for _, summary := range games {
		record, err := library.Game(summary.ID)
		check(t, err)
		moves = append(moves, board3d.FormatMoves(record.Moves))
	}
	slices.Sort(moves)
	return moves
}

func allGames(library *store.Store) []game.Summary {
	return slices.Concat(library.Unfinished(store.Filter{}), library.Finished(store.Filter{}))
}

func allMoves(t testing.TB, library *store.Store) []string {
	t.Helper()
	return movesOf(t, library, allGames(library))
}

// hasOneWin reports whether the scores hold one game, which was not drawn.
func hasOneWin(library *store.Store) bool {
	tallies := library.Tallies(store.Filter{})
	return len(tallies) == 1 && tallies[0].Games() == 1 && tallies[0].Draws == 0
}

// contents lists a library's players, games and scores. It leaves out the IDs of players, which are random.
func contents(t testing.TB, library *store.Store) string {
	t.Helper()
	var lines []string
	add := func(values ...any) { lines = append(lines, fmt.Sprintf("%+v", values)) }
	for _, p := range library.Players() {
		add(p.Name, p.Colour, p.Levels, p.Puzzles, len(p.Attempts))
	}
	for _, summary := range allGames(library) {
		record, err := library.Game(summary.ID)
		check(t, err)
		add(record.ID, record.Scoring, record.People.X.Name, record.People.O.Name, fmt.Sprintf("%q", record))
	}
	for _, tally := range library.Tallies(store.Filter{}) {
		names := []string{tally.People.X.Name, tally.People.O.Name}
		results := []int{tally.Wins, tally.Losses}
		if !tally.Opponent.CPU && names[0] > names[1] { // a pair is in the order of its IDs
			slices.Reverse(names)
			slices.Reverse(results)
		}
		add(tally.Board, tally.Opponent, names, results, tally.Draws)
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func expectSameContents(t testing.TB, got, want *store.Store) {
	t.Helper()
	if contents(t, got) != contents(t, want) {
		t.Errorf("the library holds:\n%s\n\nwant:\n%s", contents(t, got), contents(t, want))
	}
}
