package boardscreen

import "tictactoe3d/board3d"

// selection is the marker that the arrow keys, or a first tap, put on a square.
type selection struct {
	shape *board3d.Shape
	cell  board3d.Cell // NoCell while nothing is selected
}

func noSelection(shape *board3d.Shape) selection {
	return selection{shape: shape, cell: board3d.NoCell}
}

// step moves the marker by rows and columns as they appear on the screen, where the levels lie side by side,
// levelsAcross to a row. The marker crosses from one level to the next, and stops at the outer edge.
// If nothing is selected, the marker appears in the middle of the top level instead.
func (s *selection) step(rows, columns, levelsAcross int) {
	if s.cell == board3d.NoCell {
		s.appear()
		return
	}
	// x and y count squares from the top left corner of all the grids together.
	width, height := s.shape.Width(), s.shape.Height()
	from := s.shape.Point(s.cell)
	x := (from.Level%levelsAcross)*width + from.Column + columns
	y := (from.Level/levelsAcross)*height + from.Row + rows
	if x >= 0 && y >= 0 && x < levelsAcross*width {
		level := (y/height)*levelsAcross + x/width
		s.moveTo(board3d.Point{Level: level, Row: y % height, Column: x % width})
	}
}

// stepColumn moves the marker to the top of another column of an upright frame, and stops at the edge.
// If nothing is selected, the marker appears on the middle column instead.
func (s *selection) stepColumn(columns int) {
	column := s.shape.Width() / 2
	if s.cell != board3d.NoCell {
		column = s.shape.Column(s.cell) + columns
	}
	s.moveTo(board3d.Point{Column: column})
}

// stepLevel moves the marker straight down the cube, or up for a negative count.
// If nothing is selected, the marker appears in the middle of the top level instead.
func (s *selection) stepLevel(levels int) {
	if s.cell == board3d.NoCell {
		s.appear()
		return
	}
	s.moveTo(s.shape.Point(s.cell).Add(board3d.Point{Level: levels}))
}

func (s *selection) appear() {
	s.moveTo(board3d.Point{Row: s.shape.Height() / 2, Column: s.shape.Width() / 2})
}

// moveTo leaves the marker where it is if the point is off the board.
func (s *selection) moveTo(p board3d.Point) {
	if cell := s.shape.Cell(p); cell != board3d.NoCell {
		s.cell = cell
	}
}
