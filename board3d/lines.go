package board3d

import (
	"cmp"
	"slices"
)

// Line is a run of cells that wins when one mark fills it, in order from one
// end to the other. Lines are shared: do not change one.
type Line []Cell

// Lines returns every winning line.
func (s *Shape) Lines() []Line { return s.lines }

// LinesThrough returns the winning lines that contain c.
func (s *Shape) LinesThrough(c Cell) []Line { return s.through[c] }

func (s *Shape) findLines() {
	s.through = make([][]Line, s.Cells())
	steps := directions()
	for start := range Cell(s.Cells()) {
		for _, step := range steps {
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
	p, steps := s.Point(start), s.Win()-1
	end := p.Add(Point{Level: steps * step.Level, Row: steps * step.Row, Column: steps * step.Column})
	if s.Cell(end) == NoCell {
		return nil
	}
	line := make(Line, s.Win())
	for i := range line {
		line[i] = s.Cell(p)
		p = p.Add(step)
	}
	if slices.ContainsFunc(line, s.Closed) {
		return nil
	}
	return line
}
