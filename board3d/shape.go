package board3d

import (
	"fmt"
	"sync"

	"tictactoe3d/board3d/fault"
)

// The sizes that a board may have.
const (
	MinSide     = 3
	MaxFlatSide = 20
	MaxCubeSide = 5
	MaxCells    = MaxFlatSide * MaxFlatSide
)

// longestDefaultLine is the line length of large boards, as in gomoku.
const longestDefaultLine = 5

// Spec describes a shape, and the rules that are played on it.
type Spec struct {
	Side     int  `json:"side"`
	Cube     bool `json:"cube"`
	Win      int  `json:"win"`      // marks in a row that win; 0 means the side, at most five
	NoCentre bool `json:"noCentre"` // closes the centre of 3×3×3
	Rules
}

// Shape is a board's geometry and rules. It is immutable, and equal specs give the same
// pointer, so shapes compare with ==.
type Shape struct {
	spec       Spec
	levels     int
	closed     Cell // or NoCell
	lines      []Line
	through    [][]Line          // the lines through each cell
	symmetries func() []Symmetry // finds them on first use
}

// shapes holds every shape that has been made.
var shapes = struct {
	sync.Mutex
	bySpec map[Spec]*Shape
}{bySpec: map[Spec]*Shape{}}

// Flat returns the classic 3×3 board.
func Flat() *Shape { return intern(Spec{Side: 3, Win: 3}) }

// Cube returns the 3×3×3 board.
func Cube() *Shape { return intern(Spec{Side: 3, Cube: true, Win: 3}) }

// Qubic returns the 4×4×4 board with four in a row.
func Qubic() *Shape { return intern(Spec{Side: 4, Cube: true, Win: 4}) }

// NewShape returns the shape that spec describes, or an error that gives the
// allowed range.
func NewShape(spec Spec) (*Shape, error) {
	if spec.Win == 0 {
		spec.Win = min(spec.Side, longestDefaultLine)
	}
	switch {
	case spec.Cube && (spec.Side < MinSide || spec.Side > MaxCubeSide):
		return nil, fault.New("cube-side", fault.Facts{"Least": MinSide, "Most": MaxCubeSide})
	case spec.Side < MinSide || spec.Side > MaxFlatSide:
		return nil, fault.New("flat-side", fault.Facts{"Least": MinSide, "Most": MaxFlatSide})
	case spec.Win < MinSide || spec.Win > spec.Side:
		return nil, fault.New("line-length", fault.Facts{"Least": MinSide, "Most": spec.Side})
	case spec.NoCentre && (!spec.Cube || spec.Side != 3):
		return nil, fault.New("closed-centre", nil)
	}
	if err := spec.checkRules(); err != nil {
		return nil, err
	}
	return intern(spec), nil
}

// intern returns the one shape for a valid spec, and makes it on first use.
func intern(spec Spec) *Shape {
	shapes.Lock()
	defer shapes.Unlock()
	if s, ok := shapes.bySpec[spec]; ok {
		return s
	}
	s := &Shape{spec: spec, levels: 1, closed: NoCell}
	if spec.Cube {
		s.levels = spec.Side
	}
	if spec.NoCentre {
		s.closed = s.Cell(Point{Level: 1, Row: 1, Column: 1})
	}
	s.findLines()
	s.symmetries = sync.OnceValue(s.findSymmetries)
	shapes.bySpec[spec] = s
	return s
}

// String names the shape for programmers: "4x4x4, 4 in a row, gravity".
func (s *Shape) String() string {
	name := fmt.Sprintf("%s, %d in a row", s.Size(), s.Win())
	if s.spec.NoCentre {
		name += ", no centre"
	}
	if s.spec.Gravity {
		name += ", gravity"
	}
	if s.spec.MostLines {
		name += ", most lines"
	}
	return name
}

// Spec returns the shape's description, with Win filled in.
func (s *Shape) Spec() Spec { return s.spec }

// Side returns the number of rows, and of columns, in a level.
func (s *Shape) Side() int { return s.spec.Side }

// Levels returns 1 for a flat board and the side for a cube.
func (s *Shape) Levels() int { return s.levels }

// Win returns how many marks in a row win.
func (s *Shape) Win() int { return s.spec.Win }

// Cells returns the number of cells, a closed one included.
func (s *Shape) Cells() int { return s.levels * s.spec.Side * s.spec.Side }

// Closed reports whether nobody may play on c.
func (s *Shape) Closed(c Cell) bool { return s.spec.NoCentre && c == s.closed }

// CanDraw reports whether any game on this shape can end without a winner.
// Every way to fill 3×3×3 makes three in a row, with its centre or without.
func (s *Shape) CanDraw() bool { return !s.spec.Cube || s.spec.Win > 3 || s.spec.MostLines }

// Point returns the coordinates of c.
func (s *Shape) Point(c Cell) Point {
	side := s.spec.Side
	return Point{Level: int(c) / (side * side), Row: int(c) / side % side, Column: int(c) % side}
}

// Cell returns the cell at p, or NoCell if p is off the board.
func (s *Shape) Cell(p Point) Cell {
	side := s.spec.Side
	if min(p.Level, p.Row, p.Column) < 0 || p.Level >= s.levels || max(p.Row, p.Column) >= side {
		return NoCell
	}
	return Cell((p.Level*side+p.Row)*side + p.Column)
}
