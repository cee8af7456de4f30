package play

import (
	"testing"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/uitest"
	"tictactoe3d/ui/internal/widgets/portrait"
)

func TestTheFaceFollowsTheGame(t *testing.T) {
	for moves, mood := range map[string]portrait.Mood{
		"1 5":               portrait.Calm,
		"1":                 portrait.Thinking,
		"1 5 2 3 4 7":       portrait.Pleased,
		"1 4 2 5 3":         portrait.Sad,
		"1 2 3 5 4 6 8 7 9": portrait.Surprised,
	} {
		playing(t, againstCPU+moves, func(_ *uitest.Window, s *Screen) {
			want := portrait.Look{Level: player.Impossible, Mood: mood, Numbered: true}
			if got := *s.opponent(); got != want {
				t.Errorf("after %s the face is %+v", moves, got)
			}
		})
	}
}
