package player

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
)

func TestWhatEachLevelPlays(t *testing.T) {
	for _, c := range []struct {
		level    Level
		position string
		squares  []int
	}{
		{Easy, "1 4 2 5", []int{3, 6, 7, 8, 9}},
		{Moderate, "1 4 2 5", []int{3}},
		{Moderate, "1 5 2", []int{3, 4, 6, 7, 8, 9}},
		{Hard, "1 4 2 5", []int{3}},
		{Hard, "1 5 2", []int{3}},
		{Hard, "1 2 5 9", []int{3, 4, 6, 7, 8}},
		{Sharp, "1 4 2 5", []int{3}},
		{Sharp, "1 5 2", []int{3}},
		{Sharp, "1 2 5 9", []int{4, 7}},
		{Crafty, "1 4 2 5", []int{3}},
		{Crafty, "1 5 2", []int{3}},
		{Crafty, "1 2 5 9", []int{7}},
		{Master, "1 4 2 5", []int{3}},
		{Master, "1 5 2", []int{3}},
		{Master, "1 5 9", []int{2, 4, 6, 8}},
		{Champion, "1 4 2 5", []int{3}},
		{Champion, "1 5 2", []int{3}},
		{Champion, "1 5 9", []int{2, 4, 6, 8}},
		{Expert, "-", []int{5}},
		{Expert, "1 2 5 9", []int{7}},
		{Expert, "1 5 9", []int{3, 7}}, // it takes a forking square, and so falls into the trap
		{Impossible, "1 5 9", []int{2, 4, 6, 8}},
	} {
		b, err := board3d.ParsePosition(board3d.Flat(), c.position)
		if err != nil {
			t.Fatal(err)
		}
		played, choose := map[int]bool{}, cpuStrategy(t, c.level, engine.Limits{}, 1)
		for range 100 {
			played[choose(b).Number()] = true
		}
		if got := slices.Sorted(maps.Keys(played)); !slices.Equal(got, c.squares) {
			t.Errorf("%v after %s plays %v, want %v", c.level, c.position, got, c.squares)
		}
	}
}

func TestEveryLevelFinishesAGameOnEveryKindOfBoard(t *testing.T) {
	limits := engine.Limits{Nodes: 1000}
	for _, spec := range []board3d.Spec{
		{Width: 3, Cube: true, NoCentre: true}, {Width: 4, Cube: true}, {Width: 4, Cube: true, Win: 3}, {Width: 5, Cube: true},
		{Width: 4}, {Width: 9, Win: 9}, {Width: 20, Win: 3}, {Width: 11},
	} {
		shape, err := board3d.NewShape(spec)
		if err != nil {
			t.Fatal(err)
		}
		for _, level := range Levels() {
			// points panics at an illegal move.
			if got := points(shape, board3d.O, cpuStrategy(t, level, limits, 1), cpuStrategy(t, Easy, limits, 1)); level >= Sharp &&
				got == 0 {
				t.Errorf("%v lost to Easy on %v", level, shape)
			}
		}
	}
}

func TestMoveFailsOnlyWhenOverOrCancelled(t *testing.T) {
	cpu := NewCPU(board3d.X, Impossible, engine.Limits{}, rand.New(rand.NewPCG(1, 1)))
	over, _ := board3d.ParsePosition(board3d.Flat(), "1 4 2 5 3")
	if _, err := cpu.Move(t.Context(), over); !errors.Is(err, board3d.ErrGameOver) {
		t.Errorf("error %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, level := range Levels() {
		cpu := NewCPU(board3d.X, level, engine.Limits{}, rand.New(rand.NewPCG(1, 1)))
		if _, err := cpu.Move(ctx, board3d.NewBoard(board3d.Qubic(), board3d.X)); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: error %v", level, err)
		}
	}
}
