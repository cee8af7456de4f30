package board3d

import "slices"

// Count returns how many cells of line hold mark.
func (b *Board) Count(line Line, mark Square) int {
	count := 0
	for _, c := range line {
		if b.squares[c] == mark {
			count++
		}
	}
	return count
}

// Open reports whether one side or the other could still fill line.
func (b *Board) Open(line Line) bool {
	return b.Count(line, X) == 0 || b.Count(line, O) == 0
}

// Completes returns a line that mark would fill by playing on c, or nil.
func (b *Board) Completes(c Cell, mark Square) Line {
	if b.squares[c] != Blank {
		return nil
	}
	for _, line := range b.shape.through[c] {
		if b.Count(line, mark) == len(line)-1 {
			return line
		}
	}
	return nil
}

// Threats returns the legal cells on which mark would complete a line.
func (b *Board) Threats(mark Square) []Cell {
	return slices.DeleteFunc(b.Legal(), func(c Cell) bool { return b.Completes(c, mark) == nil })
}

// ThreatsMade returns the cells that would become threats if mark played on
// the legal cell c. Two or more are a double threat.
func (b *Board) ThreatsMade(c Cell, mark Square) []Cell {
	var threats []Cell
	above := b.Uncovers(c)
	if above != NoCell && b.Completes(above, mark) != nil {
		threats = append(threats, above)
	}
	for _, line := range b.shape.through[c] {
		if b.Count(line, mark) != len(line)-2 {
			continue
		}
		for _, rest := range line {
			if rest == c || b.squares[rest] != Blank {
				continue
			}
			playable := b.supported(rest) || rest == above
			if playable && !slices.Contains(threats, rest) {
				threats = append(threats, rest)
			}
		}
	}
	return threats
}

// FullLines returns the lines that mark has filled.
func (b *Board) FullLines(mark Square) []Line {
	var lines []Line
	for _, line := range b.shape.lines {
		if b.squares[line[0]] == mark && b.Count(line, mark) == len(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// WinningLines returns the winner's lines, or nil if nobody has won.
func (b *Board) WinningLines() []Line {
	if b.winner == Blank {
		return nil
	}
	return b.FullLines(b.winner)
}
