package boardview

import (
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// A mark lands first. If it ends the game, the winning line is then struck through while the confetti flies.
const (
	landTime     = 260 * time.Millisecond
	fallTime     = 400 * time.Millisecond // the landing of a disc in an upright frame, or of a bead on a peg
	strikeTime   = 380 * time.Millisecond
	confettiTime = time.Second
)

// moment is how far the last move's animation has got.
type moment struct {
	growth uint8   // of the new mark, up to art.Steps
	height float64 // of the falling mark, from 1 where it starts to 0 at rest
	wilt   uint8   // of the flowers that have not won, up to art.Steps
	struck float64 // how much of the winning line is struck through, from 0 to 1
}

// atRest is the end of every animation.
var atRest = moment{growth: art.Steps, wilt: art.Steps, struck: 1}

func momentAt(elapsed, toLand time.Duration) moment {
	landing := fraction(elapsed, toLand)
	ending := fraction(elapsed-toLand, strikeTime)
	return moment{
		growth: uint8(art.Steps * landing),
		height: art.FallingHeight(landing),
		wilt:   uint8(art.Steps * ending),
		struck: easeOut(ending),
	}
}

// fraction returns how much of a length of time has elapsed, from 0 to 1.
func fraction(elapsed, length time.Duration) float64 {
	return paint.Clamp01(float64(elapsed) / float64(length))
}

// easeOut maps steady progress to a movement that starts at twice its mean speed and slows to a stop.
func easeOut(progress float64) float64 { return 1 - (1-progress)*(1-progress) }

func (v *View) animateLastMove() {
	board := &v.state.Board
	celebrating := v.state.Celebrate && board.Winner() != board3d.Blank
	hasFlowers := theme.Current().Garden && art.GroundOf(board.Shape()) == art.Tile
	toLand := landTime
	if board.Shape().Rules().Gravity {
		toLand = fallTime
	}
	length := toLand
	if celebrating {
		length += confettiTime
	} else if board.Over() {
		length += strikeTime
	}
	v.tween.Play(length, func(progress float32) {
		elapsed := time.Duration(float64(progress) * float64(length))
		v.moment = momentAt(elapsed, toLand)
		if !hasFlowers {
			// Only flowers wilt. Other marks would be redrawn at every step, just to look the same.
			v.moment.wilt = atRest.wilt
		}
		if progress == 1 {
			v.moment = atRest
		}
		v.redraw()
		if celebrating {
			v.confetti.Show(fraction(elapsed-toLand, confettiTime), v.Size())
		}
	})
}
