//go:build e2e && platforms

package e2e

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/sound"
)

// longestDelay is how late a sound may be on a busy machine. The test logs the real delay.
const longestDelay = 1500 * time.Millisecond

var soundProgram = builder("sound", "./testdata/sound", "")

// hear waits until a sound has come and gone, and checks that it was the whole effect, and did not clip.
func hear(t *testing.T, r *recorder, effect sound.Effect) take {
	t.Helper()
	var heard take
	await(t, fmt.Sprint("effect ", effect), func() bool {
		heard = r.take()
		return !heard.onset.IsZero() && heard.endsInSilence(500*time.Millisecond)
	})
	peak, energy := measure(heard.samples)
	wantPeak, wantEnergy := measure(effect.Samples())
	t.Logf("effect %d has a peak of %.2f, and %.1f%% of its energy", effect, peak, 100*energy/wantEnergy)
	if peak >= 1 || math.Abs(peak/wantPeak-1) > 0.02 || math.Abs(energy/wantEnergy-1) > 0.02 {
		t.Errorf("effect %d should have a peak of %.2f, and all of its energy", effect, wantPeak)
	}
	return heard
}

func expectPrompt(t *testing.T, what string, delay time.Duration) {
	t.Helper()
	t.Logf("%s is heard after %v", what, delay.Round(time.Millisecond))
	if delay > longestDelay {
		t.Errorf("%s is late", what)
	}
}

func TestPlatformSoundHasEveryEffectWhole(t *testing.T) {
	program, d := soundProgram(t), newHome(t)
	r := newRecorder(d)
	speaker := d.command(program)
	requests, err := speaker.StdinPipe()
	check(t, err)
	d.background(speaker)
	for effect := range sound.Disc + 1 {
		r.restart()
		asked := time.Now()
		_, err := fmt.Fprintln(requests, effect)
		check(t, err)
		expectPrompt(t, fmt.Sprint("effect ", effect), hear(t, r, effect).onset.Sub(asked))
	}
}

// startRecorded opens the game on a cube where two people have begun, and returns its squares.
func startRecorded(t *testing.T, mute bool) (*desktop, *recorder, []image.Rectangle) {
	program, d := desktopProgram(t), newDesktop(t)
	r := newRecorder(d)
	d.storeLibrary(libraryFile(t, func(library *store.Store) {
		library.Begin(scoredGame(t, library, "board: 3x3x3\nx: human\no: human\nmoves: 27 26"), "")
		library.ChangeSettings(func(s *store.Settings) { s.Mute = mute })
	}))
	d.start(program)
	return d, r, findSquares(t, d)
}

func TestPlatformSoundFollowsAClickAtOnce(t *testing.T) {
	d, r, squares := startRecorded(t, false)
	for _, step := range []struct {
		name   string
		square int
		effect sound.Effect
		quiet  time.Duration // before the click
	}{
		{"the first move, which opens the card", 1, sound.Move, time.Second},
		{"the next move", 4, sound.Move, 0},
		{"a taken square", 1, sound.Refused, 0},
		{"a move that wakes the card", 2, sound.Move, 3 * time.Second},
		{"the move after that", 5, sound.Move, 0},
		{"the win", 3, sound.Win, 0},
	} {
		at := middle(squares[step.square-1])
		d.xdotool("mousemove", "--window", d.window, fmt.Sprint(at.X), fmt.Sprint(at.Y), "sleep", "0.5")
		await(t, "quiet", func() bool { return r.take().endsInSilence(step.quiet) })
		r.restart()
		clicked := time.Now()
		d.xdotool("click", "1")
		expectPrompt(t, step.name, hear(t, r, step.effect).onset.Sub(clicked))
	}
}

func TestPlatformSoundIsSilentWhenMuted(t *testing.T) {
	d, r, squares := startRecorded(t, true)
	moves := "27 26"
	for _, square := range []int{1, 4, 2, 5, 3} {
		moves += fmt.Sprint(" ", square)
		insist(t, "the move", func() { d.click(middle(squares[square-1])) }, func() bool {
			return currentMoves(d.library()) == moves
		})
	}
	enough := len(r.take().samples) + int(longestDelay.Seconds()*bytesPerSecond)
	await(t, "any late sound", func() bool { return len(r.take().samples) > enough })
	if peak, _ := measure(r.take().samples); peak > 0 {
		t.Errorf("a sound with a peak of %.2f was played", peak)
	}
}
