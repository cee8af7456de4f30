package nullwindow

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
)

func TestSolveSettlesTheDistance(t *testing.T) {
	for _, c := range []struct {
		moves     string
		win, loss int
	}{{"-", 0, 0}, {"1 2", 3, 0}, {"1 2 5", 0, 2}} {
		b, err := board3d.ParsePosition(board3d.Flat(), c.moves)
		if err != nil {
			t.Fatal(err)
		}
		pr := Prover{Pos: position.New(&b), Budget: budget.New(t.Context(), 0, 0)}
		r := pr.Root()
		if pr.Solve(r); !r.Settled() || r.Win.Within != c.win || r.Loss.Within != c.loss {
			t.Errorf("after %s: %+v", c.moves, r)
		}
	}
}
