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

// step moves the marker by rows and columns as they appear on the screen, where the levels stand one above another.
// The marker crosses from one level to the next, and stops at the outer edge.
// If nothing is selected, the marker appears in the middle of the top level instead.
func (s *selection) step(rows, columns int) {
	if s.cell == board3d.NoCell {
		s.appear()
		return
	}
	height, from := s.shape.Height(), s.shape.Point(s.cell)
	y := from.Level*height + from.Row + rows // counted from the top of all the grids together
	s.moveTo(board3d.Point{Level: y / height, Row: y % height, Column: from.Column + columns})
}

// stepInRow is step for levels that stand side by side, so that the marker crosses them to the left and right.
func (s *selection) stepInRow(rows, columns int) {
	if s.cell == board3d.NoCell {
		s.appear()
		return
	}
	width, from := s.shape.Width(), s.shape.Point(s.cell)
	x := from.Level*width + from.Column + columns // counted from the left of all the grids together
	s.moveTo(board3d.Point{Level: x / width, Row: from.Row + rows, Column: x % width})
}

// stepPeg moves the marker to the top of another peg, and stops at the edge.
// If nothing is selected, the marker appears on a middle peg instead.
func (s *selection) stepPeg(rows, columns int) {
	if s.cell == board3d.NoCell {
		s.appear()
		return
	}
	from := s.shape.Point(s.cell)
	s.moveTo(board3d.Point{Row: from.Row + rows, Column: from.Column + columns})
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
