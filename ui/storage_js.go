package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/store"
)

func storageOf(native fyne.App) store.Storage { return store.Browser(native.UniqueID() + "/") }
