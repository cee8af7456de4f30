//go:build e2e

package e2e

import (
	"encoding/base64"
	"fmt"

	"github.com/chromedp/chromedp"

	"tictactoe3d/game/store"
)

// The scripts in this file know how the library lies in IndexedDB, and so hold later releases to that.

// inDatabase is a script that runs statements in a transaction, where they have "chunks", and gives their "result".
func inDatabase(mode, statements string) string {
	return fmt.Sprintf(`new Promise((resolve, reject) => {
		const request = indexedDB.open(%q, 1);
		request.onupgradeneeded = () => request.result.createObjectStore("chunks");
		request.onerror = () => reject(request.error);
		request.onsuccess = () => {
			const transaction = request.result.transaction("chunks", %q), chunks = transaction.objectStore("chunks");
			let result;
			%s;
			transaction.oncomplete = () => resolve(result);
			transaction.onabort = () => reject(transaction.error);
			request.result.close();
		};
	})`, appID, mode, statements)
}

// library returns a copy of what the browser has stored.
func (b browser) library() *store.Store {
	b.t.Helper()
	if !b.holds(`indexedDB.databases().then(all => all.length)`) { // to open it would make it, which is the game's job
		return openLibrary(b.t, nil)
	}
	return openLibrary(b.t, []byte(evaluate[string](b, readLibrary())))
}

// readLibrary is a script for the text of the library.
func readLibrary() string {
	read := fmt.Sprintf(`result = chunks.getAll(IDBKeyRange.bound([%[1]q, 0], [%[1]q, Infinity]))`, libraryName)
	return inDatabase("readonly", read) + `.then(request => new Blob(request.result).text())`
}

// visitWithoutGame shows a file of the site's, from which a script can reach the site's storage.
func (b browser) visitWithoutGame(address string) {
	b.run(chromedp.Navigate(address + "/page.css"))
}

// storeLibrary gives the site at address a library, before the game's first start there.
func (b browser) storeLibrary(address string, file []byte) {
	b.visitWithoutGame(address)
	b.execute(inDatabase("readwrite", fmt.Sprintf(`
		const file = Uint8Array.from(atob(%q), letter => letter.charCodeAt(0)), size = 64 << 10;
		for (let at = 0; at < file.length; at += size) chunks.add(file.slice(at, at + size), [%q, at])`,
		base64.StdEncoding.EncodeToString(file), libraryName)))
}

func (b browser) hasMoves(want string) bool { return currentMoves(b.library()) == want }

func (b browser) awaitMoves(want string) {
	b.t.Helper()
	await(b.t, "the moves "+want, func() bool { return b.hasMoves(want) })
}
