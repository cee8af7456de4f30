// Bare is the plainest Fyne window of 27 buttons, to measure the game's idle cost against.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window, grid := app.New().NewWindow("Bare"), container.NewGridWithColumns(9)
	for range 27 {
		grid.Add(widget.NewButton("X", func() {}))
	}
	window.SetContent(grid)
	window.Resize(fyne.NewSize(1040, 600))
	window.ShowAndRun()
}
