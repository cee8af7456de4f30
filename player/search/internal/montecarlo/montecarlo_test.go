package montecarlo

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
)

func TestMovesThatAllowAWinByThreatsComeLast(t *testing.T) {
	b, err := board3d.ParsePosition(board3d.Flat(), "1 5 9")
	if err != nil {
		t.Fatal(err)
	}
	p, limited := position.New(&b), budget.New(t.Context(), 2000, 0)
	mc := Search{Pos: p, Budget: limited, Threats: threats.New(p, limited), Random: rand.New(rand.NewPCG(1, 0))}
	key := p.Key()
	ranked := mc.Rank(b.Free())
	if corners := []board3d.Cell{2, 6}; !slices.Equal(ranked[4:], corners) || p.Key() != key {
		t.Errorf("ranked %s", board3d.FormatMoves(ranked))
	}
}
