package words

import (
	"strings"
	"testing"

	"tictactoe3d/player"
)

func TestTheWindowAndTheCommandsSayTheSameOfEachLevel(t *testing.T) {
	for _, level := range player.Levels() {
		if Opponent(level) != level.String() || !strings.HasSuffix(Summary(level), ".") {
			t.Errorf("%v is %q: %q", level, Opponent(level), Summary(level))
		}
	}
}
