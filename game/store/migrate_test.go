package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/board3d/fault"
	"tictactoe3d/game"
	"tictactoe3d/game/internal/oldformat"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/storage/storagetest"
)

// Each folder in testdata was written by a release, and is frozen. The text file of the
// same name says what it holds.
var oldSamples = []string{"format-1", "format-2", "format-2-guest"}

func contentsOf(t *testing.T, sampleName string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + sampleName + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func oldFilesIn(place storage.Storage) []string {
	var names []string
	for _, name := range oldformat.Names {
		if _, err := place.Read(name, 0, 1); !errors.Is(err, fs.ErrNotExist) {
			names = append(names, name)
		}
	}
	return names
}

func TestWhatEachReleaseStoredOpensWhole(t *testing.T) {
	for _, name := range append(oldSamples, "format-3") {
		place := sample(t, name)
		for range 2 { // the second start reads what the first has written
			s := open(place)
			expectSound(t, s)
			expectText(t, describe(s), contentsOf(t, name))
		}
		if left := oldFilesIn(place); left != nil {
			t.Errorf("%s: %v are left", name, left)
		}
	}
}

func TestOldGamesKeepTheirDates(t *testing.T) {
	finished := open(sample(t, "format-1")).Finished(Filter{})
	for i, summary := range finished {
		if want := time.Date(2026, 12, 20, 17-i, 30, 0, 0, time.UTC); !summary.When.Equal(want) {
			t.Errorf("game %d is of %v, want %v", i, summary.When, want)
		}
	}
	if len(finished) != 9 {
		t.Errorf("%d games", len(finished))
	}
}

func TestAKillAtAnyStepOfTheMigrationLosesNothing(t *testing.T) {
	for _, name := range oldSamples {
		files := len(oldFilesIn(sample(t, name)))
		steps := 1 + files // the library is written, and each old file is removed
		for allowed := range steps {
			place := sample(t, name)
			killed := open(storagetest.FailingAfter(allowed, place))
			if killed.Trouble() == nil {
				t.Fatalf("%s: the migration needed only %d steps", name, allowed)
			}
			expectText(t, describe(killed), contentsOf(t, name))
			if allowed == 0 && len(oldFilesIn(place)) != files {
				t.Errorf("%s: a file went before the library was written", name)
			}

			s := open(place)
			expectSound(t, s)
			expectText(t, describe(s), contentsOf(t, name))
			if left := oldFilesIn(place); left != nil {
				t.Errorf("%s, killed at step %d: %v are left", name, allowed, left)
			}
		}
	}
}

func TestPlayingOnDuringAFailedMigrationLosesNothing(t *testing.T) {
	disk := storagetest.FailingAfter(0, sample(t, "format-1"))
	s := open(disk)
	addWin(s, 1)
	s.Flush()
	disk.Mend()
	s.Flush()
	if again := open(disk); wins(again) != 3 || len(again.Finished(Filter{})) != 10 || oldFilesIn(disk) != nil {
		t.Errorf("got\n%s", describe(again))
	}
}

func TestAnOldFileThatCannotBeReadYetHoldsTheMigrationBack(t *testing.T) {
	disk := &unreadableDisk{Storage: sample(t, "format-2"), name: "scores.json"}
	disk.broken.Store(true)
	s := open(disk)
	if !errors.Is(s.Trouble(), syscall.EIO) {
		t.Errorf("trouble %v", s.Trouble())
	}
	disk.broken.Store(false)
	s.Flush()
	expectText(t, describe(open(disk)), contentsOf(t, "format-2"))
}

// Only the last 100 games were kept, so a tally may count many more than there are.
func TestOldTalliesAreAnOpeningBalanceThatCountsNoGameTwice(t *testing.T) {
	place := sample(t, "format-1")
	scores := strings.Replace(textOf(place, "scores.json"), `"wins": 2`, `"wins": 250`, 1)
	_ = place.Write("scores.json", []byte(scores))
	s := open(place)
	addWin(s, 1)
	s.Import(backupOf(t, s))
	if got := s.Score(solo(s, 0, nil)); got.Wins != 251 || got.Losses != 1 || got.Streak != 1 || got.BestStreak != 2 {
		t.Errorf("score %+v", got)
	}

	before := backupOf(t, s)
	s.ResetScores(Filter{})
	s.Import(before)
	expectText(t, describeScores(s), "")
}

func TestAnOldGameThatACrashLeftInTwoPlacesIsKeptOnce(t *testing.T) {
	gameFile := func(moves string) string { return "board: 3x3\no: cpu hard\nticket: T\nmoves: " + moves }
	for _, c := range []struct{ current, listed, want string }{
		{"1 4", "1 4 2 5", "1 4 2 5"},
		{"1 4 2 5", "1 4", "1 4 2 5"},
		{"1 4 2 5 3", "1 4", "1 4 2 5 3"},
	} {
		place := storageWith("current.ttt", gameFile(c.current))
		list := fmt.Sprintf(`{"format":2,"data":{"games":[{"id":"A","game":%q}]}}`, gameFile(c.listed))
		_ = place.Write("games.json", []byte(list))
		s := open(place)
		current, _ := s.CurrentGame()
		games := len(s.Finished(Filter{})) + len(s.Unfinished(Filter{}))
		if board3d.FormatMoves(current.Moves) != c.want || games != 1 || current.Over() != (wins(s) == 1) {
			t.Errorf("%+v:\n%s", c, describe(s))
		}
	}
}

func TestADamagedOldFileIsSetAsideAndToldOnce(t *testing.T) {
	for _, c := range []struct{ name, text string }{
		{"current.ttt", "board: 3x3\nmoves: 1 1"},
		{"current.ttt", ""},
		{"puzzles.json", "\x00\x00"},
		{"scores.json", `{"format":1,"data":{"tal`},
		{"settings.json", `[]`},
		{"games.json", `{}`},
	} {
		place := storageWith(c.name, c.text)
		s := open(place)
		changeEverything(s)
		kept, err := place.Read(c.name+".damaged-1", 0, noLimit)
		if told := len(s.TakeDamage()); err != nil || string(kept) != c.text || told != 1 {
			t.Errorf("%q: kept %q (%v), told %d times", c, kept, err, told)
		}
		expectSound(t, s)
		expectSound(t, open(place))
	}
}

func TestOneUnknownEntryInAnOldFileCostsOnlyItself(t *testing.T) {
	whole := strings.Split(contentsOf(t, "format-1"), "\n")
	for _, c := range []struct{ name, known, unknown string }{
		{"scores.json", `o: cpu moderate`, `o: cpu genius`},
		{"scores.json", `"opponent": "cpu expert"`, `"opponent": "cpu genius"`},
		{"scores.json", `"side": 4`, `"side": 99`},
		{"settings.json", `"moderate"`, `"genius"`},
	} {
		place := sample(t, "format-1")
		_ = place.Write(c.name, []byte(strings.Replace(textOf(place, c.name), c.known, c.unknown, 1)))
		s := open(place)
		changed := 0
		for _, line := range whole {
			if !strings.Contains(describe(s), line) {
				changed++
			}
		}
		// A score is also told by its game's line, and a level by New Game's.
		damage := s.TakeDamage()
		if changed < 1 || changed > 2 || len(damage) != 1 || !errors.Is(damage[0], fault.Kind("unknown-part")) {
			t.Errorf("%s: %d lines changed, damage %q", c.unknown, changed, damage)
		}
		if !strings.Contains(textOf(place, c.name+".damaged-1"), c.unknown) {
			t.Errorf("%s was not set aside", c.unknown)
		}
	}
}

// In the frozen folders several switches are on at once, so each is also read alone.
func TestEachOldSettingIsMigrated(t *testing.T) {
	for stored, set := range map[string]func(*Settings){
		`"hideCube":true`:               func(s *Settings) { s.HideCube = true },
		`"mute":true`:                   func(s *Settings) { s.Mute = true },
		`"reduceMotion":true`:           func(s *Settings) { s.ReduceMotion = true },
		`"helpUnasked":true`:            func(s *Settings) { s.HelpUnasked = true },
		`"language":"de"`:               func(s *Settings) { s.Language = "de" },
		`"puzzle":"2026-12-29"`:         func(s *Settings) { s.Puzzle = "2026-12-29" },
		`"newGame":{"twoPlayers":true}`: func(s *Settings) { s.NewGame.TwoPlayers = true },
		`"newGame":{"oStarts":true}`:    func(s *Settings) { s.NewGame.OStarts = true },
		`"newGame":{"playAsO":true}`:    func(s *Settings) { s.NewGame.PlayAsO = true },
	} {
		want := Settings{NewGame: Choices{Board: board3d.Cube().Spec(), Level: game.DefaultSetup().CPULevel()}}
		set(&want)
		place := storageWith("settings.json", fmt.Sprintf(`{"format":1,"data":{%s}}`, stored))
		if got := open(place).Settings(); got != want {
			t.Errorf("%s: got %+v", stored, got)
		}
	}
}

func TestABackupOfFormat3OpensWhole(t *testing.T) {
	file, err := os.Open("testdata/format-3.backup.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	backup, err := ReadBackup(file)
	if err != nil {
		t.Fatal(err)
	}
	s := open(&storage.Memory{})
	s.Import(backup)
	expectText(t, describeLibrary(s), describeLibrary(open(sample(t, "format-3"))))
}
