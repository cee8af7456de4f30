package gravity

import (
	"math/bits"

	"tictactoe3d/player/search/internal/root"
)

// These were tuned by self-play on drop four.
const (
	moveWorth     = 20 // of being the side to move
	oddWorth      = 40 // of a waiting threat of each kind
	evenWorth     = 15
	zugzwangWorth = 70
)

// lineWorth returns the worth to a side of a line that holds only its marks.
func lineWorth(marks, win int) int8 {
	byMarksLacking := [...]int8{30, 30, 14, 4, 1}
	if marks == 0 {
		return 0
	}
	return byMarksLacking[min(win-marks, len(byMarksLacking)-1)]
}

// evaluate adds to the worth of the lines that of the threats which wait for
// their column to fill. It expects that neither side can win at once.
func (e *Engine) evaluate() int {
	score := e.pos.worth + moveWorth
	if e.pos.threatened != 0 {
		w := e.waiting()
		score += oddWorth*(w.odd[0]-w.odd[1]) + evenWorth*(w.even[0]-w.even[1]) + zugzwangWorth*w.winner()
	}
	return max(-root.Sure, min(score, root.Sure)) // beyond that it would be taken for a proof
}

// waiting counts the lowest threat of each column, by side: 0 for the mover. The
// cells from the one beneath it to the top are held back, and their number makes
// it odd or even. On drop four the odd ones are those on the third level.
type waiting struct {
	odd, even [2]int
	shared    int // both sides' threats on one cell, which neither can give up
	spare     int // the moves that can be made before any of these is touched
}

func (e *Engine) waiting() waiting {
	p := e.pos
	w := waiting{spare: p.free}
	for set := p.threatened; set != 0; set = set.rest() {
		column := set.first()
		own, enemy := p.threatsLeft(p.mover, column), p.threatsLeft(p.mover.other(), column)
		if own|enemy == 0 {
			continue
		}
		emptyBeneath := bits.TrailingZeros32(own | enemy)
		held := p.columnHeight - int(p.height[column]) - emptyBeneath + 1
		w.spare -= held
		count := &w.even
		if held%2 == 1 {
			count = &w.odd
		}
		switch {
		case (own&enemy)>>emptyBeneath&1 == 1:
			w.shared++
		case own>>emptyBeneath&1 == 1:
			count[0]++
		default:
			count[1]++
		}
	}
	return w
}

// winner returns 1 if the mover wins when the board is filled with no new threat,
// -1 if the enemy does, and 0 for a draw. Whoever runs out of spare moves must play
// beneath a threat. Giving up an odd one of its own passes that duty to the other side.
func (w waiting) winner() int {
	stuck := w.spare & 1
	for ; w.odd[stuck] > 0; stuck ^= 1 {
		w.odd[stuck]--
	}
	if w.odd[stuck^1]+w.even[stuck^1]+w.shared == 0 {
		return 0
	}
	return 2*stuck - 1
}
