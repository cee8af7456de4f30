package puzzle

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"tictactoe3d/board3d"
)

func TestADateGivesThePuzzleThatItAlwaysHas(t *testing.T) {
	table, err := os.ReadFile("testdata/daily.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		date, _, _ := strings.Cut(want, "\t")
		day, err := time.Parse(time.DateOnly, date)
		if err != nil {
			t.Fatal(err)
		}
		p, err := Daily(t.Context(), day)
		if err != nil {
			t.Fatal(err)
		}
		moves := board3d.FormatMoves(p.Game.Moves)
		if got := fmt.Sprintf("%s\t%s\t%d\t%s", date, p.Game.Setup.Shape.Size(), p.Moves, moves); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
