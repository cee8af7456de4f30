//go:build js || android || ios

package launch

import (
	"log"

	"tictactoe3d/ui"
)

// Main opens the window, and returns the exit status. Manifest is the text of FyneApp.toml.
func Main(manifest string, _ []string) int {
	if err := ui.Run(metadataOf(manifest), nil); err != nil {
		log.Print(err)
		return 1
	}
	return 0
}
