package shrink

import (
	"context"
	"errors"
	"maps"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
	"tictactoe3d/player/engine/internal/qubic/book"
)

// A whole proof is a benchmark. This proves, shrinks and checks one branch of it.
func TestProvingABranchOnAnyNumberOfThreads(t *testing.T) {
	b, err := board3d.ParsePosition(board3d.Qubic(), "1 2 22 7")
	if err != nil {
		t.Fatal(err)
	}
	var books [2]book.Book
	for i := range books {
		g := newGraph(t.Context(), 1+2*i, func(Progress) {})
		root := g.node(bitboard.FromBoard(&b).Canonical())
		if err := g.prove(root); err != nil {
			t.Fatal(err)
		}
		before := g.progress.Strategic
		g.reproveAll(root)
		books[i] = g.book(root)
		tally, err := book.Check(t.Context(), books[i], b, 1)
		if err != nil || tally.Strategic != g.progress.Strategic || tally.Strategic > before || before < 2 {
			t.Fatalf("%d moves, then %d; the checker counts %d: %v", before, g.progress.Strategic, tally.Strategic, err)
		}
	}
	if !maps.Equal(books[0], books[1]) {
		t.Error("the book depends on the number of cores")
	}
}

func TestProveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ProveSmall(ctx, 1, func(Progress) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
}
