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
	side := s.shape.Width()
	from := s.shape.Point(s.cell)
	x := (from.Level%levelsAcross)*side + from.Column + columns
	y := (from.Level/levelsAcross)*side + from.Row + rows
	if x >= 0 && y >= 0 && x < levelsAcross*side {
		level := (y/side)*levelsAcross + x/side
		s.moveTo(board3d.Point{Level: level, Row: y % side, Column: x % side})
	}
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
	middle := s.shape.Width() / 2
	s.moveTo(board3d.Point{Row: middle, Column: middle})
}

// moveTo leaves the marker where it is if the point is off the board.
func (s *selection) moveTo(p board3d.Point) {
	if cell := s.shape.Cell(p); cell != board3d.NoCell {
		s.cell = cell
	}
}
