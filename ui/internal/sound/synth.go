// Package sound synthesises the game's few sounds and plays them if it can.
package sound

import (
	"encoding/binary"
	"math"
)

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Move Effect = iota
	Refused
	Win
	Loss
	Draw
)

const sampleRate = 44100

// note is a soft mallet stroke; its times are in seconds.
type note struct{ hertz, start, length float64 }

var scores = [...][]note{
	Move:    {{587.33, 0, 0.14}},
	Refused: {{220, 0, 0.1}, {207.65, 0.09, 0.14}},
	Win:     {{523.25, 0, 0.3}, {659.26, 0.1, 0.3}, {783.99, 0.2, 0.3}, {1046.5, 0.3, 0.55}},
	Loss:    {{440, 0, 0.3}, {349.23, 0.17, 0.3}, {293.66, 0.34, 0.5}},
	Draw:    {{493.88, 0, 0.25}, {493.88, 0.2, 0.4}},
}

// at returns the note's sample t seconds after it is struck. It rises from and
// falls to silence, so that it does not click.
func (n note) at(t float64) float64 {
	const volume, attack = 0.2, 0.006
	left := 1 - t/n.length
	phase := 2 * math.Pi * n.hertz * t
	return volume * min(1, t/attack) * left * left * left * (math.Sin(phase) + 0.25*left*math.Sin(2*phase))
}

// samples returns the effect as mono, signed, 16-bit, little-endian sound.
func (e Effect) samples() []byte {
	var wave []float64
	for _, n := range scores[e] {
		start, count := int(n.start*sampleRate), int(n.length*sampleRate)
		wave = append(wave, make([]float64, max(0, start+count-len(wave)))...)
		for i := range count {
			wave[start+i] += n.at(float64(i) / sampleRate)
		}
	}
	var data []byte
	for _, sample := range wave {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(sample*math.MaxInt16)))
	}
	return data
}
