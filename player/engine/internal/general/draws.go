package general

import (
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/general/breaker"
	"tictactoe3d/player/engine/internal/search"
)

// erdosSelfridge reports that the side to move cannot win within moves. Weigh
// each line that it could fill in time by 2^-missing: a defender who takes the
// heaviest cell keeps a sum that is under ½ there, and a full line would weigh 1.
func (p *Position) erdosSelfridge(moves int) bool {
	length, sum := p.Shape.Win(), 0
	for missing := 1; missing <= min(length, moves); missing++ {
		sum += p.open[p.Mover][missing].size << (length - missing)
	}
	return sum < 1<<(length-1)
}

// paired reports that the side to move can never fill a line, because the free
// cells can be paired off so that each of its open lines holds a whole pair.
// It may miss a pairing that exists.
func (p *Position) paired() bool {
	if p.pairedByTiling() {
		return true
	}
	var room [breaker.MostLines]uint64
	lines, fits := p.appendOpenLines(room[:0], p.Mover)
	return fits && lines.Pairing() != 0
}

// appendOpenLines gives the cells that s lacks on each open line, unless the board or the lines are too many.
func (p *Position) appendOpenLines(lines breaker.Lines, s Side) (_ breaker.Lines, fits bool) {
	if len(p.owner) > 64 || p.openLines(s) > breaker.MostLines {
		return nil, false
	}
	for _, set := range p.open[s][1:] {
		for i, word := range set.words {
			for ; word != 0; word &= word - 1 {
				lines = append(lines, p.lineBits[i<<6+bits.TrailingZeros64(word)]&^p.bits[s])
			}
		}
	}
	return lines, true
}

// ruleOutWins tries to show by blocking alone that the mover cannot win, and that the enemy cannot.
func (s *Searcher) ruleOutWins(proof *search.Proof) {
	prover := breaker.Prover{Thread: s.Thread, Symmetries: s.Shape.Symmetries()}
	if lines, fits := s.appendOpenLines(nil, s.Mover.Other()); fits && proof.Low < 0 && proof.High >= 0 {
		if reply := prover.Reply(lines); reply != board3d.NoCell {
			proof.RaiseTo(0, reply)
		}
	}
	if lines, fits := s.appendOpenLines(nil, s.Mover); fits && proof.High > 0 && proof.Low <= 0 {
		if prover.Holds(lines) {
			proof.High = 0
		}
	}
}
