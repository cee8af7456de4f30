package puzzle

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe3d/board3d"
)

// Daily returns the puzzle for the date of day, the same for everyone. They grow
// harder from Monday to Sunday.
func Daily(ctx context.Context, day time.Time) (Puzzle, error) {
	shape, moves := dailyTask(day.Weekday())
	random := rand.New(rand.NewPCG(uint64(day.Year()), uint64(day.YearDay())))
	return Compose(ctx, shape, moves, random)
}

// dailyTask returns the board and the length of the win for a day of the week.
func dailyTask(day time.Weekday) (shape *board3d.Shape, moves int) {
	switch day {
	case time.Monday:
		return board3d.Cube(), 3
	case time.Tuesday:
		return board3d.Qubic(), 3
	case time.Wednesday:
		return board3d.Gomoku(), 3
	case time.Thursday:
		return board3d.Cube(), 4
	case time.Friday:
		return board3d.Qubic(), 4
	case time.Saturday:
		return board3d.Gomoku(), 5
	}
	return board3d.Qubic(), 7
}
