package gravity

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitcube"
)

// These were tuned by self-play on drop four.
const (
	moveWorth     = 20 // of being the side to move
	oddWorth      = 40 // of a waiting threat of each kind
	evenWorth     = 15
	zugzwangWorth = 70
)

// lineWorth is by the marks that an open line lacks.
var lineWorth = [...]int32{30, 30, 14, 4, 1}

func weights(win int) (w bitcube.Weights) {
	for marks := 1; marks <= win; marks++ {
		w[marks] = lineWorth[win-marks]
	}
	return w
}

// evaluate adds to the worth of the lines that of the threats which wait for
// their column to fill. It expects that neither side can win at once.
func (e *Engine) evaluate() int {
	p := e.Pos
	score := p.Worth + moveWorth
	if !p.Threats[0].Or(p.Threats[1]).Any() {
		return score
	}
	w := e.waiting()
	score += oddWorth*(w.odd[0]-w.odd[1]) + evenWorth*(w.even[0]-w.even[1])
	return score + zugzwangWorth*w.winner()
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
	p := e.Pos
	own, enemy := p.Threats[p.Mover&1], p.Threats[p.Mover.Other()&1]
	w, all := waiting{spare: p.Free}, own.Or(enemy)
	lowest := all
	for c := range all.Cells() {
		for above := p.Above(c); above != board3d.NoCell; above = p.Above(above) {
			lowest = lowest.Without(bitcube.Only(above))
		}
	}
	for c := range lowest.Cells() {
		held := 2
		for above := p.Above(c); above != board3d.NoCell; above = p.Above(above) {
			held++
		}
		w.spare -= held
		count := &w.even
		if held%2 == 1 {
			count = &w.odd
		}
		switch {
		case own.Has(c) && enemy.Has(c):
			w.shared++
		case own.Has(c):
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
