package search

// History says, for each place, how often one side's move there has lately been good enough to end a search.
type History [1 << 10]int16

// MostHistory bounds a place's history on both sides of 0.
const MostHistory = 1 << 12

// Of returns the history of a place.
func (h *History) Of(place int) int { return int(h[uint(place)%uint(len(h))]) }

// Reward raises the history of the last move tried, which ended a search of that depth, and lowers that of
// the others. Each change is smaller the nearer an entry is to its bound.
func (h *History) Reward(tried []Move, depth int) {
	weight := min(32*(depth+1)*(depth+1), MostHistory/4)
	for i, m := range tried {
		bound := -MostHistory
		if i == len(tried)-1 {
			bound = MostHistory
		}
		h[m.Place()] += int16((bound - h.Of(m.Place())) * weight / MostHistory)
	}
}
