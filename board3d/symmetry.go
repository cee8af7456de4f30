package board3d

import "slices"

// Symmetry maps each cell to its image, and every line onto a line.
type Symmetry []Cell

// Symmetries returns the shape's symmetries, the identity first. They are
// shared: do not change one.
//
// Besides turns and reflections, a board of side 4 or 5 whose lines span it
// can be turned inside out, which gives 4×4×4 its 192. Gravity leaves only the
// eight that keep every cell on its level.
func (s *Shape) Symmetries() []Symmetry { return s.symmetries() }

// axisOrders lists the orders of (level, row, column), those that keep the
// level first.
var axisOrders = [...][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// mirrorChoices counts the sets of axes that can be mirrored, with a bit for each axis.
const mirrorChoices = 1 << 3

func (s *Shape) findSymmetries() []Symmetry {
	orders := axisOrders[:2]
	if s.spec.Cube {
		orders = axisOrders[:]
	}
	var all []Symmetry
	for _, renumbering := range s.renumberings() {
		for _, order := range orders {
			for mirrors := range mirrorChoices {
				all = append(all, s.symmetry(renumbering, order, mirrors))
			}
		}
	}
	if s.spec.Gravity {
		all = slices.DeleteFunc(all, s.changesLevels)
	}
	slices.SortFunc(all, slices.Compare)
	return slices.CompactFunc(all, slices.Equal)
}

func (s *Shape) changesLevels(image Symmetry) bool {
	for c, to := range image {
		if s.Point(Cell(c)).Level != s.Point(to).Level {
			return true
		}
	}
	return false
}

// renumberings returns the permutations of a coordinate that map lines onto lines when
// they are applied to every axis at once. Their mirror images are left out.
func (s *Shape) renumberings() [][]int {
	side := s.Side()
	if side == 4 && s.Win() == side {
		return [][]int{{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2}}
	}
	if side == 5 && s.Win() == side {
		return [][]int{{0, 1, 2, 3, 4}, {0, 3, 2, 1, 4}, {1, 0, 2, 4, 3}, {1, 4, 2, 0, 3}}
	}
	identity := make([]int, side)
	for i := range identity {
		identity[i] = i
	}
	return [][]int{identity}
}

// symmetry reorders the axes, renumbers each, and mirrors those whose bit is set.
func (s *Shape) symmetry(renumbering []int, order [3]int, mirrors int) Symmetry {
	image := make(Symmetry, s.Cells())
	for c := range image {
		p := s.Point(Cell(c))
		from := [3]int{p.Level, p.Row, p.Column}
		var to [3]int
		for axis := range to {
			to[axis] = renumbering[from[order[axis]]]
			if mirrors>>axis&1 == 1 {
				to[axis] = s.Side() - 1 - to[axis]
			}
		}
		if !s.spec.Cube {
			to[0] = 0
		}
		image[c] = s.Cell(Point{Level: to[0], Row: to[1], Column: to[2]})
	}
	return image
}
