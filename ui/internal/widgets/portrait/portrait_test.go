package portrait

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2/test"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
)

func pixels(look Look, progress float64) []byte {
	const side = 40
	c := paint.New(side, side)
	draw(c.At(paint.P(side/2, side/2), side), look, progress)
	return c.Image.Pix
}

func TestEveryLevelAndMoodLooksDifferent(t *testing.T) {
	seen := map[string]Look{}
	for _, level := range player.Levels() {
		looks := []Look{{Level: level, Numbered: true}}
		for mood := range Surprised + 1 {
			looks = append(looks, Look{Level: level, Mood: mood})
		}
		for _, look := range looks {
			picture := string(pixels(look, 1))
			if other, found := seen[picture]; found {
				t.Errorf("%+v looks like %+v", look, other)
			}
			seen[picture] = look
		}
	}
}

func TestAGreyedFaceHasNoColour(t *testing.T) {
	for _, level := range player.Levels() {
		picture := pixels(Look{Level: level, Mood: Sad, Numbered: true, Greyed: true}, 1)
		for i := 0; i < len(picture); i += 4 {
			if picture[i] != picture[i+1] || picture[i] != picture[i+2] {
				t.Fatalf("%v has the colour %v", level, picture[i:i+3])
			}
		}
	}
}

func TestEveryMoodButCalmMoves(t *testing.T) {
	for mood := range Surprised + 1 {
		look := Look{Mood: mood}
		if still := bytes.Equal(pixels(look, 0.1), pixels(look, 1)); still != (mood == Calm) {
			t.Errorf("mood %d is still: %v", mood, still)
		}
	}
}

func TestOnlyAChangeOfMoodAsksToMove(t *testing.T) {
	test.NewTempApp(t)
	p, asked := New(Look{}), 0
	p.Motion.Allowed = func() bool {
		asked++
		return false
	}
	p.Set(Look{Mood: Thinking})
	p.Set(Look{Mood: Thinking})
	p.Set(Look{})
	if asked != 1 || p.progress != 1 {
		t.Errorf("it asked %d times, and has got to %v", asked, p.progress)
	}
}

// BenchmarkFrame draws the most detailed face at the size of the result card on a dense screen.
func BenchmarkFrame(b *testing.B) {
	const side = 336
	for b.Loop() {
		c := paint.New(side, side).At(paint.P(side/2, side/2), side)
		draw(c, Look{Level: player.Champion, Mood: Thinking, Numbered: true}, 0.5)
	}
}
