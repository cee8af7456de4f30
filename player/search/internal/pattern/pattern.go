// Package pattern is a heuristic search for five in a row on a flat board. It keeps,
// for each free cell and direction, the pattern that either side would make by
// playing there. Its scores choose a move, and are never proof.
package pattern

import "sync"

// pattern is what a mark makes along one direction. Each open or closed pattern
// is one mark short of the one two places on.
type pattern uint8

const (
	dead pattern = iota // no room for five
	closedOne
	openOne
	closedTwo
	openTwo
	closedThree
	openThree
	closedFour // one cell completes five
	openFour   // two do
	five
	patterns = 10
)

// threat is what a mark makes in all four directions together.
type threat uint8

const (
	quiet threat = iota
	three
	doubleThree
	four
	fork // an open four, or two fours
	win
	threatKinds
)

// combination is a cell's four patterns, as the digits of a number.
type combination uint16

var digit = [4]combination{1, patterns, patterns * patterns, patterns * patterns * patterns}

// rating is what a combination is worth to the side that could play it.
type rating struct {
	value  int16
	threat threat
}

// A combination's value is the sum of its patterns' values, and of the product
// of the synergies of each two of them.
var (
	values    = [patterns]int16{0, 0, 0, 1, 3, 6, 22, 34, 60, 60}
	synergies = [patterns]int16{0, 0, 0, 1, 2, 4, 9, 10, 10, 10}
)

// neighbours describes the four cells on either side of a cell, a bit for each:
// side 0's marks in the low byte, side 1's in the high, and the edge in both.
type neighbours uint16

type tables struct {
	patterns [1 << 16][2]pattern // by neighbours and side
	ratings  [patterns * patterns * patterns * patterns]rating
}

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	// Downwards, since a pattern depends on those with one more mark.
	for n := len(t.patterns) - 1; n >= 0; n-- {
		low, high := n&0xff, n>>8
		if low&high == 0 {
			t.patterns[n][0] = t.classify(low, high)
		}
	}
	for n := range t.patterns {
		low, high := n&0xff, n>>8
		t.patterns[n] = [2]pattern{t.patterns[high<<8|low&^high][0], t.patterns[low<<8|high&^low][0]}
	}
	for c := range t.ratings {
		t.ratings[c] = rate(combination(c))
	}
	return t
})

func (t *tables) classify(own, blocked int) pattern {
	for run := 0xf; run <= 0xf0; run <<= 1 {
		if own&run == run {
			return five
		}
	}
	best, fives := dead, 0
	for bit := 1; bit <= 0x80; bit <<= 1 {
		if (own|blocked)&bit == 0 {
			next := t.patterns[blocked<<8|own|bit][0]
			if best = max(best, next); next == five {
				fives++
			}
		}
	}
	switch {
	case fives > 1:
		return openFour
	case best <= openOne:
		return dead
	}
	return best - 2
}

func rate(c combination) (r rating) {
	var count [patterns]int
	var synergy int16
	for _, place := range digit {
		p := c / place % patterns
		count[p]++
		r.value += values[p] + synergy*synergies[p]
		synergy += synergies[p]
	}
	switch {
	case count[five] > 0:
		r.threat = win
	case count[openFour] > 0 || count[closedFour] > 1:
		r.threat = fork
	case count[closedFour] > 0:
		r.threat = four
	case count[openThree] > 1:
		r.threat = doubleThree
	case count[openThree] > 0:
		r.threat = three
	}
	return r
}
