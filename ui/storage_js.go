package ui

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/game/storage"
	"tictactoe3d/ui/internal/web/browser"
)

func storageOf(app fyne.App) storage.Storage { return storage.NewBrowser(app.UniqueID()) }

var askToKeepData = browser.AskToKeepData
