package sound

import (
	"encoding/binary"
	"math"
)

const sampleRate = 44100 // samples per second

type note struct {
	instrument instrument
	pitch      float64 // in hertz
	start      float64 // in seconds from the start of the effect
	length     float64 // in seconds
}

// An instrument returns the sample of a note t seconds after the note starts.
// It must rise from silence and fall back to it, or the note would click.
type instrument func(n note, t float64) float64

// mallet sounds like a struck bar: it dies away quickly, and its overtone more quickly still.
func mallet(n note, t float64) float64 {
	const (
		volume         = 0.2
		attack         = 0.006 // seconds
		overtoneVolume = 0.25
	)
	remaining := 1 - t/n.length
	envelope := volume * min(1, t/attack) * remaining * remaining * remaining
	phase := 2 * math.Pi * n.pitch * t
	return envelope * (math.Sin(phase) + overtoneVolume*remaining*math.Sin(2*phase))
}

// horn holds a note for half its length and then fades. Like real brass, it is brighter the louder it is.
func horn(n note, t float64) float64 {
	const (
		volume     = 0.062
		attack     = 0.018 // seconds
		harmonics  = 5
		brightness = 0.55 // the volume of each harmonic against that of the one below, at full loudness
	)
	loudness := min(1, t/attack, 2*(1-t/n.length))
	amplitude := volume * loudness
	sample := 0.0
	for harmonic := 1.0; harmonic <= harmonics; harmonic++ {
		sample += amplitude * math.Sin(2*math.Pi*n.pitch*harmonic*t)
		amplitude *= brightness * loudness
	}
	return sample
}

// Samples returns the effect as mono, signed, 16-bit, little-endian PCM.
func (e Effect) Samples() []byte {
	var data []byte
	for _, sample := range mix(effectNotes[e]) {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(sample*math.MaxInt16)))
	}
	return data
}

// mix adds notes together into one wave.
func mix(notes []note) []float64 {
	var wave []float64
	for _, n := range notes {
		first := int(n.start * sampleRate)
		count := int(n.length * sampleRate)
		if missing := first + count - len(wave); missing > 0 {
			wave = append(wave, make([]float64, missing)...)
		}
		for i := range count {
			wave[first+i] += n.instrument(n, float64(i)/sampleRate)
		}
	}
	return wave
}
