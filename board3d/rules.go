package board3d

import "tictactoe3d/board3d/fault"

// Rules are the ways in which a game may differ from plain tic-tac-toe, which is
// the zero value.
type Rules struct {
	// Gravity makes a mark fall to the lowest free square of its column.
	Gravity bool `json:"gravity,omitempty"`
	// MostLines plays on until a cube is full; whoever has more lines wins.
	MostLines bool `json:"mostLines,omitempty"`
}

// Rules returns the rules that are played on the shape.
func (s *Shape) Rules() Rules { return s.spec.Rules }

// Plain reports whether any free square may be played, and the first line wins.
func (r Rules) Plain() bool { return r == Rules{} }

func (spec Spec) checkRules() error {
	switch {
	case spec.MostLines && !spec.Cube:
		return fault.New("flat-most-lines", nil)
	case spec.Gravity && spec.NoCentre:
		return fault.New("centre-gravity", nil)
	case spec.MostLines && spec.NoCentre:
		return fault.New("centre-most-lines", nil)
	}
	return nil
}

// Lead returns how many more full lines mark has than its opponent.
func (b *Board) Lead(mark Square) int {
	return len(b.FullLines(mark)) - len(b.FullLines(mark.Other()))
}

// leaderOnLines returns the mark that has more full lines, or Blank if they are level.
func (b *Board) leaderOnLines() Square {
	lead := b.Lead(X)
	switch {
	case lead > 0:
		return X
	case lead < 0:
		return O
	}
	return Blank
}
