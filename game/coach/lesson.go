package coach

import "tictactoe3d/board3d"

// Exercise is one step of the lesson: a position on 3×3×3 with X to move.
type Exercise struct {
	Title  string
	Task   string
	Praise string
	Board  board3d.Board
	solves func(b *board3d.Board, c board3d.Cell) bool
}

// Solves reports whether playing c does what the exercise asks.
func (e *Exercise) Solves(c board3d.Cell) bool {
	return e.Board.Check(c) == nil && e.solves(&e.Board, c)
}

// Lesson returns the exercises of Learn 3D, in order.
func Lesson() []Exercise {
	finish := func(b *board3d.Board, c board3d.Cell) bool { return b.Completes(c, board3d.X) != nil }
	block := func(b *board3d.Board, c board3d.Cell) bool { return b.Completes(c, board3d.O) != nil }
	fork := func(b *board3d.Board, c board3d.Cell) bool { return len(b.ThreatsMade(c, board3d.X)) > 1 }
	return []Exercise{
		{"On one level", "The three grids are the levels of a cube. Finish X's row on the top level.",
			"Every line of the flat game counts, on any level.", position("1 17 2 24"), finish},
		{"Straight down", "Two X's are on the same square of two levels. Finish the pillar.",
			"The same square on every level makes a line.", position("3 4 12 26"), finish},
		{"Down the stairs", "These X's step along one square with each level. Take the last step.",
			"A line can slant down through the levels, like stairs.", position("7 2 17 22"), finish},
		{"Corner to corner", "From a top corner, through the very centre… and on.",
			"Four lines run corner to corner, all through the centre.", position("1 6 14 20"), finish},
		{"Block", "O has two in a row across the levels. Stop the third.",
			"Before each move, look for your opponent's twos.", position("4 3 26 11"), block},
		{"Two threats at once", "Find a square that gives X two ways to win on the next move.",
			"O can block only one of them. That is how games are won!", position("1 2 6 25"), fork},
	}
}

func position(moves string) board3d.Board {
	b, err := board3d.ParsePosition(board3d.Cube(), moves)
	if err != nil {
		panic("coach: " + err.Error())
	}
	return b
}
