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
	for effect := range Effect(len(effectNotes)) {
		data := effect.Samples()
		wave := make([]int16, len(data)/2)
		if _, err := binary.Decode(data, binary.LittleEndian, wave); err != nil {
			t.Fatal(err)
		}
		peak := float64(slices.Max(wave)) / math.MaxInt16
		if len(wave) > sampleRate*3/2 {
			t.Errorf("effect %d is too long, at %d samples", effect, len(wave))
		}
		if peak < 0.1 || peak > 0.5 {
			t.Errorf("effect %d is too soft or too loud, with a peak of %.2f", effect, peak)
		}
		if wave[0] != 0 || wave[len(wave)-1] != 0 {
			t.Errorf("effect %d would click, as it does not start and end in silence", effect)
		}
		if heard[string(data)] {
			t.Errorf("effect %d is the same as an earlier one", effect)
		}
		heard[string(data)] = true
	}
}

func TestAWinIsGranderThanARightAnswer(t *testing.T) {
	if win, right := len(Win.Samples()), len(Right.Samples()); win < 2*right {
		t.Errorf("a win has %d bytes and a right answer %d", win, right)
	}
}

// fakeDevice sends the name of each method that is called.
type fakeDevice chan string

func (d fakeDevice) play([]byte) { d <- "play" }
func (d fakeDevice) suspend()    { d <- "suspend" }

func TestTheDeviceIsSuspendedWhenQuietAndNeverHoldsUpTheCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Speaker{effects: make(chan Effect, 1), silence: make(chan struct{}, 1)}
		device := make(fakeDevice)
		for range 10 {
			s.Play(Move) // nothing is listening yet
		}
		go s.run(device)
		defer close(s.effects)
		start := time.Now()
		first := <-device
		second := <-device
		if first != "play" || second != "suspend" || time.Since(start) != suspendDelay {
			t.Errorf("%s, then %s after %v", first, second, time.Since(start))
		}
	})
}
