package board3d

import "cmp"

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

// directions returns one of each opposite pair of the 26 steps to a neighbour, so
// that no line is found twice. They are the steps that lead to a later cell.
func directions() []Point {
	var steps []Point
	for level := 0; level <= 1; level++ {
		for row := -1; row <= 1; row++ {
			for column := -1; column <= 1; column++ {
				if cmp.Or(level, row, column) > 0 {
					steps = append(steps, Point{Level: level, Row: row, Column: column})
				}
			}
		}
	}
	return steps
}

// lineFrom returns the line that begins at start and goes on by step, or nil if it
// would leave the board or meet a closed cell.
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
