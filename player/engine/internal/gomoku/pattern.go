package gomoku

import (
	"iter"
	"slices"
	"sync"

	"tictactoe3d/player/engine/internal/general"
)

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
	doubleThree
	four
	fork // an open four, or two fours
	win
	threatKinds
)

// crossing is a cell's patterns in the four directions.
type crossing [len(steps)]pattern

// crossings yields every crossing, in one of its orders.
func crossings() iter.Seq[crossing] {
	return func(yield func(crossing) bool) {
		for n := range patterns * patterns * patterns * patterns {
			var c crossing
			for d := range c {
				c[d], n = pattern(n%patterns), n/patterns
			}
			if slices.IsSorted(c[:]) && !yield(c) {
				return
			}
		}
	}
}

// combination stands for a crossing in any order. It is the sum of the patterns' codes,
// so one direction can change without a look at the others.
type combination uint16

// No two sums of four codes are equal, except that patterns of one mark count for nothing.
var codes = [patterns]combination{
	closedTwo: 1, openTwo: 5, closedThree: 21, openThree: 55, closedFour: 153, openFour: 368, five: 856,
}

// combinations is a power of two above every sum, so that a mask can replace a bounds check.
const combinations = 1 << 12

func (c crossing) combination() combination {
	return codes[c[0]] + codes[c[1]] + codes[c[2]] + codes[c[3]]
}

// rating is how promising a move is. The bits above that hold its best pattern, and then what it threatens.
type rating uint16

const (
	valueBits   = 10
	bestBits    = 3
	threatShift = valueBits + bestBits
	bothThreats = pair[rating](0xffff>>threatShift<<threatShift) * 0x10001
)

func (r rating) value() int     { return int(r % (1 << valueBits)) }
func (r rating) best() strength { return strength(r >> valueBits % (1 << bestBits)) }
func (r rating) threat() threat { return threat(r >> threatShift) }

// strength numbers the patterns of two marks or more from 1 up, and is 0 for the others.
type strength uint8

func (p pattern) strength() strength { return strength(max(p, openOne) - openOne) }

// pair holds a number for each side, side 1's in the high half, so that one sum serves both.
type pair[T combination | rating] uint32

func pairOf[T combination | rating](low, high T) pair[T] { return pair[T](low) | pair[T](high)<<16 }

func (p pair[T]) of(side general.Side) T { return T(p >> (16 * side & 16)) }

// A crossing's value is the sum of its patterns' values, and of the product
// of the synergies of each two of them.
var (
	values    = [patterns]rating{0, 0, 0, 1, 3, 6, 22, 34, 60, 60}
	synergies = [patterns]rating{0, 0, 0, 1, 2, 4, 9, 10, 10, 10}
)

// neighbours describes the four cells on either side of a cell, a bit for each:
// side 0's marks in the low byte, side 1's in the high, and the edge in both.
type neighbours uint16

const walls = ^neighbours(0)

// fives holds, for each line of five through a cell, the neighbours that are on it.
var fives = [...]uint8{0x0f, 0x1e, 0x3c, 0x78, 0xf0}

type tables struct {
	patterns [1 << 16][2]pattern        // by neighbours and side
	codes    [1 << 16]pair[combination] // of those patterns
	tallies  [2][1 << 16]tally          // by side and neighbours
	ratings  [combinations]rating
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
		t.tallies[0][n], t.tallies[1][n] = tallyOf(uint8(low), uint8(high)), tallyOf(uint8(high), uint8(low))
		t.codes[n] = pairOf(codes[t.patterns[n][0]], codes[t.patterns[n][1]])
	}
	for c := range crossings() {
		t.ratings[c.combination()] = c.rating()
	}
	return t
})

func (t *tables) classify(own, blocked int) pattern {
	for _, line := range fives {
		if uint8(own)&line == line {
			return five
		}
	}
	best, wins := dead, 0
	for bit := 1; bit <= 0x80; bit <<= 1 {
		if (own|blocked)&bit == 0 {
			next := t.patterns[blocked<<8|own|bit][0]
			if best = max(best, next); next == five {
				wins++
			}
		}
	}
	switch {
	case wins > 1:
		return openFour
	case best <= openOne:
		return dead
	}
	return best - 2
}

func (c crossing) rating() (r rating) {
	var count [patterns]int
	var synergy rating
	for _, p := range c {
		count[p]++
		r += values[p] + synergy*synergies[p]
		synergy += synergies[p]
	}
	made := quiet
	switch {
	case count[five] > 0:
		made = win
	case count[openFour] > 0 || count[closedFour] > 1:
		made = fork
	case count[closedFour] > 0:
		made = four
	case count[openThree] > 1:
		made = doubleThree
	}
	return r | rating(slices.Max(c[:]).strength())<<valueBits | rating(made)<<threatShift
}
