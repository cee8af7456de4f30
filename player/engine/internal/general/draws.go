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
func (s *Searcher) erdosSelfridge(moves int) bool {
	length, open, weight := s.Shape.Win(), s.Open(s.Mover), 0
	for missing := 1; missing <= min(length, moves); missing++ {
		weight += open[missing] << (length - missing)
	}
	return weight < 1<<(length-1)
}

// paired reports that the side to move can never fill a line, because the free
// cells can be paired off so that each of its open lines holds a whole pair.
// It may miss a pairing that exists.
func (s *Searcher) paired() bool {
	if s.pairedByTiling() {
		return true
	}
	var room [breaker.MostLines]uint64
	lines, fits := s.openLines(&room, s.Mover)
	return fits && lines.Pairing() != 0
}

// openLines gives the cells that a side lacks on each open line, the fullest lines
// first. It reports false if the board or the lines are too many.
func (s *Searcher) openLines(room *[breaker.MostLines]uint64, side Side) (_ breaker.Lines, fits bool) {
	open := s.Open(side)
	if s.Shape.Cells() > 64 || sum(open) > len(room) {
		return nil, false
	}
	var next [board3d.MaxFlatSide + 2]int // where the next line that lacks so many goes
	for missing, count := range open {
		next[missing+1] = next[missing] + count
	}
	own, enemy := s.Bits(side), s.Bits(side.Other())
	for _, line := range s.lineBits {
		if line&enemy == 0 {
			missing := bits.OnesCount64(line &^ own)
			room[next[missing]] = line &^ own
			next[missing]++
		}
	}
	return room[:sum(open)], true
}

// ruleOutWins tries to show by blocking alone that the mover cannot win, and that the enemy cannot.
func (s *Searcher) ruleOutWins(proof *search.Proof) {
	var room [breaker.MostLines]uint64
	prover := breaker.Prover{Thread: s.Thread, Symmetries: s.Shape.Symmetries()}
	if lines, fits := s.openLines(&room, s.Mover.Other()); fits && proof.Low < 0 && proof.High >= 0 {
		if reply := prover.Reply(lines); reply != board3d.NoCell {
			proof.RaiseTo(0, reply)
		}
	}
	if lines, fits := s.openLines(&room, s.Mover); fits && proof.High > 0 && proof.Low <= 0 {
		if prover.Holds(lines) {
			proof.High = 0
		}
	}
}
