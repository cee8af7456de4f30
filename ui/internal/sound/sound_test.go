package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestEffectsAreShortSoftAndDistinct(t *testing.T) {
	heard := map[string]bool{}
	for effect := range Effect(len(scores)) {
		data := effect.samples()
		wave := make([]int16, len(data)/2)
		if _, err := binary.Decode(data, binary.LittleEndian, wave); err != nil {
			t.Fatal(err)
		}
		peak := float64(slices.Max(wave)) / math.MaxInt16
		if len(wave) > sampleRate*3/2 || peak < 0.1 || peak > 0.5 || wave[0] != 0 || wave[len(wave)-1] != 0 || heard[string(data)] {
			t.Errorf("effect %d: %d samples with a peak of %.2f", effect, len(wave), peak)
		}
		heard[string(data)] = true
	}
}

func TestAWinIsGranderThanARightAnswer(t *testing.T) {
	if win, right := len(Win.samples()), len(Right.samples()); win < 2*right {
		t.Errorf("a win has %d bytes and a right answer %d", win, right)
	}
}

type diary chan string

func (d diary) play([]byte) { d <- "play" }
func (d diary) rest()       { d <- "rest" }

func TestTheDeviceRestsWhenQuietAndNeverHoldsUpTheCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, device := &Speaker{effects: make(chan Effect, 1), hush: make(chan struct{}, 1)}, make(diary)
		for range 10 {
			s.Play(Move) // nothing is listening yet
		}
		go s.run(device)
		defer close(s.effects)
		start := time.Now()
		if first, second := <-device, <-device; first != "play" || second != "rest" || time.Since(start) != quietTime {
			t.Errorf("%s, then %s after %v", first, second, time.Since(start))
		}
	})
}
