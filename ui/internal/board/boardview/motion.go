package boardview

import (
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/paint"
	"tictactoe3d/ui/internal/theme"
)

// A move lands first. If it ends the game, the line is then struck as the confetti flies.
const (
	landTime     = 220 * time.Millisecond
	strikeTime   = 380 * time.Millisecond
	confettiTime = time.Second
)

// moment is how far the last move's animation has come.
type moment struct {
	growth, wilt uint8
	struck       float64
}

var atRest = moment{art.Steps, art.Steps, 1}

func momentAt(elapsed time.Duration) moment {
	ending := share(elapsed-landTime, strikeTime)
	return moment{uint8(art.Steps * share(elapsed, landTime)), uint8(art.Steps * ending), easeOut(ending)}
}

// share returns how much of a length of time has elapsed, from 0 to 1.
func share(elapsed, length time.Duration) float64 {
	return paint.Unit(float64(elapsed) / float64(length))
}

func easeOut(progress float64) float64 { return 1 - (1-progress)*(1-progress) }

func (v *View) animateLastMove() {
	length := landTime
	celebrating := v.state.Celebrate && v.state.Board.Winner() != board3d.Blank
	if celebrating {
		length += confettiTime
	} else if v.state.Board.Over() {
		length += strikeTime
	}
	flowers := theme.Current().Garden && art.GroundOf(v.state.Board.Shape()) == art.Tile
	v.tween.Play(length, func(progress float32) {
		elapsed := time.Duration(float64(progress) * float64(length))
		if v.moment = momentAt(elapsed); progress == 1 {
			v.moment = atRest
		} else if !flowers {
			v.moment.wilt = atRest.wilt // or every mark would be redrawn at each step, to look the same
		}
		v.redraw()
		if celebrating {
			v.confetti.show(share(elapsed-landTime, confettiTime), v.Size())
		}
	})
}
