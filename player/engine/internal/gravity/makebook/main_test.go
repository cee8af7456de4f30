package main

import (
	"bytes"
	"maps"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/gravity"
)

func TestTheBuiltInBookBeatsEveryDefence(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes some seconds")
	}
	if err := checkBook("../7x6.book"); err != nil {
		t.Error(err)
	}
}

func TestASpoiledBookFailsTheCheck(t *testing.T) {
	empty := emptyBoard()
	edge, err := empty.Drop(0)
	if err != nil {
		t.Fatal(err)
	}
	book := maps.Clone(gravity.BuiltInBook())
	book.Add(&empty, edge)
	if _, err := check(book, empty); err == nil {
		t.Error("an opening at the edge passes")
	}
}

func TestABookSurvivesItsFileAndServesMirrorImages(t *testing.T) {
	book, err := gravity.ParseBook(gravity.BuiltInBook().Bytes())
	if err != nil || !bytes.Equal(book.Bytes(), gravity.BuiltInBook().Bytes()) {
		t.Fatal(err)
	}
	answer := func(columns string) int {
		b := emptyBoard()
		if _, err := b.PlayColumns(columns); err != nil || book.Move(&b) == board3d.NoCell {
			t.Fatalf("%s: no move; %v", columns, err)
		}
		return b.Shape().Column(book.Move(&b))
	}
	if left, right := answer("43"), answer("45"); left+right != 6 {
		t.Errorf("the answers are in columns %d and %d", left+1, right+1)
	}
}
