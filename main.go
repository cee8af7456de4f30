// Tictactoe3d plays tic-tac-toe in two and three dimensions, in a window or in the terminal.
package main

import (
	_ "embed"
	"os"

	"tictactoe3d/ui/launch"
)

// Fyne reads this file only from the disk, where an installed program does not have it.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	os.Exit(launch.Main(manifest, os.Args[1:]))
}
