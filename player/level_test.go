package player

import (
	"slices"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

var laterLevels = []Level{Sharp, Crafty, Master, Champion}

func shapeOf(t testing.TB, spec board3d.Spec) *board3d.Shape {
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

// positions returns every position in which a move was made, in a few games of level against itself.
func positions(t *testing.T, shape *board3d.Shape, level Level, games uint64) (boards []board3d.Board) {
	for seed := range games {
		choose := cpuStrategy(t, level, engine.Limits{}, seed)
		for b := board3d.NewBoard(shape, board3d.X); !b.Over(); b = b.After(choose(b)) {
			boards = append(boards, b)
		}
	}
	return boards
}

func TestEachLevelIsAStepAboveTheLast(t *testing.T) {
	ladder := Levels()[Hard:Impossible]
	for below, level := range ladder[1:] {
		if got := score(t, board3d.Qubic(), level, ladder[below], engine.Limits{}, 300); got < 60 || got > 90 {
			t.Errorf("%v scores %.0f%% against %v", level, got, ladder[below])
		}
	}
}

func TestCraftyOverlooksATrapAcrossLevels(t *testing.T) {
	for _, c := range []struct {
		level    Level
		position string // X would make a double threat on square 1
		sees     bool
	}{
		{Sharp, "2 64 3 39 5 30 9", false},
		{Crafty, "2 64 3 39 5 30 9", true},
		{Crafty, "2 64 3 39 17 30 33", false},
		{Expert, "2 64 3 39 17 30 33", true},
	} {
		b, err := board3d.ParsePosition(board3d.Qubic(), c.position)
		if err != nil {
			t.Fatal(err)
		}
		sees, choose := true, cpuStrategy(t, c.level, engine.Limits{}, 1)
		for range 20 {
			sees = choose(b).Number() == 1 && sees
		}
		if sees != c.sees {
			t.Errorf("%v after %s: sees the trap is %v", c.level, c.position, sees)
		}
	}
}

func TestMasterAndChampionWinByThreatsAsFarAsTheyLook(t *testing.T) {
	for level, reach := range map[Level]int{Master: 5, Champion: 6} {
		tried := 0
		for seed, b := range positions(t, board3d.Qubic(), Sharp, 20) {
			if line, _ := engine.ThreatWin(t.Context(), b, reach, engine.Limits{}); len(line) != 2*reach-1 {
				continue
			}
			tried++
			next := b.After(cpuStrategy(t, level, engine.Limits{}, uint64(seed))(b))
			if blocks := block(&next); len(blocks) == 0 {
				t.Errorf("%v makes no threat in position %d", level, seed)
			} else if rest, _ := engine.ThreatWin(t.Context(), next.After(blocks[0]), reach-1, engine.Limits{}); rest == nil {
				t.Errorf("%v lets the win go in position %d", level, seed)
			}
		}
		if tried == 0 {
			t.Errorf("no position has a win in %d", reach)
		}
	}
}

func TestLaterLevelsDoNotScatterTheirMarks(t *testing.T) {
	gomoku := board3d.Gomoku()
	for _, level := range laterLevels {
		for _, b := range positions(t, gomoku, level, 3) {
			inLineWithAMark := func(line board3d.Line) bool { return b.Count(line, board3d.Blank) < len(line)-1 }
			if b.Played() > 1 && !slices.ContainsFunc(gomoku.LinesThrough(b.Last()), inLineWithAMark) {
				t.Errorf("%v plays %d, far from every mark, as move %d", level, b.Last().Number(), b.Played())
			}
		}
	}
}

func TestLaterLevelsIgnoreTheLimits(t *testing.T) {
	for _, level := range laterLevels {
		free := cpuStrategy(t, level, engine.Limits{}, 1)
		hurried := cpuStrategy(t, level, engine.Limits{Time: time.Nanosecond, Nodes: 1}, 1)
		for i, b := range positions(t, board3d.Qubic(), Sharp, 3) {
			if free(b) != hurried(b) {
				t.Errorf("%v differs in position %d", level, i)
			}
		}
	}
}
