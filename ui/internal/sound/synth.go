// Package sound synthesises the game's few sounds and plays them if it can.
package sound

import (
	"encoding/binary"
	"math"

	"tictactoe3d/board3d"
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
	Right // a right answer, which is less than a win
	Drop  // a bead that falls down its peg
)

// Of returns the sound of a move on a board.
func Of(shape *board3d.Shape) Effect {
	if shape.Rules().Gravity {
		return Drop
	}
	return Move
}

const sampleRate = 44100

// note is one sound of an instrument; its times are in seconds.
type note struct {
	play                 instrument
	hertz, start, length float64
}

// An instrument returns a note's sample t seconds after it begins. It rises from
// and falls to silence, so that it does not click.
type instrument func(n note, t float64) float64

var scores = [...][]note{
	Move:    {{mallet, 587.33, 0, 0.14}},
	Refused: {{mallet, 220, 0, 0.1}, {mallet, 207.65, 0.09, 0.14}},
	Win: {
		// A bugle call up the chord of C, a step back, and the chord held under two bells.
		{horn, 392, 0, 0.11}, {horn, 523.25, 0.11, 0.11}, {horn, 659.26, 0.22, 0.11}, {horn, 783.99, 0.33, 0.2},
		{horn, 659.26, 0.55, 0.11},
		{horn, 783.99, 0.66, 0.7}, {horn, 659.26, 0.66, 0.7}, {horn, 261.63, 0.66, 0.7},
		{mallet, 1046.5, 0.66, 0.6}, {mallet, 1567.98, 0.88, 0.5},
	},
	Loss:  {{mallet, 440, 0, 0.3}, {mallet, 349.23, 0.17, 0.3}, {mallet, 293.66, 0.34, 0.5}},
	Draw:  {{mallet, 493.88, 0, 0.25}, {mallet, 493.88, 0.2, 0.4}},
	Right: {{mallet, 783.99, 0, 0.2}, {mallet, 1046.5, 0.09, 0.36}},
	// A click as the bead lands, and a smaller one as it bounces.
	Drop: {{mallet, 1318.5, 0.17, 0.035}, {mallet, 880, 0.17, 0.05}, {mallet, 1318.5, 0.25, 0.02}},
}

func mallet(n note, t float64) float64 {
	const volume, attack = 0.2, 0.006
	left := 1 - t/n.length
	phase := 2 * math.Pi * n.hertz * t
	return volume * min(1, t/attack) * left * left * left * (math.Sin(phase) + 0.25*left*math.Sin(2*phase))
}

// horn holds its note, and like brass is brighter the louder it is.
func horn(n note, t float64) float64 {
	const volume, attack, harmonics = 0.062, 0.018, 5
	loudness := min(1, t/attack, 2*(1-t/n.length))
	sample, strength := 0.0, volume*loudness
	for harmonic := 1.0; harmonic <= harmonics; harmonic++ {
		sample += strength * math.Sin(2*math.Pi*n.hertz*harmonic*t)
		strength *= 0.55 * loudness
	}
	return sample
}

// samples returns the effect as mono, signed, 16-bit, little-endian sound.
func (e Effect) samples() []byte {
	var wave []float64
	for _, n := range scores[e] {
		start, count := int(n.start*sampleRate), int(n.length*sampleRate)
		wave = append(wave, make([]float64, max(0, start+count-len(wave)))...)
		for i := range count {
			wave[start+i] += n.play(n, float64(i)/sampleRate)
		}
	}
	var data []byte
	for _, sample := range wave {
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(sample*math.MaxInt16)))
	}
	return data
}
