//go:build e2e && platforms

package e2e

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const bytesPerSecond = 2 * 44100 // of the game's sound, and of a recording

// recorder keeps all that is played on a desktop.
type recorder struct {
	mu    sync.Mutex
	taken take
}

// take is a stretch of a recording.
type take struct {
	samples []byte    // mono, signed, 16-bit and little-endian
	onset   time.Time // when the first sound arrived, or zero if all is silence
	silence int       // how many bytes have come since the last sound
}

// newRecorder gives a desktop a sound server of its own, whose only output is a null sink, and records that.
func newRecorder(d *desktop) *recorder {
	socket := filepath.Join(d.home, "sound")
	d.env = append(d.env, "PULSE_SERVER=unix:"+socket)
	check(d.t, os.WriteFile(filepath.Join(d.home, ".asoundrc"), []byte("pcm.!default { type pulse }\n"), 0o600))
	d.background(d.command("pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no",
		"--load=module-null-sink sink_name=null format=s16le rate=44100 channels=1 norewinds=1",
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+socket))
	await(d.t, "the sound server", func() bool { return d.command("pactl", "info").Run() == nil })

	r := new(recorder)
	parec := d.command("parec", "--device=null.monitor", "--format=s16le", "--rate=44100", "--channels=1",
		"--latency-msec=10")
	parec.Stdout = r
	d.background(parec)
	await(d.t, "the recording to start", func() bool { return len(r.take().samples) > 0 })
	return r
}

func (r *recorder) Write(samples []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.taken.samples = append(r.taken.samples, samples...)
	r.taken.silence += len(samples)
	if peak, _ := measure(samples); peak > 0 {
		r.taken.silence = 0
		if r.taken.onset.IsZero() {
			r.taken.onset = time.Now()
		}
	}
	return len(samples), nil
}

// restart begins a new take.
func (r *recorder) restart() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.taken = take{}
}

func (r *recorder) take() take {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.taken
}

// endsInSilence reports whether the take's last stretch of the given length is silent.
func (t take) endsInSilence(length time.Duration) bool {
	return float64(t.silence) >= length.Seconds()*bytesPerSecond
}

// measure returns the loudest sample, where 1 would clip, and the sum of the samples' squares. Neither changes
// if a busy machine leaves a gap in the sound.
func measure(samples []byte) (peak, energy float64) {
	for ; len(samples) >= 2; samples = samples[2:] {
		sample := float64(int16(binary.LittleEndian.Uint16(samples))) / math.MaxInt16
		peak = max(peak, math.Abs(sample))
		energy += sample * sample
	}
	return peak, energy
}
