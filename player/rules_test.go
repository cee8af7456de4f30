package player

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

var (
	variants = []board3d.Rules{{Gravity: true}, {MostLines: true}, {Gravity: true, MostLines: true}}
	dropFour = board3d.DropFour().Spec()
)

func levelsFrom(level Level) []Level { return Levels()[slices.Index(Levels(), level):] }

func TestEveryLevelPlaysLegallyAndBeatsEasyUnderEveryRule(t *testing.T) {
	limits := engine.Limits{Nodes: 1000}
	for _, rules := range variants {
		for _, level := range levelsFrom(Hard) { // an illegal move would panic
			if got := score(t, shapeOf(t, board3d.Spec{Width: 4, Cube: true, Rules: rules}), level, Easy, limits, 1); got < 100 {
				t.Errorf("%+v: %v scores %.0f%%", rules, level, got)
			}
		}
		for _, side := range []int{3, 5} {
			boards := positions(t, shapeOf(t, board3d.Spec{Width: side, Cube: true, Rules: rules}), Easy, 1)
			for _, b := range []board3d.Board{boards[0], boards[len(boards)/2], boards[len(boards)-1]} {
				for _, level := range Levels() {
					if err := b.Check(cpuStrategy(t, level, limits, 1)(b)); err != nil {
						t.Errorf("%+v: %v: %v", rules, level, err)
					}
				}
			}
		}
	}
}

func TestEveryLevelPlaysLegallyOnRectangles(t *testing.T) {
	for _, rules := range []board3d.Rules{{}, {Gravity: true}} {
		for _, sides := range [][2]int{{7, 6}, {3, 20}, {20, 5}, {4, 3}} {
			shape := shapeOf(t, board3d.Spec{Width: sides[0], Height: sides[1], Rules: rules})
			boards := positions(t, shape, Hard, 1)
			for _, b := range []board3d.Board{boards[0], boards[len(boards)/2], boards[len(boards)-1]} {
				for _, level := range Levels() {
					if err := b.Check(cpuStrategy(t, level, engine.Limits{Nodes: 1000}, 1)(b)); err != nil {
						t.Errorf("%v: %v: %v", shape, level, err)
					}
				}
			}
		}
	}
}

func TestFromSharpUpNoLevelPlaysBeneathAWin(t *testing.T) {
	tried, handedOver := 0, map[Level]bool{}
	for seed, b := range positions(t, shapeOf(t, dropFour), Hard, 12) {
		loses := func(c board3d.Cell) bool { next := b.After(c); return !next.Over() && len(win(&next)) > 0 }
		if traps := slices.DeleteFunc(b.Legal(), func(c board3d.Cell) bool { return !loses(c) }); len(block(&b)) > 0 ||
			len(traps) == 0 ||
			len(traps) == len(b.Legal()) {
			continue
		}
		tried++
		for _, level := range levelsFrom(Hard) {
			handedOver[level] = handedOver[level] ||
				loses(cpuStrategy(t, level, engine.Limits{Nodes: 100}, uint64(seed))(b))
		}
	}
	for _, level := range levelsFrom(Hard) {
		if handedOver[level] != (level == Hard) {
			t.Errorf("in %d positions, %v handing over a win is %v", tried, level, handedOver[level])
		}
	}
}

func TestMovesUnderTheRules(t *testing.T) {
	counting := board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{MostLines: true}}
	for _, c := range []struct {
		why      string
		spec     board3d.Spec
		position string
		level    Level
		want     int
	}{
		{"two lines rather than one", counting, "2 27 3 26 4 16 7 12", Moderate, 1},
		{"a block of two lines rather than one", counting, "27 2 22 3 12 4 20 7", Hard, 1},
		{"a threat whose block uncovers another", dropFour, "51 35 52 36 19 20 4 64", Crafty, 49},
	} {
		b, err := board3d.ParsePosition(shapeOf(t, c.spec), c.position)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(10) {
			careful := styleOf(c.level, b.Shape())
			careful.careless = 0
			if got := careful.choose(t.Context(), &b, rand.New(rand.NewPCG(seed, 0))).Number(); got != c.want {
				t.Errorf("%s: %v plays %d", c.why, c.level, got)
			}
		}
	}
}

// On an upright board few moves tie, so a search alone would lose the same game again and again.
func TestMasterAndChampionVaryTheirGames(t *testing.T) {
	const games = 20
	for _, level := range []Level{Master, Champion} {
		distinct := map[board3d.Board]bool{}
		for seed := range uint64(games) {
			cpu := cpuStrategy(t, level, engine.Limits{}, seed)
			b := board3d.NewBoard(board3d.FourInARow(), board3d.X)
			for !b.Over() && b.Played() < 16 {
				b = b.After(engine.Solve(t.Context(), b, engine.Limits{Nodes: 300}).Move) // always the same opponent
				if !b.Over() {
					b = b.After(cpu(b))
				}
			}
			distinct[b] = true
		}
		if len(distinct) < games/2 {
			t.Errorf("%v plays only %d different games of %d", level, len(distinct), games)
		}
	}
}
