package search

// Move packs a rank into the high bits and a place into the low bits, so that moves sort by rank.
// The place is a cell, or whatever else an engine numbers its moves by.
type Move int64

const placeBits = 16

// Urgent is a rank above that of any ordinary move.
const Urgent = 1 << 40

// NewMove returns a move that is tried before those of a lower rank.
func NewMove(place int, rank int64) Move { return Move(rank)<<placeBits | Move(place) }

// Place returns where the move is played.
func (m Move) Place() int { return int(uint16(m)) }

// Rank returns how promising the move is.
func (m Move) Rank() int64 { return int64(m >> placeBits) }

// Insert adds m to a short list that is sorted with the best move first.
func Insert(sorted []Move, m Move) []Move {
	i := len(sorted)
	sorted = append(sorted, m)
	for ; i > 0 && sorted[i-1] < m; i-- {
		sorted[i] = sorted[i-1]
	}
	sorted[i] = m
	return sorted
}
