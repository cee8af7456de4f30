// Sound plays each effect whose number it reads, through the game's own speaker.
package main

import (
	"fmt"

	"tictactoe3d/ui/internal/sound"
)

func main() {
	speaker := sound.NewSpeaker()
	for {
		var effect sound.Effect
		if _, err := fmt.Scan(&effect); err != nil {
			return
		}
		speaker.Play(effect)
	}
}
