package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
)

// hasFiles says whether games can be opened from and saved to files.
const hasFiles = false

func storageOf(native fyne.App) store.Storage { return store.Browser(native.UniqueID() + "/") }
