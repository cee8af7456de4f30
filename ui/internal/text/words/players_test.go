package words

import (
	"testing"

	"tictactoe3d/player"
)

func TestTheWindowAndTheCommandsSayTheSameOfEachLevel(t *testing.T) {
	for _, level := range player.Levels() {
		if Opponent(level) != level.String() || Summary(level) != level.Summary() {
			t.Errorf("%v is %q: %q", level, Opponent(level), Summary(level))
		}
	}
}
