//go:build !js

package ui

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
)

// storageOf uses a sub-folder, as a change in the app's own makes Fyne reload its preferences.
func storageOf(native fyne.App) store.Storage {
	return store.Folder(filepath.Join(native.Storage().RootURI().Path(), "saved"))
}
