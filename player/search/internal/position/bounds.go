package position

import "math/bits"

// ErdosSelfridge reports that the side to move cannot win within moves. Weigh
// each line that it could fill in time by 2^-missing: a defender who takes the
// heaviest cell keeps a sum that is under ½ there, and a full line would weigh 1.
func (p *Position) ErdosSelfridge(moves int) bool {
	length, sum := p.Shape.Win(), 0
	for missing := 1; missing <= min(length, moves); missing++ {
		sum += p.open[p.Mover][missing].size << (length - missing)
	}
	return sum < 1<<(length-1)
}

// Paired reports that the side to move can never fill a line, because the free
// cells can be paired off so that each of its open lines holds a whole pair. The
// defender then answers either cell of a pair with the other.
//
// It may miss a pairing that exists, and looks only on boards of at most 64 cells.
func (p *Position) Paired() bool {
	if len(p.owner) > 64 {
		return false
	}
	var m matching
	for _, set := range p.open[p.Mover][1:] {
		for i, word := range set.words {
			for ; word != 0; word &= word - 1 {
				m.require(p.lineBits[i<<6+bits.TrailingZeros64(word)] &^ p.bits[p.Mover])
				if 2*m.count > p.Free || m.count == len(m.groups) {
					return false
				}
			}
		}
	}
	for need := range 2 * m.count {
		if m.tried = 0; !m.give(need / 2) {
			return false
		}
	}
	return true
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
