package game

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

var (
	twoPlayers = Setup{Shape: board3d.Flat(), First: board3d.X}
	againstCPU = Setup{Shape: board3d.Flat(), O: CPU(player.Hard), First: board3d.X}
)

func testCPU() CPUOptions { return CPUOptions{Random: rand.New(rand.NewPCG(1, 1))} }

func played(t *testing.T, setup Setup, squares ...board3d.Cell) *Game {
	t.Helper()
	g := New(setup, testCPU())
	for _, square := range squares {
		if err := g.Play(g.ToMove(), square-1); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func movesOf(g *Game) string { return board3d.FormatMoves(g.Record().Moves) }

func TestRefusedMovesChangeNothing(t *testing.T) {
	g := played(t, againstCPU, 5)
	if err := g.Play(g.Person(), 0); !errors.Is(err, ErrNotYourTurn) {
		t.Errorf("out of turn: %v", err)
	}
	if err := g.Play(g.ToMove(), 4); !errors.Is(err, board3d.ErrTaken) || g.ToMove().Mark() != board3d.O || movesOf(g) != "5" {
		t.Errorf("taken square: %v, moves %s", err, movesOf(g))
	}
}

func TestOneEndingGivesOneResult(t *testing.T) {
	g := played(t, twoPlayers, 2, 5, 3, 6, 4, 8, 7, 9, 1) // the last move makes two lines
	if result, ok := g.TakeResult(); !ok || result.Ticket == "" || g.ToMove() != nil {
		t.Fatalf("result %v, %v", result, ok)
	}
	resumed, err := Resume(g.Record(), testCPU())
	g.Undo()
	g.Redo()
	if _, again := g.TakeResult(); again || err != nil {
		t.Errorf("a second result after undo and redo, or %v", err)
	}
	if _, again := resumed.TakeResult(); again {
		t.Error("a second result after resuming")
	}
}

func TestUndoReturnsToThePersonAndMakesPractice(t *testing.T) {
	g := played(t, againstCPU, 1, 5, 9)
	for _, step := range []struct {
		do    func() bool
		moves string
	}{{g.Undo, "1 5"}, {g.Undo, "-"}, {g.Redo, "1 5"}, {g.Redo, "1 5 9"}} {
		if !step.do() || movesOf(g) != step.moves || !g.Practice() {
			t.Fatalf("moves %s, want %s; practice %v", movesOf(g), step.moves, g.Practice())
		}
	}
	if g.Undo(); g.Play(g.Person(), 2) != nil || g.CanRedo() {
		t.Error("a new move must replace what was undone")
	}
	cpuFirst := played(t, New(againstCPU, testCPU()).Rematch().Setup(), 5)
	if cpuFirst.Undo() || cpuFirst.Practice() {
		t.Error("the CPU's opening cannot be taken back")
	}
}

func TestRematchChangesOnlyWhoStarts(t *testing.T) {
	g, want := played(t, againstCPU, 1), againstCPU
	g.MakePractice()
	want.First = board3d.O
	if next := g.Rematch(); next.Setup() != want || next.Practice() || movesOf(next) != "-" {
		t.Errorf("got %+v", next.Record())
	}
}

func TestScores(t *testing.T) {
	win, loss, draw := []board3d.Cell{1, 4, 2, 5, 3}, []board3d.Cell{1, 4, 2, 5, 9, 6}, []board3d.Cell{1, 2, 3, 5, 4, 6, 8, 7, 9}
	var scores Scores
	for _, moves := range [][]board3d.Cell{win, win, loss, loss, loss, draw, win} {
		finished := Finished{When: time.Now(), Game: played(t, againstCPU, moves...).Record()}
		scores = scores.With(finished).With(finished).With(Finished{Game: finished.Game.AsPractice()})
	}
	want := Tally{Pairing: againstCPU.Pairing(), Wins: 3, Losses: 3, Draws: 1, Streak: 1, BestStreak: 2}
	if got := scores.Tally(againstCPU.Pairing()); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for _, other := range []Setup{twoPlayers, DefaultSetup(), {Shape: board3d.Flat(), O: CPU(player.Easy)}} {
		if got := scores.Tally(other.Pairing()); got != (Tally{Pairing: other.Pairing()}) {
			t.Errorf("the score leaks: %+v", got)
		}
	}
	for range 120 {
		scores = scores.With(Finished{Game: played(t, twoPlayers, win...).Record()})
	}
	if reset := scores.Reset(); len(reset.Recent) != 100 || len(reset.Tallies) != 0 || scores.Tally(twoPlayers.Pairing()).Wins != 120 {
		t.Errorf("%d games and %d tallies after a reset", len(reset.Recent), len(reset.Tallies))
	}
}

func TestResigningIsALossInFormat2(t *testing.T) {
	g := played(t, againstCPU, 1) // while the CPU is to move
	if New(againstCPU, testCPU()).Resign() || !g.Resign() || g.Resign() || !errors.Is(g.Play(g.Person(), 4), board3d.ErrGameOver) {
		t.Fatal("only a game under way can be resigned, and that ends it")
	}
	result, _ := g.TakeResult()
	if got := (Scores{}).With(Finished{Game: result}).Tally(againstCPU.Pairing()); got.Losses != 1 {
		t.Errorf("tally %+v", got)
	}
	const text = "format: 2\nboard: 3x3\nwin: 3\nx: human\no: cpu hard\nfirst: x\nmoves: 1\nresigned: x\n"
	if read, err := Parse([]byte(text)); err != nil || read.String() != text || result.AsPractice().String() != text {
		t.Errorf("wrote %q, read %q, %v", result, read, err)
	}
	if !g.Undo() || movesOf(g) != "1" || !g.Practice() || g.Record().Format() != 1 {
		t.Errorf("after undo: %q", g.Record())
	}
	if noted, err := Parse([]byte("board: 3x3\nmoves: 1\nresigned: never")); err != nil || !noted.UnderWay() {
		t.Errorf("format 1 no longer passes over the key: %v", err)
	}
}

func TestAScoreFollowsThePeopleAndNotTheMarks(t *testing.T) {
	asO := Setup{Shape: board3d.Flat(), X: CPU(player.Hard), First: board3d.X}
	var scores Scores
	xWins := func(setup Setup, names Names) {
		scores = scores.With(Finished{Game: played(t, setup, 1, 4, 2, 5, 3).Record(), Names: names})
	}
	xWins(againstCPU, Names{})
	xWins(asO, Names{})
	xWins(asO, Names{})
	xWins(twoPlayers, Names{})
	xWins(twoPlayers, Names{X: "Zoë", O: "Al"})
	xWins(twoPlayers, Names{X: "al ", O: "ZOË"})
	xWins(twoPlayers, Names{X: "Al", O: "Zoë"})
	for _, c := range []struct {
		setup Setup
		names Names
		want  [3]int
	}{
		{againstCPU, Names{X: "Al"}, [3]int{1, 2, -2}}, {asO, Names{}, [3]int{2, 1, 2}}, {twoPlayers, Names{}, [3]int{1, 0, 1}},
		{twoPlayers, Names{X: "Al", O: "Zoë"}, [3]int{2, 1, 2}}, {twoPlayers, Names{X: "Zoë", O: "Al"}, [3]int{1, 2, -2}},
		{twoPlayers, Names{X: "Al", O: "Bo"}, [3]int{}},
	} {
		if got := scores.TallyForX(c.setup, c.names); [3]int{got.Wins, got.Losses, got.Streak} != c.want {
			t.Errorf("%v against %v, %v: %+v", c.setup.X, c.setup.O, c.names, got)
		}
	}
}
