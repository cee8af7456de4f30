package game

import (
	"context"
	"errors"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

var (
	twoPlayers = Setup{Shape: board3d.Flat(), First: board3d.X}
	againstCPU = Setup{Shape: board3d.Flat(), O: CPU(player.Hard), First: board3d.X}
)

// played returns the record of a scored game. Squares count from 1.
func played(setup Setup, squares ...board3d.Cell) Record {
	record := NewRecord(setup)
	for _, square := range squares {
		record = record.After(square - 1)
	}
	return record
}

func TestAGameStopsAtAnIllegalMoveAndDoesNotPlayIt(t *testing.T) {
	g := New(board3d.NewBoard(board3d.Flat(), board3d.O), player.NewScripted(board3d.X, 4), player.NewScripted(board3d.O, 4))
	moves := 0
	err := g.Play(t.Context(), func(board3d.Board) { moves++ })
	if board := g.Board(); !errors.Is(err, board3d.ErrTaken) || moves != 1 || board.At(4) != board3d.O {
		t.Errorf("error %v after %d moves", err, moves)
	}
}

func TestACancelledGameAsksNobodyElse(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	g := New(board3d.NewBoard(board3d.Flat(), board3d.X), player.NewScripted(board3d.X, 0), player.NewScripted(board3d.O, 1))
	err := g.Play(ctx, func(board3d.Board) { cancel() })
	if board := g.Board(); !errors.Is(err, context.Canceled) || board.Played() != 1 {
		t.Errorf("error %v after %d moves", err, board.Played())
	}
}

func TestUndoAndRedoStepFromOneOfThePersonsMovesToTheNext(t *testing.T) {
	record := played(againstCPU, 1, 5, 9)
	for _, step := range []struct {
		do    func(Record) Record
		moves string
	}{{Record.Undo, "1 5"}, {Record.Undo, "-"}, {Record.Redo, "1 5"}, {Record.Redo, "1 5 9"}} {
		record = step.do(record)
		if got := board3d.FormatMoves(record.Moves); got != step.moves {
			t.Fatalf("moves %s, want %s", got, step.moves)
		}
	}
	if record.Undo().After(2).CanRedo() {
		t.Error("a new move must replace what was undone")
	}
	if record.Rematch().After(4).CanUndo() {
		t.Error("the CPU's opening cannot be taken back")
	}
}

func TestRematchChangesOnlyWhoStarts(t *testing.T) {
	want := againstCPU
	want.First = board3d.O
	if next := played(againstCPU, 1).AsPractice().Rematch(); next.Setup != want || !next.Scored() || len(next.Moves) > 0 {
		t.Errorf("got %+v", next)
	}
}

func TestScores(t *testing.T) {
	win, loss, draw := []board3d.Cell{1, 4, 2, 5, 3}, []board3d.Cell{1, 4, 2, 5, 9, 6}, []board3d.Cell{1, 2, 3, 5, 4, 6, 8, 7, 9}
	var scores Scores
	for _, moves := range [][]board3d.Cell{win, win, loss, loss, loss, draw, win} {
		finished := Finished{When: time.Now(), Game: played(againstCPU, moves...)}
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
		scores = scores.With(Finished{Game: played(twoPlayers, win...)})
	}
	if reset := scores.Reset(); len(reset.Recent) != 100 || len(reset.Tallies) != 0 || scores.Tally(twoPlayers.Pairing()).Wins != 120 {
		t.Errorf("%d games and %d tallies after a reset", len(reset.Recent), len(reset.Tallies))
	}
}

func TestResigningIsALossThatUndoTakesBack(t *testing.T) {
	resigned := played(againstCPU, 1).Resign(board3d.X)
	if got := (Scores{}).With(Finished{Game: resigned}).Tally(againstCPU.Pairing()); got.Losses != 1 {
		t.Errorf("tally %+v", got)
	}
	if undone := resigned.Undo(); !undone.UnderWay() || len(undone.Moves) != 1 {
		t.Errorf("after undo: %q", undone)
	}
}

func TestAScoreFollowsThePeopleAndNotTheMarks(t *testing.T) {
	asO := Setup{Shape: board3d.Flat(), X: CPU(player.Hard), First: board3d.X}
	var scores Scores
	xWins := func(setup Setup, names Names) {
		scores = scores.With(Finished{Game: played(setup, 1, 4, 2, 5, 3), Names: names})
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
