//go:build !js

package ui

import (
	"path/filepath"

	"tictactoe3d/game/storage"

	"fyne.io/fyne/v2"
)

// storageOf uses a sub-folder, as a change in the app's own makes Fyne reload its preferences.
func storageOf(native fyne.App) storage.Storage {
	return storage.Folder(filepath.Join(native.Storage().RootURI().Path(), "saved"))
}

// askToKeepData is nil, as nothing but a browser clears an app's data unasked.
var askToKeepData func(answer func(granted bool))
