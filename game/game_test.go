package game

import (
	"context"
	"errors"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player"
)

var againstCPU = Setup{Shape: board3d.Flat(), O: CPU(player.Hard), First: board3d.X}

// played returns the record of a scored game. Squares count from 1.
func played(setup Setup, squares ...board3d.Cell) Record {
	record := NewRecord(setup, People{})
	for _, square := range squares {
		record = record.After(square - 1)
	}
	return record
}

func TestAGameStopsAtAnIllegalMoveAndDoesNotPlayIt(t *testing.T) {
	x, o := player.NewScripted(board3d.X, 4), player.NewScripted(board3d.O, 4)
	g := New(board3d.NewBoard(board3d.Flat(), board3d.O), x, o)
	moves := 0
	err := g.Play(t.Context(), func(board3d.Board) { moves++ })
	if board := g.Board(); !errors.Is(err, board3d.ErrTaken) || moves != 1 || board.At(4) != board3d.O {
		t.Errorf("error %v after %d moves", err, moves)
	}
}

func TestACancelledGameAsksNobodyElse(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	x, o := player.NewScripted(board3d.X, 0), player.NewScripted(board3d.O, 1)
	g := New(board3d.NewBoard(board3d.Flat(), board3d.X), x, o)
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
	practice := played(againstCPU, 1).AsPractice()
	practice.People.X.Name = "Mia"
	next := practice.Rematch()
	if next.Setup != want || next.People != practice.People || !next.Scored() || len(next.Moves) > 0 {
		t.Errorf("got %+v", next)
	}
}

func TestResigningIsALossThatUndoTakesBack(t *testing.T) {
	resigned := played(againstCPU, 1).Resign(board3d.X)
	if got := resigned.Summary(); got.Winner != board3d.O || !got.Counts() {
		t.Errorf("got %+v", got)
	}
	if undone := resigned.Undo(); !undone.UnderWay() || len(undone.Moves) != 1 {
		t.Errorf("after undo: %q", undone)
	}
}

func TestANameIsOneVisibleLine(t *testing.T) {
	for typed, want := range map[string]string{
		"  Zoë\t<3 \n":           "Zoë <3",
		"\u200b":                 "",
		"\u0301 ":                "",
		"Anna\u202e":             "Anna",
		"Ben\nmoves: 1":          "Ben moves: 1",
		strings.Repeat("я", 100): strings.Repeat("я", LongestName),
	} {
		if got := CleanName(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
