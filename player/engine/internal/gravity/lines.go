package gravity

// direction is all the lines that have one step between their places. Shifts test them all at once.
type direction struct {
	starts set // the first place of each line
	line   set // the line that would start at place 0
	// A run of places grows to a whole line by these shifts, each of which at most doubles its length.
	// Two are enough for a line of four, and the others are kept apart so that such lines need no loop.
	first, second uint
	further       []uint
}

func newDirection(line set) direction {
	step, win := line.rest().first()-line.first(), line.size()
	var shifts []uint
	for length := 1; length < win; length *= 2 {
		shifts = append(shifts, uint(min(length, win-length)*step))
	}
	return direction{line: line >> line.first(), first: shifts[0], second: shifts[1], further: shifts[2:]}
}

// linesIn returns the first place of each line that lies within s.
func (d *direction) linesIn(s set) set {
	s &= s >> (d.first & 63)
	s &= s >> (d.second & 63)
	for _, shift := range d.further {
		s &= s >> (shift & 63)
	}
	return s & d.starts
}

// hasLine reports whether a set holds a whole line.
func (g *geometry) hasLine(s set) bool {
	for i := range g.directions {
		if g.directions[i].linesIn(s) != 0 {
			return true
		}
	}
	return false
}

// threatsThrough returns the places that marks lack to complete a line through place.
func (g *geometry) threatsThrough(place int, marks set) (threats set) {
	for _, line := range g.through[place&63] {
		lacking := line &^ marks
		if lacking.rest() != 0 {
			lacking = 0
		}
		threats |= lacking
	}
	return threats
}
