package breaker

import (
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// A line's weight is the chance that Maker fills it if coins are tossed for its cells, as a fraction of whole.
const (
	whole = 1 << board3d.MaxFlatSide
	half  = whole / 2
)

func weight(line uint64) int64 { return whole >> bits.OnesCount64(line) }

// potential is the sum of the weights. By Erdős and Selfridge, Breaker can keep it below a half once it is there.
func (lines Lines) potential() (sum int64) {
	for _, line := range lines {
		sum += weight(line)
	}
	return sum
}

// potentials returns the potential of the lines through each cell.
func (lines Lines) potentials() (byCell [64]int32) {
	for _, line := range lines {
		for w := int32(weight(line)); line != 0; line &= line - 1 {
			byCell[bits.TrailingZeros64(line)&63] += w
		}
	}
	return byCell
}

// potentialOf is the potential of some of the lines, which are given by a bit for each index.
func (lines Lines) potentialOf(some uint64) (sum int64) {
	for ; some != 0; some &= some - 1 {
		sum += weight(lines[bits.TrailingZeros64(some)])
	}
	return sum
}

// zoneOfPotential gives Maker one cell after another, for as long as the potential stays below a half.
// It returns the cells that are left, and spoils the lines.
func (lines Lines) zoneOfPotential(through *cellLines) (zone uint64) {
	spare := half - lines.potential()
	for cells := lines.cells(); cells != 0; cells &= cells - 1 {
		c := bits.TrailingZeros64(cells)
		rise := lines.potentialOf(through[c&63])
		if rise >= spare {
			zone |= 1 << c
			continue
		}
		spare -= rise
		for on := through[c&63]; on != 0; on &= on - 1 {
			lines[bits.TrailingZeros64(on)] &^= 1 << c
		}
	}
	return zone
}

func (lines Lines) lacksOne() bool {
	for _, line := range lines {
		if line&(line-1) == 0 {
			return true
		}
	}
	return false
}

func (lines Lines) cells() (all uint64) {
	for _, line := range lines {
		all |= line
	}
	return all
}

// cellLines holds the lines through each cell, a bit for each index in a Lines.
type cellLines [64]uint64

func (through *cellLines) index(lines Lines) {
	clear(through[:])
	for i, line := range lines {
		for ; line != 0; line &= line - 1 {
			through[bits.TrailingZeros64(line)&63] |= 1 << (i & 63)
		}
	}
}

// dominatedBy returns those of some cells that lie on no line but those through c. Maker would always rather have c.
func (through *cellLines) dominatedBy(c int, cells uint64) (dominated uint64) {
	for ; cells != 0; cells &= cells - 1 {
		if other := bits.TrailingZeros64(cells); through[other&63]&^through[c&63] == 0 {
			dominated |= 1 << other
		}
	}
	return dominated
}

// withoutPairs drops lines that need no more thought, and keeps their index true. If two cells lie on just the
// same lines, Breaker answers either with the other. That blocks all those lines, and touches no other.
func (lines Lines) withoutPairs(through *cellLines) (rest Lines, pairs uint64) {
	var blocked uint64
	for cells := lines.cells(); cells != 0; {
		c := bits.TrailingZeros64(cells)
		cells &= cells - 1
		on := through[c&63] &^ blocked
		// A cell is among those that all its lines share. If another is, that lies on these lines and perhaps more.
		shared := ^uint64(0)
		for left := on; left != 0; left &= left - 1 {
			shared &= lines[bits.TrailingZeros64(left)]
		}
		for others := shared &^ (1 << c); others != 0 && on != 0; others &= others - 1 {
			if other := bits.TrailingZeros64(others); through[other&63]&^blocked == on {
				blocked, pairs = blocked|on, pairs|1<<c|1<<other
				for ; on != 0; on &= on - 1 { // the other cells of these lines may now pair off too
					cells |= lines[bits.TrailingZeros64(on)]
				}
			}
		}
	}
	if blocked == 0 {
		return lines, 0
	}
	rest = lines[:0]
	for i, line := range lines {
		if blocked>>i&1 == 0 {
			rest = append(rest, line)
		}
	}
	through.index(rest)
	return rest, pairs
}

// key returns the least hash of the position's images. It does not depend on the order of the lines.
func (lines Lines) key(symmetries []board3d.Symmetry) uint64 {
	const salt = 0x082efa98ec4e6c89
	var least uint64
	for _, line := range lines {
		least += search.Mix(line ^ salt)
	}
	for _, symmetry := range symmetries[1:] {
		var key uint64
		for _, line := range lines {
			var image uint64
			for ; line != 0; line &= line - 1 {
				image |= 1 << symmetry[bits.TrailingZeros64(line)]
			}
			key += search.Mix(image ^ salt)
		}
		least = min(least, key)
	}
	return least
}
