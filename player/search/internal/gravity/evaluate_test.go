package gravity

import (
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/budget"
)

// The cases are Allis's rules of zugzwang, with the first player to move.
func TestWhoRunsOutOfMoves(t *testing.T) {
	for name, c := range map[string]struct {
		waiting
		want int
	}{
		"first's odd threat wins":         {waiting{odd: [2]int{1, 0}, spare: 61}, 1},
		"first's even threat draws":       {waiting{even: [2]int{1, 0}, spare: 62}, 0},
		"second's even threat wins":       {waiting{even: [2]int{0, 1}, spare: 62}, -1},
		"second's odd threat draws":       {waiting{odd: [2]int{0, 1}, spare: 61}, 0},
		"first's odd beats second's even": {waiting{odd: [2]int{1, 0}, even: [2]int{0, 1}, spare: 59}, 1},
		"an odd threat each draws":        {waiting{odd: [2]int{1, 1}, spare: 58}, 0},
		"second's two odd threats win":    {waiting{odd: [2]int{0, 2}, spare: 58}, -1},
		"a shared odd threat is first's":  {waiting{shared: 1, spare: 61}, 1},
	} {
		if got := c.winner(); got != c.want {
			t.Errorf("%s: got %d", name, got)
		}
	}
}

func TestAThreatOnTheThirdLevelIsOdd(t *testing.T) {
	shape, _ := board3d.NewShape(board3d.Spec{Width: 4, Cube: true, Rules: board3d.Rules{Gravity: true}})
	// X has 49, 34 and 4, and waits for 19. O has 61, 46 and 31, and waits for 16.
	b, err := board3d.ParsePosition(shape, "49 50 34 52 36 20 4 61 62 46 63 47 54 31")
	if err != nil {
		t.Fatal(err)
	}
	want := waiting{odd: [2]int{1, 0}, even: [2]int{0, 1}, spare: 50 - 3 - 2}
	if got := New(&b, budget.New(t.Context(), 0, 0)).waiting(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
