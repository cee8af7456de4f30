package player

import "tictactoe3d/board3d"

// HumanPlayer collects a person's input: the keyboard's selection marker, a
// tapped square or a typed move. It never blocks.
type HumanPlayer struct {
	mark     board3d.Square
	shape    *board3d.Shape
	selected board3d.Cell
}

// NewHuman returns a person who has selected nothing yet.
func NewHuman(mark board3d.Square, shape *board3d.Shape) *HumanPlayer {
	return &HumanPlayer{mark: mark, shape: shape, selected: board3d.NoCell}
}

// Mark returns the mark that the person places.
func (h *HumanPlayer) Mark() board3d.Square { return h.mark }

// Selected returns the cell under the selection marker, or NoCell.
func (h *HumanPlayer) Selected() board3d.Cell { return h.selected }

// Select puts the marker on c; NoCell puts it away.
func (h *HumanPlayer) Select(c board3d.Cell) { h.selected = c }

// Type reads a typed move and selects its cell.
func (h *HumanPlayer) Type(text string) (board3d.Cell, error) {
	c, err := h.shape.ParseMove(text)
	if err == nil {
		h.selected = c
	}
	return c, err
}

// Step moves the marker by rows and columns of the picture that the person
// sees, in which the levels lie side by side, levelsAcross to a row. It crosses
// from level to level and stops at the picture's edge. The first step only
// brings the marker out, in the middle of the top level.
func (h *HumanPlayer) Step(rows, columns, levelsAcross int) {
	side := h.shape.Side()
	if h.selected == board3d.NoCell {
		h.selected = h.shape.Cell(board3d.Point{Row: side / 2, Column: side / 2})
		return
	}
	p := h.shape.Point(h.selected)
	x := p.Level%levelsAcross*side + p.Column + columns
	y := p.Level/levelsAcross*side + p.Row + rows
	if x >= 0 && y >= 0 && x < levelsAcross*side {
		h.moveTo(board3d.Point{Level: y/side*levelsAcross + x/side, Row: y % side, Column: x % side})
	}
}

// StepLevel moves the marker straight down the cube, or up for a negative count.
func (h *HumanPlayer) StepLevel(levels int) {
	if h.selected == board3d.NoCell {
		h.Step(0, 0, 1)
		return
	}
	h.moveTo(h.shape.Point(h.selected).Add(board3d.Point{Level: levels}))
}

func (h *HumanPlayer) moveTo(p board3d.Point) {
	if c := h.shape.Cell(p); c != board3d.NoCell {
		h.selected = c
	}
}
