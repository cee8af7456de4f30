package search

import (
	"strconv"
	"testing"

	"tictactoe3d/board3d"
)

func TestForcingWinsOn4x4x4(t *testing.T) {
	for _, row := range rows(t, "qubic-forcing.tsv") {
		b := boardOf(t, cube4, row[0])
		plies, _ := strconv.Atoi(row[1])
		line, _ := ThreatWin(t.Context(), b, 32, Limits{})
		checkThreatLine(t, b, line)
		if r := Solve(t.Context(), b, Limits{Nodes: 300_000}); len(line) > plies || r.Verdict != Win || r.Plies > len(line) {
			t.Errorf("%v: threats take %d plies, and Solve gives %+v", row, len(line), r)
		}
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
	for spec, marks := range map[board3d.Spec]int{cube4: 14, {Side: 6, Win: 4}: 8, {Side: 8}: 26, {Side: 5, Cube: true, Win: 4}: 10} {
		random, wins := seeded(2), 0
		for range 60 {
			b := quietPosition(t, spec, marks, random)
			line, _ := ThreatWin(t.Context(), b, reach, Limits{})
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
	random := seeded(3)
	for i := range 300 {
		b := quietPosition(t, cube4, 8+i%24, random)
		e := newEngine(t.Context(), &b, Limits{})
		fast := e.shortestThreatWin(32)
		e.threats = (&lineThreats{pos: e.pos, budget: &e.budget}).find
		if general := e.shortestThreatWin(32); len(general) != len(fast) {
			t.Fatalf("free %v: %v against %v", b.Free(), fast, general)
		}
	}
}
