package dfpn

// node is what the transposition table holds of a position.
type node struct {
	proof, disproof Number
	length          int // of a proved win, in the attacker's moves
}

const numberBits = 27

func (n node) solved() bool { return n.proof == 0 || n.disproof == 0 }

// pack never returns 0, which stands for no entry, as the two numbers are never both 0.
func (n node) pack() uint64 {
	return uint64(n.proof) | uint64(n.disproof)<<numberBits | uint64(n.length)<<(2*numberBits)
}

func unpack(data uint64) node {
	const mask = 1<<numberBits - 1
	return node{Number(data & mask), Number(data >> numberBits & mask), int(data >> (2 * numberBits))}
}

// refresh takes in what the table knows of the children that are still open.
func (s *Search[Moves]) refresh(children []Child) {
	for i := range children {
		if children[i].node.solved() {
			continue
		}
		if data := s.Table.Get(children[i].Key); data != 0 {
			children[i].node = unpack(data)
		}
	}
}

// remember stores a node, unless that would undo an answer that another thread has found.
func (s *Search[Moves]) remember(key uint64, n node, began int64) {
	if old := s.Table.Get(key); n.solved() || old == 0 || !unpack(old).solved() {
		s.Table.Put(key, n.pack(), s.Nodes-began)
	}
}

// mostFindings bounds the memory of each thread's findings.
const mostFindings = 1 << 15

// examine returns the game's finding, which is too slow to work out at every visit and too
// large for the table. It reports false if the clock ran out, which makes a finding worthless.
func (s *Search[Moves]) examine(plainKey uint64) (Finding[Moves], bool) {
	if found, known := s.findings[plainKey]; known {
		return found, true
	}
	found := s.Game.Examine()
	if s.Spent {
		return found, false
	}
	if s.findings == nil || len(s.findings) >= mostFindings {
		s.findings = map[uint64]Finding[Moves]{}
	}
	if found.Answer == Open {
		s.findings[plainKey] = found
	}
	return found, true
}
