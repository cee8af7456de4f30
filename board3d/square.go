// Package board3d holds the rules of tic-tac-toe on flat boards and cubes:
// shapes, their lines and symmetries, positions, and how they are written.
package board3d

// Square is what a place on the board holds. Where the place lies is a [Cell].
type Square uint8

// The three states of a square.
const (
	Blank Square = iota
	X
	O
)

// Other returns the opposing mark, or Blank for Blank.
func (s Square) Other() Square {
	switch s {
	case X:
		return O
	case O:
		return X
	}
	return Blank
}

// String returns "X", "O" or "blank".
func (s Square) String() string {
	switch s {
	case X:
		return "X"
	case O:
		return "O"
	}
	return "blank"
}

// Cell is where a square lies. Cells count from 0: left to right, top row
// first, top level first.
type Cell int

// NoCell stands where there is no cell to name.
const NoCell Cell = -1

// Number returns the cell as people count it, from 1.
func (c Cell) Number() int { return int(c) + 1 }

// Point is a cell's coordinates, each from 0, or a step between two cells.
type Point struct{ Level, Row, Column int }

// Add returns p moved by step.
func (p Point) Add(step Point) Point {
	return Point{Level: p.Level + step.Level, Row: p.Row + step.Row, Column: p.Column + step.Column}
}
