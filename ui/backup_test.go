package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets"
)

const backupName = "backup"

// backupPath returns where a backup goes, in a home folder of the test's own. The dialogs for files open there.
func backupPath(t *testing.T) string {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	return filepath.Join(home, backupName+".json")
}

func (h *harness) saveBackup() {
	h.T.Helper()
	h.Find("File name").CanvasObject.(*widgets.Entry).SetText(backupName)
	h.Press("Save")
	h.Expect("The backup is made")
	h.Press("Close")
}

// openBackup imports the backup by way of Fyne's dialog, whose parts have no labels to be found by.
func (h *harness) openBackup() {
	h.T.Helper()
	h.choose("My games")
	h.Press("Import a backup…")
	for _, object := range test.LaidOutObjects(h.Canvas().Overlays().Top()) {
		if files, ok := object.(*widget.GridWrap); ok {
			files.Select(files.Length() - 1) // the first leads to the folder above
		}
	}
	for _, object := range test.LaidOutObjects(h.Canvas().Overlays().Top()) {
		if button, ok := object.(*widget.Button); ok && button.Importance == widget.HighImportance {
			test.Tap(button)
		}
	}
	h.Settle()
}

func TestABackupTakesEverythingToAnotherDeviceAndImportingItAgainChangesNothing(t *testing.T) {
	backupPath(t)
	playing(t, againstCPU+xAboutToWin+" 3", uitest.Desktop, func(h *harness) {
		h.renamePlayer("You", "Mia")
		h.store.AddPlayer("Leo", 1)
		h.startBetween("Mia", "Leo")
		h.mark(5)
		h.choose("Mute", "My games")
		h.Press("Export a backup…")
		h.saveBackup()
	})
	playing(t, "", uitest.Desktop, func(h *harness) {
		h.Press("Cancel")
		h.openBackup()
		h.Expect("New games: 2. New players: 1.")
		h.Press("Close")
		h.Expect("Mia and Leo")
		if !h.item("Mute").Checked {
			t.Error("the new device has not taken the settings")
		}

		before := h.store.Export()
		h.openBackup()
		h.Expect("New games: 0.")
		if after := h.store.Export(); !bytes.Equal(after, before) {
			t.Errorf("the second import changed\n%s\nto\n%s", before, after)
		}
		h.Press("Close", "Continue: 3×3 · Mia and Leo")
		h.restart(nil)
		h.Expect("Leo to move")
		h.choose("Progress")
		h.Expect("Mia against Impossible", "1\nwin\n")
	})
}

func TestAnImportRemovesNothing(t *testing.T) {
	path := backupPath(t)
	writeFile(t, path, openStore(storageWith(againstCPU+"5 1")).Export())
	playing(t, twoPlayers+"9", uitest.Desktop, func(h *harness) {
		h.openBackup()
		h.Press("Close")
		h.Expect("Against Impossible", "Two players")
		h.expectMoves("9")
	})
}

func TestABadBackupIsRefusedWithItsCause(t *testing.T) {
	path := backupPath(t)
	sound := string(openStore(storageWith(againstCPU + "5 1")).Export())
	for cause, text := range map[string]string{
		"damaged or cut short": sound[:len(sound)/2],
		"newer version":        strings.Replace(sound, `"format":3`, `"format":4`, 1),
		"not a backup":         "board: 3x3\nmoves: 5\n",
	} {
		writeFile(t, path, []byte(text))
		playing(t, twoPlayers+"9", uitest.Desktop, func(h *harness) {
			h.Settle()
			before := h.store.Export()
			h.openBackup()
			h.Expect("It cannot be imported", cause, "Nothing has changed.")
			if !bytes.Equal(h.store.Export(), before) {
				t.Errorf("a backup that is %s changed something", cause)
			}
		})
	}
}

func TestABrowserThatMayClearTheDataSaysSoOnceAndOffersABackup(t *testing.T) {
	backupPath(t)
	uitest.Run(t, func(t *testing.T) {
		refuse := func(answer func(granted bool)) { answer(false) }
		env := environment{storage: storageWith(twoPlayers + xAboutToWin), askToKeepData: refuse}
		h := launchWith(t, env, uitest.Phone, nil)
		h.Press("Home")
		h.Expect("no Keep your games safe")
		h.Press("Continue")
		h.mark(3)
		h.Press("Play again")
		h.Expect("Keep your games safe")
		h.Press("Back up")
		h.saveBackup()
		h.finish()

		h = launchWith(t, env, uitest.Phone, nil)
		h.Press("Home")
		h.Expect("no Keep your games safe")
	})
}

func writeFile(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}
