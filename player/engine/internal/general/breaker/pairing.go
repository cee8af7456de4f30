package breaker

import "math/bits"

// Pairing pairs cells off so that each line holds a whole pair, and returns them, or 0 if it finds no way.
// Breaker then answers either cell of a pair with the other.
func (lines Lines) Pairing() (cells uint64) {
	var m matching
	available := bits.OnesCount64(lines.cells())
	for _, line := range lines {
		m.require(line)
		if 2*m.count > available {
			return 0
		}
	}
	for need := range 2 * m.count {
		m.tried = 0
		if !m.give(need / 2) {
			return 0
		}
	}
	return m.taken
}

// matching gives each group of cells two of its own.
type matching struct {
	groups       [33]uint64
	count        int
	holder       [64]uint8 // the group that holds each cell in taken
	taken, tried uint64
}

// require asks for a pair among cells. Lines that overlap can share one.
func (m *matching) require(cells uint64) {
	for i, group := range m.groups[:m.count] {
		if bits.OnesCount64(group&cells) >= 2 {
			m.groups[i] &= cells
			return
		}
	}
	m.groups[m.count] = cells
	m.count++
}

// give finds the group one more cell, moving other groups aside if it must.
func (m *matching) give(group int) bool {
	if spare := m.groups[group] &^ m.taken; spare != 0 {
		cell := bits.TrailingZeros64(spare)
		m.taken |= 1 << cell
		m.holder[cell] = uint8(group)
		return true
	}
	for m.groups[group]&^m.tried != 0 {
		cell := bits.TrailingZeros64(m.groups[group] &^ m.tried)
		m.tried |= 1 << cell
		if holder := int(m.holder[cell]); holder != group && m.give(holder) {
			m.holder[cell] = uint8(group)
			return true
		}
	}
	return false
}
