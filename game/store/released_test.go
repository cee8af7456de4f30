package store

import (
	"fmt"
	"os"
	"reflect"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
)

// The first release wrote testdata/format-1. It is frozen: every later one must open it whole.
const released = Folder("testdata/format-1")

func copyOfReleased(t *testing.T) Folder {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(string(released))); err != nil {
		t.Fatal(err)
	}
	return Folder(folder)
}

func same[T game.Record | game.Scores | Settings | coach.Progress](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func recordOf(spec board3d.Spec, o game.Seat, first board3d.Square, ticket string, squares ...board3d.Cell) game.Record {
	shape, _ := board3d.NewShape(spec)
	for i := range squares {
		squares[i]--
	}
	return game.Record{Setup: game.Setup{Shape: shape, O: o, First: first}, Moves: squares, Ticket: ticket}
}

func TestFormat1(t *testing.T) {
	const x, o = board3d.X, board3d.O
	flat, cube, qubic := board3d.Flat().Spec(), board3d.Cube().Spec(), board3d.Qubic().Spec()
	hollow, gomoku := board3d.Spec{Side: 3, Cube: true, Win: 3, NoCentre: true}, board3d.Spec{Side: 15, Win: 5}
	human, easy, hard := game.Seat{}, game.CPU(player.Easy), game.CPU(player.Hard)
	expert, impossible := game.CPU(player.Expert), game.CPU(player.Impossible)
	scores := game.Scores{Tallies: []game.Tally{
		{Pairing: game.Pairing{Board: flat, Opponent: hard}, Wins: 2, Losses: 1, Streak: -1, BestStreak: 2},
		{Pairing: game.Pairing{Board: flat, Opponent: human}, Losses: 1, Draws: 1, Streak: -1, BestStreak: 1},
		{Pairing: game.Pairing{Board: cube, Opponent: expert}, Wins: 1, Streak: 1, BestStreak: 1},
		{Pairing: game.Pairing{Board: hollow, Opponent: easy}, Wins: 1, Streak: 1, BestStreak: 1},
		{Pairing: game.Pairing{Board: qubic, Opponent: impossible}, Losses: 1, Streak: -1},
	}}
	for i, record := range []game.Record{
		recordOf(gomoku, game.CPU(player.Moderate), x, "", 1, 16, 2, 17, 3, 18, 4, 19, 5),
		recordOf(qubic, impossible, x, "A8", 22, 1, 23, 2, 43, 3, 60, 4),
		recordOf(hollow, easy, x, "A7", 1, 4, 2, 5, 3),
		recordOf(cube, expert, x, "A6", 14, 1, 2, 26, 5, 8, 23),
		recordOf(flat, human, o, "A5", 1, 4, 2, 5, 3),
		recordOf(flat, human, x, "A4", 1, 2, 3, 5, 4, 6, 8, 7, 9),
		recordOf(flat, hard, o, "A3", 1, 4, 2, 5, 3),
		recordOf(flat, hard, x, "A2", 1, 4, 2, 5, 3),
		recordOf(flat, hard, x, "A1", 1, 2, 5, 9, 4, 7, 6),
	} {
		scores.Recent = append(scores.Recent, game.Finished{When: time.Date(2026, 12, 20, 17-i, 30, 0, 0, time.UTC), Game: record})
	}

	s := open(copyOfReleased(t))
	current, _ := s.Game()
	same(t, current, recordOf(qubic, expert, o, "MZXW6YTBOI2GC3TEN5WQ2ZLOMQ", 22, 1, 43))
	same(t, s.Scores(), scores)
	same(t, s.Puzzles(), coach.Progress{Skill: map[string]int{"3x3x3": 3, "4x4x4": 1, "15x15": 0}, Solved: 4, Tried: 5, Daily: "2026-12-24"})
	same(t, s.Settings(), Settings{
		NewGame: Choices{Board: board3d.Spec{Side: 7, Win: 4}, TwoPlayers: true, Level: player.Moderate, OStarts: true},
		Width:   912, Height: 688, NameX: "Zoë <3", NameO: "Мама", Theme: "dark", HideCube: true, Mute: true, ReduceMotion: true,
	})
	if notices := s.TakeDamage(); len(notices) > 0 || s.Trouble() != nil {
		t.Errorf("notices %q, trouble %v", notices, s.Trouble())
	}
}

// In the frozen folder every switch is on, so each is also read alone.
func TestFormat1Switches(t *testing.T) {
	for stored, set := range map[string]func(*Settings){
		`"hideCube":true`:               func(s *Settings) { s.HideCube = true },
		`"mute":true`:                   func(s *Settings) { s.Mute = true },
		`"reduceMotion":true`:           func(s *Settings) { s.ReduceMotion = true },
		`"newGame":{"twoPlayers":true}`: func(s *Settings) { s.NewGame.TwoPlayers = true },
		`"newGame":{"oStarts":true}`:    func(s *Settings) { s.NewGame.OStarts = true },
	} {
		want := defaultSettings()
		set(&want)
		same(t, open(folderWith(t, "settings.json", fmt.Sprintf(`{"format":1,"data":{%s}}`, stored))).Settings(), want)
	}
}

// So the first release, if it is run again, finds what it left.
func TestFormat1IsWrittenAsItWas(t *testing.T) {
	folder := copyOfReleased(t)
	s := open(folder)
	current, _ := s.Game()
	s.SaveGame(current)
	s.AddResult(s.Scores().Recent[0])
	s.ChangeSettings(func(*Settings) {})
	s.AddPuzzleResult(coach.PuzzleResult{Daily: s.Puzzles().Daily})
	s.Flush()
	for _, name := range []string{"current.ttt", "scores.json", "settings.json", "puzzles.json"} {
		got, _ := folder.Read(name)
		if want, err := released.Read(name); err != nil || string(got) != string(want) {
			t.Errorf("%s (%v) has become:\n%s", name, err, got)
		}
	}
}
