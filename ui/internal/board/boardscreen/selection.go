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

// step moves the marker by rows and columns of the picture on the screen, in which
// the levels lie side by side, levelsAcross to a row. It crosses from level to level
// and stops at the picture's edge. The first step only shows the marker, in the
// middle of the top level.
func (s *selection) step(rows, columns, levelsAcross int) {
	side := s.shape.Side()
	if s.cell == board3d.NoCell {
		s.moveTo(board3d.Point{Row: side / 2, Column: side / 2})
		return
	}
	from := s.shape.Point(s.cell)
	x := from.Level%levelsAcross*side + from.Column + columns
	y := from.Level/levelsAcross*side + from.Row + rows
	if x >= 0 && y >= 0 && x < levelsAcross*side {
		s.moveTo(board3d.Point{Level: y/side*levelsAcross + x/side, Row: y % side, Column: x % side})
	}
}

// stepLevel moves the marker straight down the cube, or up for a negative count.
func (s *selection) stepLevel(levels int) {
	if s.cell == board3d.NoCell {
		s.step(0, 0, 1)
		return
	}
	s.moveTo(s.shape.Point(s.cell).Add(board3d.Point{Level: levels}))
}

// moveTo leaves the marker where it is if the point is off the board.
func (s *selection) moveTo(p board3d.Point) {
	if cell := s.shape.Cell(p); cell != board3d.NoCell {
		s.cell = cell
	}
}
