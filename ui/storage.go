//go:build !js

package ui

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"tictactoe3d/game/storage"
)

// storageOf uses a sub-folder, as a change in the app's own makes Fyne reload its preferences.
func storageOf(app fyne.App) storage.Storage {
	return storage.Folder(filepath.Join(app.Storage().RootURI().Path(), "saved"))
}

// askToKeepData is nil, as nothing but a browser clears an app's data unasked.
var askToKeepData func(answer func(granted bool))
