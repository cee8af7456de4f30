package board3d

// Line is a run of cells that wins when one mark fills it, in order from one
// end to the other. Lines are shared: do not change one.
type Line []Cell

// Lines returns every winning line.
func (s *Shape) Lines() []Line { return s.lines }

// LinesThrough returns the winning lines that contain c.
func (s *Shape) LinesThrough(c Cell) []Line { return s.through[c] }

func (s *Shape) findLines() {
	s.through = make([][]Line, s.Cells())
	for start := range Cell(s.Cells()) {
		for _, step := range directions() {
			line := s.lineFrom(start, step)
			if line == nil {
				continue
			}
			s.lines = append(s.lines, line)
			for _, c := range line {
				s.through[c] = append(s.through[c], line)
			}
		}
	}
}

// directions returns one of each opposite pair of the 26 steps to a neighbour.
func directions() []Point {
	var steps []Point
	// In reading order, the cells after the centre of a 3×3×3 block.
	for n := 14; n < 27; n++ {
		steps = append(steps, Point{n/9 - 1, n/3%3 - 1, n%3 - 1})
	}
	return steps
}

// lineFrom returns nil if the line would leave the board or meet a closed cell.
func (s *Shape) lineFrom(start Cell, step Point) Line {
	var line Line
	for p := s.Point(start); len(line) < s.Win(); p = p.Add(step) {
		c := s.Cell(p)
		if c == NoCell || s.Closed(c) {
			return nil
		}
		line = append(line, c)
	}
	return line
}
