package alphabeta

import (
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
)

func TestOnlyASideHoldsAgainstOppositeCorners(t *testing.T) {
	b, err := board3d.ParsePosition(board3d.Flat(), "1 5 9")
	if err != nil {
		t.Fatal(err)
	}
	p, unlimited := position.New(&b), budget.New(t.Context(), 0, 0)
	ab := Search{Pos: p, Budget: unlimited, Threats: threats.New(p, unlimited)}
	kept := ab.Rank(b.Free(), 2)
	for _, c := range b.Free() {
		if side := c.Number()%2 == 0; slices.Contains(kept, c) != side || ab.Holds(c, 2) != side {
			t.Errorf("square %d: kept %s", c.Number(), board3d.FormatMoves(kept))
		}
	}
}
