package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictactoe3d/game/storage"
	"tictactoe3d/ui/internal/theme"
	"tictactoe3d/ui/internal/uitest"
)

// withSample runs a test on the data that an earlier release saved: as it is migrated, and again at the next start.
func withSample(t *testing.T, name string, test func(h *harness)) {
	folder := filepath.Join("..", "game", "store", "testdata", name)
	files, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, restarted := range []bool{false, true} {
		disk := &storage.Memory{}
		for _, file := range files {
			data, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				t.Fatal(err)
			}
			_ = disk.Write(file.Name(), data)
		}
		uitest.Run(t, func(t *testing.T) {
			h := launch(t, disk, uitest.Desktop, nil)
			h.Settle()
			if restarted {
				h.restart(nil)
			}
			test(h)
		})
	}
}

// expectRows counts the games that My games lists, by the label of one of their buttons.
func (h *harness) expectRows(button string, want int) {
	h.T.Helper()
	if got := strings.Count(h.Text(), "\n"+button+": "); got != want {
		h.T.Fatalf("%d games have %s, want %d, in:\n%s", got, button, want, h.Text())
	}
}

// expectTally looks in Progress, on one board, for a heading with the two sides' wins and their draws beneath it.
func (h *harness) expectTally(who, board string, figures ...string) {
	h.T.Helper()
	h.Press("Board: ", board)
	h.Expect(who + "\n" + strings.ReplaceAll(strings.Join(figures, "\n"), ": ", "\n") + "\n")
}

func TestTheDataOfFormat1OpensWhole(t *testing.T) {
	withSample(t, "format-1", func(h *harness) {
		h.Expect("O: Expert", "Your move", "no Practice")
		h.expectMoves("22 1 43")
		if !theme.Current().Dark || !h.item("Mute").Checked {
			t.Error("the settings are lost")
		}
		h.Press("Home")
		h.Expect("4 puzzles solved", "1 game unfinished")
		h.Press("New Game")
		h.Expect("X: Zoë <3", "O: Мама", "7×7")
		h.Press("Cancel", "My games", "Finished")
		h.expectRows("Review", 9)
		h.choose("Progress")
		h.expectTally("Against Hard", "3×3 · three in a row", "2: wins", "1: loss", "0: draws")
		h.expectTally("Against Impossible", "4×4×4 · four in a row", "0: wins", "1: loss", "0: draws")
	})
}

func TestTheDataOfFormat2OpensWhole(t *testing.T) {
	withSample(t, "format-2", func(h *harness) {
		h.Expect("X: Mia, 0 wins, to move", "O: Zoë, 1 win", "Zoë is away", "row 2, column 2: X")
		h.Press("Home")
		h.Expect("Player: Mia", "1 puzzle solved", "4 games unfinished")
		h.Press("New Game")
		h.Expect("X: Anna", "O: Ben")
		h.Press("Cancel", "My games")
		h.Expect("Anna and Ben", "Mia and Zoë", "Mia against Champion")
		h.Press("Continue: 3×3×3 · Mia against Master")
		h.choose("Redo")
		h.expectMoves("1 14 2 3")
		h.choose("My games")
		h.Press("Finished")
		h.expectRows("Review", 12)
		h.choose("Progress")
		h.expectTally("Mia against Easy", "3×3 · three in a row", "2: wins", "0: losses", "0: draws")
		h.Expect("1\nZoë\n", "Two players\n", "Easy · Stars: 2 of 2")
		h.Press("Player: Mia", "Anna")
		h.Expect("3\nAnna\n", "0\nBen\n")
	})
}

func TestAGuestsDataOfFormat2OpensWhole(t *testing.T) {
	withSample(t, "format-2-guest", func(h *harness) {
		h.Expect("X: Mia, 0 wins, to move", "O: Zoë, 1 win", "row 2, column 2: X")
		h.Press("Home")
		h.Expect("Player: Zoë", "1 game unfinished")
		h.Press("My games", "Finished")
		h.Expect("Mia and Zoë", "Zoë won")
	})
}
