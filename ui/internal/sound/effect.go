// Package sound synthesises the game's sound effects, and plays them if the machine has a sound card.
package sound

import "tictactoe3d/board3d"

// Effect is one of the game's sounds.
type Effect uint8

// The effects.
const (
	Move    Effect = iota
	Refused        // a move or an answer that is not accepted
	Win
	Loss
	Draw
	Right // a right answer, which is a smaller event than a win
	Drop  // a bead falling down its peg
	Disc  // a disc falling down an upright frame
)

// Of returns the sound of a move on a board of the given shape.
func Of(shape *board3d.Shape) Effect {
	switch {
	case !shape.Rules().Gravity:
		return Move
	case shape.Levels() > 1:
		return Drop
	}
	return Disc
}

// The pitches that the effects use, in hertz. Middle C is c4.
const (
	gSharp3 = 207.65
	a3      = 220.00
	c4      = 261.63
	d4      = 293.66
	f4      = 349.23
	g4      = 392.00
	a4      = 440.00
	b4      = 493.88
	c5      = 523.25
	d5      = 587.33
	e5      = 659.26
	g5      = 783.99
	a5      = 880.00
	c6      = 1046.50
	e6      = 1318.50
	g6      = 1567.98
)

// effectNotes lists the notes of each effect.
var effectNotes = [...][]note{
	Move: {
		{instrument: mallet, pitch: d5, start: 0, length: 0.14},
	},
	Refused: {
		{instrument: mallet, pitch: a3, start: 0, length: 0.1},
		{instrument: mallet, pitch: gSharp3, start: 0.09, length: 0.14},
	},
	Win: {
		// A bugle call goes up the chord of C, and takes a step back.
		{instrument: horn, pitch: g4, start: 0, length: 0.11},
		{instrument: horn, pitch: c5, start: 0.11, length: 0.11},
		{instrument: horn, pitch: e5, start: 0.22, length: 0.11},
		{instrument: horn, pitch: g5, start: 0.33, length: 0.2},
		{instrument: horn, pitch: e5, start: 0.55, length: 0.11},
		// Then the chord is held under two bells.
		{instrument: horn, pitch: g5, start: 0.66, length: 0.7},
		{instrument: horn, pitch: e5, start: 0.66, length: 0.7},
		{instrument: horn, pitch: c4, start: 0.66, length: 0.7},
		{instrument: mallet, pitch: c6, start: 0.66, length: 0.6},
		{instrument: mallet, pitch: g6, start: 0.88, length: 0.5},
	},
	Loss: {
		{instrument: mallet, pitch: a4, start: 0, length: 0.3},
		{instrument: mallet, pitch: f4, start: 0.17, length: 0.3},
		{instrument: mallet, pitch: d4, start: 0.34, length: 0.5},
	},
	Draw: {
		{instrument: mallet, pitch: b4, start: 0, length: 0.25},
		{instrument: mallet, pitch: b4, start: 0.2, length: 0.4},
	},
	Right: {
		{instrument: mallet, pitch: g5, start: 0, length: 0.2},
		{instrument: mallet, pitch: c6, start: 0.09, length: 0.36},
	},
	Drop: {
		// The bead clicks as it lands, and more softly as it bounces.
		{instrument: mallet, pitch: e6, start: 0.17, length: 0.035},
		{instrument: mallet, pitch: a5, start: 0.17, length: 0.05},
		{instrument: mallet, pitch: e6, start: 0.25, length: 0.02},
	},
	Disc: {
		// A disc has further to fall, and lands with a lower knock.
		{instrument: mallet, pitch: c6, start: 0.28, length: 0.035},
		{instrument: mallet, pitch: e5, start: 0.28, length: 0.06},
		{instrument: mallet, pitch: c6, start: 0.4, length: 0.02},
	},
}
