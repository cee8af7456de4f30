// Generate draws the layers of Android's adaptive icon, in the current folder.
package main

import (
	"log"
	"os"

	"tictactoe3d/ui/internal/tools/launcher"
)

func main() {
	for name, share := range map[string]float64{"foreground.png": launcher.Adaptive, "background.png": 0} {
		icon, err := launcher.Icon(1024, share)
		if err == nil {
			err = os.WriteFile(name, icon, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
