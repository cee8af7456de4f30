package player

import "tictactoe3d/board3d"

// Ratings holds an Elo rating for each level, on one board.
type Ratings [Impossible + 1]float64

// ratings add up the steps that BenchmarkMatchLevels measures, from 400 for Easy.
var ratings = map[*board3d.Shape]Ratings{
	board3d.Flat():       {400, 551, 838, 891, 902, 902, 902, 902, 902},
	board3d.Cube():       {400, 875, 1203, 1536, 1547, 1547, 1547, 1547, 1547},
	board3d.Qubic():      {400, 840, 1357, 1664, 1954, 2141, 2375, 2607, 2770},
	board3d.DropFour():   {400, 707, 1197, 1417, 1724, 2049, 2388, 2777, 3215},
	board3d.FourInARow(): {400, 588, 888, 1209, 1476, 1765, 1959, 2101, 2208},
	board3d.Gomoku():     {400, 805, 1059, 1384, 1729, 2094, 2439, 2788, 3120},
}

// RatingsOn returns the levels' ratings on a board, if they have been measured there.
func RatingsOn(shape *board3d.Shape) (_ Ratings, measured bool) {
	found, measured := ratings[shape]
	return found, measured
}

// Result is how a game ends for the CPU's opponent. A better result is greater.
type Result uint8

// The results.
const (
	Loss Result = iota
	Draw
	Win
)

// BestResult returns the best that an opponent who starts, or who goes second, can ever get against
// a level. It is known only on the boards that have ratings.
func BestResult(level Level, shape *board3d.Shape, starts bool) (_ Result, known bool) {
	switch shape {
	case board3d.Flat():
		if level >= Master || (level >= Crafty && !starts) {
			return Draw, true
		}
	case board3d.Cube():
		if level >= Crafty && !starts {
			return Loss, true
		}
	case board3d.Qubic(), board3d.FourInARow(): // whoever starts can force a win, and Impossible does
		if level == Impossible && !starts {
			return Loss, true
		}
	}
	_, known = ratings[shape]
	return Win, known
}
