package board3d

import (
	"cmp"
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

// The longest lines that a board has unless its spec says otherwise.
const (
	longestDefaultLine        = 5 // as in gomoku
	longestDefaultFallingLine = 4 // on a flat board with gravity
)

// Spec describes a shape, and the rules that are played on it.
type Spec struct {
	Width int `json:"side"`
	// Height is the number of rows. It is 0 for a board with as many rows as columns.
	Height int  `json:"height,omitempty"`
	Cube   bool `json:"cube"`
	// Win is how many marks in a row win. Given 0, NewShape takes the shortest side, but at
	// most five, or at most four on a flat board with gravity.
	Win      int  `json:"win"`
	NoCentre bool `json:"noCentre"` // closes the centre of 3×3×3
	Rules
}

func (spec Spec) rows() int { return cmp.Or(spec.Height, spec.Width) }

// LongestSide returns the length of the longest line that fits on the board.
func (spec Spec) LongestSide() int { return max(spec.Width, spec.rows()) }

func (spec Spec) shortestSide() int { return min(spec.Width, spec.rows()) }

func (spec Spec) defaultWin() int {
	if spec.Gravity && !spec.Cube {
		return min(spec.shortestSide(), longestDefaultFallingLine)
	}
	return min(spec.shortestSide(), longestDefaultLine)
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
func Flat() *Shape { return intern(Spec{Width: 3, Win: 3}) }

// Cube returns the 3×3×3 board.
func Cube() *Shape { return intern(Spec{Width: 3, Cube: true, Win: 3}) }

// Qubic returns the 4×4×4 board with four in a row.
func Qubic() *Shape { return intern(Spec{Width: 4, Cube: true, Win: 4}) }

// Gomoku returns the 15×15 board with five in a row.
func Gomoku() *Shape { return intern(Spec{Width: 15, Win: 5}) }

// DropFour returns the 4×4×4 board with gravity.
func DropFour() *Shape {
	return intern(Spec{Width: 4, Cube: true, Win: 4, Rules: Rules{Gravity: true}})
}

// FourInARow returns the upright 7×6 board with gravity.
func FourInARow() *Shape {
	return intern(Spec{Width: 7, Height: 6, Win: 4, Rules: Rules{Gravity: true}})
}

// NewShape returns the shape that spec describes, or an error that gives the
// allowed range.
func NewShape(spec Spec) (*Shape, error) {
	if spec.Height == spec.Width {
		spec.Height = 0 // so that one board has one spec
	}
	if spec.Win == 0 {
		spec.Win = spec.defaultWin()
	}
	switch {
	case spec.Cube && (spec.Width < MinSide || spec.Width > MaxCubeSide || spec.Height != 0):
		return nil, fault.New("cube-side", fault.Facts{"Least": MinSide, "Most": MaxCubeSide})
	case spec.shortestSide() < MinSide || spec.LongestSide() > MaxFlatSide:
		return nil, fault.New("flat-side", fault.Facts{"Least": MinSide, "Most": MaxFlatSide})
	case spec.Win < MinSide || spec.Win > spec.LongestSide():
		return nil, fault.New("line-length", fault.Facts{"Least": MinSide, "Most": spec.LongestSide()})
	case spec.NoCentre && (!spec.Cube || spec.Width != 3):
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
	if shapes.bySpec[spec] == nil {
		shapes.bySpec[spec] = newShape(spec)
	}
	return shapes.bySpec[spec]
}

func newShape(spec Spec) *Shape {
	s := &Shape{spec: spec, levels: 1, closed: NoCell}
	if spec.Cube {
		s.levels = spec.Width
	}
	if spec.NoCentre {
		s.closed = s.Cell(Point{Level: 1, Row: 1, Column: 1})
	}
	s.findLines()
	s.symmetries = sync.OnceValue(s.findSymmetries)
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

// Width returns the number of squares in a row.
func (s *Shape) Width() int { return s.spec.Width }

// Height returns the number of rows in a level.
func (s *Shape) Height() int { return s.spec.rows() }

// Levels returns 1 for a flat board and the side for a cube.
func (s *Shape) Levels() int { return s.levels }

// Win returns how many marks in a row win.
func (s *Shape) Win() int { return s.spec.Win }

// Cells returns the number of cells, a closed one included.
func (s *Shape) Cells() int { return s.levels * s.Height() * s.Width() }

// Closed reports whether nobody may play on c.
func (s *Shape) Closed(c Cell) bool { return s.spec.NoCentre && c == s.closed }

// Point returns the coordinates of c.
func (s *Shape) Point(c Cell) Point {
	rowsBefore := int(c) / s.Width()
	return Point{Level: rowsBefore / s.Height(), Row: rowsBefore % s.Height(), Column: int(c) % s.Width()}
}

// Cell returns the cell at p, or NoCell if p is off the board.
func (s *Shape) Cell(p Point) Cell {
	if min(p.Level, p.Row, p.Column) < 0 || p.Level >= s.levels || p.Row >= s.Height() || p.Column >= s.Width() {
		return NoCell
	}
	return Cell((p.Level*s.Height()+p.Row)*s.Width() + p.Column)
}
