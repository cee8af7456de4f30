package general

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/enginetest"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

var cube4 = board3d.Qubic().Spec()

func shortest(t *testing.T, b board3d.Board, moves int) []board3d.Cell {
	return search.Shortest(searcherOf(t, b, 0).ThreatWin, moves)
}

func searcherOf(t *testing.T, b board3d.Board, nodes int64) *Searcher {
	return New(&b, &search.Thread{Clock: clock.New(t.Context(), nodes, 0), Table: table.New(1 << 18)})
}

// checkThreatLine fails unless line wins with every reply forced.
func checkThreatLine(t *testing.T, b board3d.Board, line []board3d.Cell) {
	t.Helper()
	attacker := b.Turn()
	for _, c := range line {
		if b.Turn() != attacker && (b.Completes(c, attacker) == nil || len(b.Threats(b.Turn())) > 0) {
			t.Fatalf("%s: reply %d is not forced", board3d.FormatMoves(line), c.Number())
		}
		b = b.After(c)
	}
	if b.Winner() != attacker {
		t.Fatalf("%s does not win", board3d.FormatMoves(line))
	}
}

func TestKnownWinsOn4x4x4AreForced(t *testing.T) {
	text, err := os.ReadFile("../../testdata/qubic-forcing.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		moves, _, _ := strings.Cut(row, "\t")
		b, err := board3d.ParsePosition(board3d.Qubic(), moves)
		if err != nil {
			t.Fatal(err)
		}
		checkThreatLine(t, b, shortest(t, b, 32))
	}
}

// plainThreatWin is the threat search with nothing clever in it.
func plainThreatWin(b *board3d.Board, moves int) bool {
	if len(b.Threats(b.Turn())) > 0 {
		return true
	}
	for _, c := range b.Free() {
		threats := b.ThreatsMade(c, b.Turn())
		if moves < 2 || len(threats) == 0 {
			continue
		}
		if next := b.After(c); len(next.Threats(next.Turn())) == 0 {
			if blocked := next.After(threats[0]); !blocked.Over() && plainThreatWin(&blocked, moves-1) {
				return true
			}
		}
	}
	return false
}

func TestThreatSearchesAgreeWithThePlainOne(t *testing.T) {
	const reach = 4
	marksOn := map[board3d.Spec]int{
		cube4:                          14,
		{Width: 6, Win: 4}:             8,
		{Width: 8}:                     26,
		{Width: 5, Cube: true, Win: 4}: 10,
	}
	for spec, marks := range marksOn {
		random, wins := rand.New(rand.NewPCG(2, 0)), 0
		for range 60 {
			b := enginetest.QuietPosition(t, spec, marks, random)
			line := shortest(t, b, reach)
			if line == nil {
				if plainThreatWin(&b, reach) {
					t.Fatalf("%v, free %v: missed a win", b.Shape(), b.Free())
				}
				continue
			}
			wins++
			checkThreatLine(t, b, line)
			if moves := len(line) / 2; moves > 0 && plainThreatWin(&b, moves) {
				t.Fatalf("%v, free %v: %v is not the shortest", b.Shape(), b.Free(), line)
			}
		}
		if wins == 0 || wins == 60 {
			t.Errorf("%+v: %d of 60 positions are wins, which tests only one answer", spec, wins)
		}
	}
}

func TestBitboardThreatsAgreeWithTheGeneralSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for i := range 300 {
		b := enginetest.QuietPosition(t, cube4, 8+i%24, random)
		var bits bitboard.ThreatSearch
		onBitboards := func(moves int) []board3d.Cell { return bits.Find(bitboard.FromBoard(&b), moves) }
		if fast, slow := search.Shortest(onBitboards, 32), shortest(t, b, 32); len(slow) != len(fast) {
			t.Fatalf("free %v: %v against %v", b.Free(), fast, slow)
		}
	}
}
