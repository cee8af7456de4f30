//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"tictactoe3d/game"
	"tictactoe3d/game/store"
)

func TestTwoTabs(t *testing.T) {
	t.Parallel()
	address, first := serveSite(t, site).URL, newBrowser(t)
	first.storeLibrary(address, libraryFile(t, func(library *store.Store) {
		library.Begin(scoredGame(t, library, "board: 3x3\nx: human\no: human\nmoves: 1 4 2 5"), "")
		library.ChangeSettings(func(s *store.Settings) { s.ReduceMotion = true })
	}))
	second := first.newTab()
	for _, tab := range []browser{first, second} {
		tab.run(chromedp.Navigate(address))
	}

	first.step("they take turns to save, and keep both ends of one game", func(t *testing.T, first browser) {
		playToDifferentEnds(t, first, browser{t, second.ctx})
	})

	second.step("a browser that keeps the data is no cause for a warning", func(t *testing.T, b browser) {
		b.grantPersistence(address)
		b.watchPersistence()
		b.pressEach(b.click, "Play again")
		b.until(`window.persisted === true`)
		b.play("row 2, column 2", "O")
		b.awaitMoves("5")
		if b.library().Settings().WarnedOfClearing {
			t.Error("the player was warned")
		}
	})

	first.step("one that may clear it is, and a backup is offered", func(t *testing.T, b browser) {
		// Chromium keeps to what it has once granted, whatever the permission says later.
		b.execute(`void (navigator.storage.persist = async () => false)`)
		b.pressEach(b.click, "Play again")
		b.find("This browser may clear your games")
		b.pressEach(b.click, "Back up")
		restored := openLibrary(t, nil)
		restored.Import(readBackup(t, b.download("safe", "safe.json")))
		expectSameContents(t, restored, b.library())
		await(t, "the warning to be noted", func() bool { return b.library().Settings().WarnedOfClearing })
	})

	first.step("the next visit gives no second warning", func(t *testing.T, b browser) {
		b.run(chromedp.Reload())
		b.execute(`void (navigator.storage.persist = async () => false)`)
		b.execute(`void (location.hash = "#board=3x3&x=human&o=human&moves=1+9")`)
		b.find("row 3, column 3: O")
		b.play("row 1, column 3", "X") // which a dialog would prevent
		b.awaitMoves("1 9 3")
	})
}

func playToDifferentEnds(t *testing.T, first, second browser) {
	awaitWaiting := func(tabs int) {
		t.Helper()
		first.until(fmt.Sprintf(`navigator.locks.query().then(locks => locks.pending.length == %d)`, tabs))
	}
	first.find("row 2, column 2: O")
	second.find("row 2, column 2: O")
	// Holding the lock stands for a third tab in the middle of a save.
	first.execute(fmt.Sprintf(`new Promise(held => navigator.locks.request(%q, () => {
		held();
		return new Promise(resolve => window.release = resolve);
	}))`, appID))
	first.play("row 1, column 3", "X")
	awaitWaiting(1)
	second.play("row 3, column 3", "X")
	awaitWaiting(2)
	if !first.hasMoves("1 4 2 5") {
		t.Fatal("a tab saved without the lock")
	}
	first.execute(`release()`)
	second.find("Practice")
	second.play("row 2, column 3", "O")

	var library *store.Store
	await(t, "both games to end", func() bool {
		library = first.library()
		return len(library.Finished(store.Filter{})) == 2
	})
	finished := library.Finished(store.Filter{})
	if moves := movesOf(t, library, finished); !slices.Equal(moves, []string{"1 4 2 5 3", "1 4 2 5 9 6"}) {
		t.Errorf("the finished games are %q", moves)
	}
	counted := slices.DeleteFunc(finished, func(g game.Summary) bool { return !g.Counts() })
	if moves := movesOf(t, library, counted); !slices.Equal(moves, []string{"1 4 2 5 3"}) || !hasOneWin(library) {
		t.Errorf("the games that count are %q, and the scores are %+v", moves, library.Tallies(store.Filter{}))
	}
	if stale := movesOf(t, library, library.Unfinished(store.Filter{})); stale != nil {
		t.Errorf("%q is left unfinished", stale)
	}
	if first.holds(part("Practice")) || !second.holds(part("Practice")) {
		t.Error("the tabs do not say which game counted")
	}
}

func (b browser) grantPersistence(origin string) {
	call(b, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
		Permission: &cdpbrowser.PermissionDescriptor{Name: "persistent-storage"},
		Setting:    cdpbrowser.PermissionSettingGranted,
		Origin:     origin,
	})
}

// watchPersistence has window.persisted hold the browser's answer, once the game has asked it to keep the data.
func (b browser) watchPersistence() {
	b.execute(`{
		const ask = navigator.storage.persist.bind(navigator.storage);
		navigator.storage.persist = async () => window.persisted = await ask();
	}`)
}
