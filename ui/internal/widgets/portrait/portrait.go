// Package portrait draws the faces of the CPU's levels, at any size.
package portrait

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/player"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/widgets"
)

// Mood is what a face shows.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Thinking
	Pleased   // it has won
	Sad       // it has lost
	Surprised // the game is drawn
)

// Look says whose face is drawn, and how.
type Look struct {
	Level    player.Level
	Mood     Mood
	Numbered bool // the level's number is on a badge
	Greyed   bool
}

// Draw paints a face in the unit square that is centred on the origin.
func Draw(c paint.Canvas, look Look) { draw(c, look, 1) }

// draw paints one frame of the movement with which a face takes on its mood. At a progress of 1 it is at rest.
func draw(c paint.Canvas, look Look, progress float64) {
	swing := math.Sin(4*math.Pi*progress) * (1 - progress) // twice to and fro, dying away
	var shift paint.Point
	switch look.Mood {
	case Sad:
		shift.X = 0.05 * swing // it shakes its head
	case Pleased, Surprised:
		shift.Y = -0.06 * math.Abs(swing) // it hops
	}
	const headScale = 0.94 // leaves room to move
	head := brush{canvas: c.At(shift, headScale), greyed: look.Greyed}
	who := characters[look.Level]
	who.drawHead(head)
	who.drawEyes(head, look.Mood, swing)
	who.drawMouth(head, look.Mood)

	still := brush{canvas: c, greyed: look.Greyed}
	if look.Mood == Thinking {
		drawThought(still, progress)
	}
	if look.Numbered {
		drawNumber(still, look.Level)
	}
}

// Portrait is a face that moves for a moment whenever its mood changes, and is then still.
// It is only a picture: the text beside it tells a screen reader who it is, and how the game stands.
type Portrait struct {
	Picture fyne.CanvasObject
	// Motion plays the movement. Its Allowed is false until the caller sets it.
	Motion widgets.Tween

	look     Look
	progress float64
}

// New returns a portrait at rest.
func New(look Look) *Portrait {
	p := &Portrait{look: look, progress: 1}
	p.Motion.Allowed = func() bool { return false }
	p.Picture = widgets.Drawing(func(c paint.Canvas, width, height float64) {
		draw(c.At(paint.P(width/2, height/2), min(width, height)), p.look, p.progress)
	})
	return p
}

// Set changes the face.
func (p *Portrait) Set(look Look) {
	const length = 900 * time.Millisecond
	if look == p.look {
		return
	}
	p.look = look
	if look.Mood == Calm || !p.Picture.Visible() {
		p.Motion.Finish()
		p.Picture.Refresh()
		return
	}
	p.Motion.Play(length, func(progress float32) {
		p.progress = float64(progress)
		p.Picture.Refresh()
	})
}
