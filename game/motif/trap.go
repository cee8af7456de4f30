package motif

import (
	"slices"

	"tictactoe3d/board3d"
)

// Trap is a square on which a side would make two threats at once.
type Trap struct {
	Square board3d.Cell
	Lines  []board3d.Line // one for each threat
	// OpenThree says that the threats are the two ends of one row, in five in a row.
	OpenThree bool
}

func (t Trap) motif(openThree, other Kind) Motif {
	if t.OpenThree {
		return Motif{openThree, t.Lines}
	}
	return Motif{other, t.Lines}
}

// Traps returns mark's traps, whoever is to move. Under most lines there are none, as a line does not end the game.
func Traps(b *board3d.Board, mark board3d.Square) []Trap {
	if b.Over() || b.Shape().Rules().MostLines {
		return nil
	}
	var traps []Trap
	for _, c := range b.Legal() {
		if lines := ThreatLines(b, c, mark); len(lines) > 1 {
			traps = append(traps, Trap{Square: c, Lines: lines, OpenThree: isOpenFour(lines)})
		}
	}
	return traps
}

// OpenThree returns the trap that an open three of mark's would lead to, if it has one.
func OpenThree(b *board3d.Board, mark board3d.Square) (Trap, bool) {
	for _, trap := range Traps(b, mark) {
		if trap.OpenThree {
			return trap, true
		}
	}
	return Trap{}, false
}

// trapThrough returns a trap of mark's that has c on one of its lines.
func trapThrough(b *board3d.Board, c board3d.Cell, mark board3d.Square) (Trap, bool) {
	for _, trap := range Traps(b, mark) {
		if slices.Contains(slices.Concat(trap.Lines...), c) {
			return trap, true
		}
	}
	return Trap{}, false
}

// ThreatLines returns a line for each threat that mark would make by playing on c.
func ThreatLines(b *board3d.Board, c board3d.Cell, mark board3d.Square) []board3d.Line {
	var lines []board3d.Line
	for _, threat := range b.ThreatsMade(c, mark) {
		missing := func(cell board3d.Cell) bool { return cell != c && cell != threat && b.At(cell) != mark }
		for _, line := range b.Shape().LinesThrough(threat) {
			if !slices.ContainsFunc(line, missing) {
				lines = append(lines, line)
				break
			}
		}
	}
	return lines
}

// isOpenFour reports whether the threats are two lines of five that have four squares in common.
func isOpenFour(lines []board3d.Line) bool {
	const five = 5
	if len(lines) != 2 || len(lines[0]) != five {
		return false
	}
	return slices.Equal(lines[0][1:], lines[1][:five-1]) || slices.Equal(lines[1][1:], lines[0][:five-1])
}

// parallel reports whether two lines run in the same direction.
func parallel(a, b board3d.Line) bool { return a[1]-a[0] == b[1]-b[0] }
