//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	cdpstorage "github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
)

// samples holds a folder of what each earlier release stored.
const samples = "../../game/store/testdata"

// storeSample puts a sample's files where its release kept them, and returns them as localStorage has them.
func (b browser) storeSample(address, sample string) map[string]string {
	b.visitWithoutGame(address)
	files, err := os.ReadDir(filepath.Join(samples, sample))
	check(b.t, err)
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(samples, sample, file.Name()))
		check(b.t, err)
		b.execute(fmt.Sprintf(`localStorage.setItem(%q, %q)`, appID+"/"+file.Name(), text))
	}
	return b.localStorage()
}

func (b browser) localStorage() map[string]string {
	return evaluate[map[string]string](b, `({...localStorage})`)
}

// onDesktop returns the library that a desktop makes of a sample.
func onDesktop(t *testing.T, sample string) *store.Store {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(filepath.Join(samples, sample))))
	library := store.Open(storage.Folder(folder), func() {})
	check(t, library.Trouble())
	t.Cleanup(library.Flush)
	if len(library.Finished(store.Filter{})) == 0 {
		t.Fatal("there are no games in ", sample)
	}
	return library
}

// expectMigrated waits for the old files to go, by when the library must hold all that the desktop's does.
func (b browser) expectMigrated(desktop *store.Store) {
	b.t.Helper()
	b.until(`localStorage.length == 0`)
	library := b.library()
	expectSameContents(b.t, library, desktop)
	summary := func(s *store.Store) string {
		settings := s.Settings()
		names := []string{s.Player().Name, settings.Pair.X.Name, settings.Pair.O.Name}
		return fmt.Sprintln(currentMoves(s), names, settings.Theme, settings.NewGame, len(s.AllSeries()))
	}
	if summary(library) != summary(desktop) {
		b.t.Errorf("it starts with %swant %s", summary(library), summary(desktop))
	}
}

func TestFormat1IsMigratedAndABackupGoesBothWays(t *testing.T) {
	t.Parallel()
	address, b := serveSite(t, site).URL, newBrowser(t)
	b.storeSample(address, "format-1")
	b.run(chromedp.Navigate(address))
	b.expectMigrated(onDesktop(t, "format-1"))

	desktop := onDesktop(t, "format-2")
	b.step("from the desktop", func(t *testing.T, b browser) {
		want := b.library()
		added := want.Import(readBackup(t, desktop.Export()))
		b.chooseFromMenu("My games")
		b.upload("desktop.json", desktop.Export(), func() { b.click(middle(b.find("Import a backup"))) })
		b.until(says(fmt.Sprintf("New games: %d. New players: %d.", added.Games, added.Players)))
		await(t, "the import to be saved", func() bool { return contents(t, b.library()) == contents(t, want) })
		b.pressEach(b.click, "Close")
	})

	b.step("and back", func(t *testing.T, b browser) {
		b.execute(part("Export a backup") + ".click()") // as a screen reader does, since it is far down the list
		backup := readBackup(t, b.download("browser", "browser.json"))
		unused := openLibrary(t, nil)
		unused.Import(backup)
		expectSameContents(t, unused, b.library())

		desktop.Import(backup)
		if got, want := allMoves(t, desktop), allMoves(t, b.library()); !slices.Equal(got, want) {
			t.Errorf("the desktop has the games %q, want %q", got, want)
		}
	})
}

func readBackup(t *testing.T, file []byte) store.Backup {
	t.Helper()
	backup, err := store.ReadBackup(bytes.NewReader(file))
	check(t, err)
	return backup
}

func TestFormat2StaysUntilThereIsRoomToMigrateIt(t *testing.T) {
	t.Parallel()
	address, b := serveSite(t, site).URL, newBrowser(t)
	before := b.storeSample(address, "format-2")
	oneByte := cdpstorage.OverrideQuotaForOriginParams{Origin: address, QuotaSize: new(1.0)}
	call(b, cdpstorage.OverrideQuotaForOrigin, oneByte)
	b.run(chromedp.Navigate(address))
	b.until(says("the browser has no room left for this game"))
	b.until(says("Mia"))
	if !maps.Equal(b.localStorage(), before) {
		t.Fatal("the old files were changed before the library was written")
	}

	call(b, cdpstorage.OverrideQuotaForOrigin, cdpstorage.OverrideQuotaForOriginParams{Origin: address})
	b.leaveAndReturn()
	desktop := onDesktop(t, "format-2")
	b.expectMigrated(desktop)
	b.until("!" + says("no room"))

	b.step("an open page saves everything again if the site's data is cleared", func(t *testing.T, b browser) {
		b.clearDatabase()
		b.leaveAndReturn()
		await(t, "the library to be saved", func() bool { return contents(t, b.library()) == contents(t, desktop) })
	})
}

// clearDatabase does what a browser does to clear a site's data under an open page. Chromium's own
// command for that answers before it has finished.
func (b browser) clearDatabase() {
	b.execute(`{
		const {transaction} = IDBDatabase.prototype;
		IDBDatabase.prototype.transaction = function (...options) {
			window.connection ??= this;
			return transaction.apply(this, options);
		};
	}`)
	b.leaveAndReturn() // so that the game uses its connection
	b.until("window.connection")
	b.execute(fmt.Sprintf(`navigator.locks.request(%[1]q, () => new Promise(deleted => {
		connection.close();
		connection.dispatchEvent(new Event("close"));
		indexedDB.deleteDatabase(%[1]q).onsuccess = () => deleted();
	}))`, appID))
}

// leaveAndReturn tells the page what a browser does when the player looks at another tab, and comes back.
func (b browser) leaveAndReturn() {
	b.execute(`for (const value of [true, false]) {
		Object.defineProperty(document, "hidden", {value, configurable: true});
		document.dispatchEvent(new Event("visibilitychange"));
	}`)
}
