package store

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/storage"
	"tictactoe3d/player"
)

var (
	againstHard = game.Setup{Shape: board3d.Flat(), O: game.CPU(player.Hard), First: board3d.X}
	twoPeople   = game.Setup{Shape: board3d.Flat(), First: board3d.X}

	xWins = []board3d.Cell{0, 3, 1, 4, 2}
	oWins = []board3d.Cell{0, 3, 1, 4, 8, 5}
	aDraw = []board3d.Cell{0, 1, 2, 4, 3, 5, 7, 6, 8}
)

func open(place storage.Storage) *Store { return Open(place, func() {}) }

// numbered returns a scored game whose ID and time follow from n.
func numbered(n int, setup game.Setup, people game.People, moves []board3d.Cell) game.Record {
	return game.Record{
		ID:      fmt.Sprintf("%026d", n),
		Setup:   setup,
		People:  people,
		Moves:   moves,
		When:    time.Date(2027, 1, 1, 0, n, 0, 0, time.UTC),
		Scoring: game.Scored,
	}
}

// solo returns a game of the current player against the CPU.
func solo(s *Store, n int, moves []board3d.Cell) game.Record {
	return numbered(n, againstHard, againstHard.Solo(s.Player().Person()), moves)
}

func addWin(s *Store, n int) { s.Begin(solo(s, n, xWins), "") }

func wins(s *Store) int { return s.Score(solo(s, 0, nil)).Wins }

func changeEverything(s *Store) {
	addWin(s, 1)
	s.ChangeSettings(func(settings *Settings) { settings.Mute = true })
	s.AddPuzzleResult(puzzle.PuzzleResult{Daily: "2027-01-01"})
	s.Flush()
}

func storageWith(name, text string) *storage.Memory {
	var place storage.Memory
	_ = place.Write(name, []byte(text))
	return &place
}

// sample returns a copy of one of the frozen folders in testdata.
func sample(t testing.TB, name string) *storage.Memory {
	t.Helper()
	folder := os.DirFS("testdata/" + name)
	files, err := fs.ReadDir(folder, ".")
	if err != nil {
		t.Fatal(err)
	}
	var place storage.Memory
	for _, file := range files {
		data, err := fs.ReadFile(folder, file.Name())
		if err != nil {
			t.Fatal(err)
		}
		_ = place.Write(file.Name(), data)
	}
	return &place
}

func textOf(place storage.Storage, name string) string {
	data, _ := place.Read(name, 0, noLimit)
	return string(data)
}

func expectSound(t *testing.T, s *Store) {
	t.Helper()
	if damage := s.TakeDamage(); len(damage) > 0 || s.Trouble() != nil {
		t.Errorf("damage %q, trouble %v", damage, s.Trouble())
	}
}

func expectText(t *testing.T, got, want string) {
	t.Helper()
	if strings.TrimSpace(got) != strings.TrimSpace(want) {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// describe words all that a store holds, but for its random IDs and the times of its games.
func describe(s *Store) string {
	var text strings.Builder
	settings := s.Settings()
	pair := settings.Pair
	settings.Pair = game.People{}
	fmt.Fprintf(&text, "settings %s\n", asJSON(settings))
	fmt.Fprintf(&text, "playing %q at %v; pair %s\n", s.Player().Name, settings.NewGame.Level, describePeople(pair))
	if current, saved := s.CurrentGame(); saved {
		fmt.Fprintf(&text, "current %s\n", describeGame(current))
	}
	for _, series := range s.AllSeries() {
		_, latest, _ := s.Series(series.ID)
		fmt.Fprintf(&text, "series %s %q, current %v\n", asJSON(series.Hosting), series.Link, series.ID == s.CurrentSeries())
		fmt.Fprintf(&text, "  latest %s\n", describeGame(latest))
	}
	return text.String() + describeLibrary(s)
}

// describeLibrary words the players, the scores and the games.
func describeLibrary(s *Store) string {
	var text strings.Builder
	for _, p := range s.Players() {
		fmt.Fprintf(&text, "player %q, colour %d, puzzles %s\n", p.Name, p.Colour, asJSON(p.Puzzles))
		for _, chosen := range p.Levels {
			fmt.Fprintf(&text, "  level %v on %s\n", chosen.Level, describeBoard(chosen.Board))
		}
		for _, attempt := range p.Attempts {
			fmt.Fprintf(&text, "  attempt %s\n", asJSON(attempt))
		}
	}
	text.WriteString(describeScores(s))
	for _, summary := range slices.Concat(s.Unfinished(Filter{}), s.Finished(Filter{})) {
		record, err := s.Game(summary.ID)
		if err != nil {
			return err.Error()
		}
		fmt.Fprintf(&text, "game %s\n", describeGame(record))
	}
	return text.String()
}

func describeScores(s *Store) string {
	var lines []string
	for _, tally := range s.Tallies(Filter{}) {
		// Which of two players a tally is kept for depends on their random IDs.
		if !tally.Opponent.CPU && tally.People.X.Name > tally.People.O.Name {
			tally.People = tally.People.Swapped()
			tally.Wins, tally.Losses = tally.Losses, tally.Wins
			tally.Streak = -tally.Streak
		}
		lines = append(lines, fmt.Sprintf("score %s, %s, %v: %d-%d-%d, streak %d, best %d\n",
			describeBoard(tally.Board), describePeople(tally.People), tally.Opponent,
			tally.Wins, tally.Losses, tally.Draws, tally.Streak, tally.BestStreak))
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

func describeGame(r game.Record) string {
	text := fmt.Sprintf("%s, %s, %v v %v, %v first, %q: %s", describeBoard(r.Setup.Shape.Spec()),
		describePeople(r.People), r.Setup.X, r.Setup.O, r.Setup.First, r.Scoring, board3d.FormatMoves(r.Moves))
	if r.CanRedo() {
		text += ", undone " + board3d.FormatMoves(r.Undone)
	}
	if r.Resigned != board3d.Blank {
		text += ", resigned by " + r.Resigned.String()
	}
	return text
}

func describeBoard(spec board3d.Spec) string {
	shape, _ := board3d.NewShape(spec)
	text := fmt.Sprintf("%s/%d", shape.Size(), spec.Win)
	if spec.NoCentre {
		text += " no centre"
	}
	if spec.Gravity {
		text += " gravity"
	}
	if spec.MostLines {
		text += " most lines"
	}
	return text
}

// describePeople puts a player's name in square brackets, and a guest's in round ones.
func describePeople(people game.People) string {
	text := ""
	for _, person := range []game.Person{people.X, people.O} {
		if person.PlayerID != "" {
			text += "[" + person.Name + "]"
		} else {
			text += "(" + person.Name + ")"
		}
	}
	return text
}

func asJSON(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// unreadableDisk refuses to read one file while broken is set.
type unreadableDisk struct {
	storage.Storage
	name   string
	broken atomic.Bool
}

func (d *unreadableDisk) Read(name string, offset, limit int64) ([]byte, error) {
	if name == d.name && d.broken.Load() {
		return nil, syscall.EIO
	}
	return d.Storage.Read(name, offset, limit)
}
