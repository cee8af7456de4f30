package board3d

import "slices"

// Symmetry maps each cell to its image, and every line onto a line.
type Symmetry []Cell

// Symmetries returns the shape's symmetries, the identity first. They are
// shared: do not change one.
//
// Besides turns and reflections, a board whose sides and lines are all 4 or all 5
// long can be turned inside out, which gives 4×4×4 its 192. Gravity leaves only
// those that keep every cell at its height: eight on a cube, and two on a flat board.
func (s *Shape) Symmetries() []Symmetry { return s.symmetries() }

// axisOrders lists the orders of (level, row, column).
var axisOrders = [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// mirrorChoices counts the sets of axes that can be mirrored, with a bit for each axis.
const mirrorChoices = 1 << 3

// sides returns the shape's extent along (level, row, column).
func (s *Shape) sides() [3]int { return [3]int{s.Levels(), s.Height(), s.Width()} }

func (s *Shape) findSymmetries() []Symmetry {
	sides := s.sides()
	var all []Symmetry
	for _, order := range axisOrders {
		// Only axes of the same length can change places.
		if [3]int{sides[order[0]], sides[order[1]], sides[order[2]]} != sides {
			continue
		}
		for _, renumbering := range s.renumberings() {
			for mirrors := range mirrorChoices {
				all = append(all, s.symmetry(renumbering, order, mirrors))
			}
		}
	}
	if s.spec.Gravity {
		all = slices.DeleteFunc(all, s.changesHeights)
	}
	slices.SortFunc(all, slices.Compare)
	return slices.CompactFunc(all, slices.Equal)
}

func (s *Shape) changesHeights(image Symmetry) bool {
	for c, to := range image {
		if c/s.Columns() != int(to)/s.Columns() {
			return true
		}
	}
	return false
}

// renumberings returns the permutations of a coordinate that map lines onto lines when
// they are applied to every axis at once. Their mirror images are left out.
func (s *Shape) renumberings() [][]int {
	linesSpanEverySide := s.Win() == s.Width() && s.Win() == s.Height()
	switch {
	case linesSpanEverySide && s.Win() == 4:
		return [][]int{{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2}}
	case linesSpanEverySide && s.Win() == 5:
		return [][]int{{0, 1, 2, 3, 4}, {0, 3, 2, 1, 4}, {1, 0, 2, 4, 3}, {1, 4, 2, 0, 3}}
	}
	identity := make([]int, s.spec.LongestSide())
	for i := range identity {
		identity[i] = i
	}
	return [][]int{identity}
}

// symmetry reorders the axes, renumbers each, and mirrors those whose bit is set.
func (s *Shape) symmetry(renumbering []int, order [3]int, mirrors int) Symmetry {
	sides := s.sides()
	image := make(Symmetry, s.Cells())
	for c := range image {
		p := s.Point(Cell(c))
		from := [3]int{p.Level, p.Row, p.Column}
		var to [3]int
		for axis, side := range sides {
			if side == 1 {
				continue // a flat board's one level stays where it is
			}
			to[axis] = renumbering[from[order[axis]]]
			if mirrors>>axis&1 == 1 {
				to[axis] = side - 1 - to[axis]
			}
		}
		image[c] = s.Cell(Point{Level: to[0], Row: to[1], Column: to[2]})
	}
	return image
}
