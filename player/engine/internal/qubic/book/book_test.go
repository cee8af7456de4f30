package book

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/qubic/bitboard"
)

var empty = board3d.NewBoard(board3d.Qubic(), board3d.X)

func TestBuiltInBookBeatsEveryDefence(t *testing.T) {
	tally, err := Check(t.Context(), BuiltIn(), empty, 2)
	if err != nil || tally.Strategic > 2500 {
		t.Errorf("%+v, %v", tally, err)
	}
	if !bytes.Equal(BuiltIn().Bytes(), builtIn) {
		t.Error("the book does not survive being read and written")
	}
}

// firstLine returns the book's positions along the first branch that the checker walks.
func firstLine(book Book) []bitboard.Position {
	var search bitboard.ThreatSearch
	var line []bitboard.Position
	for p, found := (bitboard.Position{}), true; found; {
		line = append(line, p.Canonical())
		after := p.Play(book.Moves(p)[0])
		found = false
		for reply := range after.Free().Cells() {
			if p = after.Play(reply); search.Find(p, bitboard.Unlimited) == nil {
				found = book.Moves(p) != nil
				break
			}
		}
	}
	return line
}

// idleMove returns the free cell on the fewest lines that the mover has begun.
func idleMove(p bitboard.Position) board3d.Cell {
	begun := bitboard.SideOf(p.Mover).One
	return slices.MinFunc(slices.Collect(p.Free().Cells()), func(a, b board3d.Cell) int {
		return bitboard.LinesThrough(a).And(begun).Size() - bitboard.LinesThrough(b).And(begun).Size()
	})
}

func TestSpoiledBooksFailTheCheck(t *testing.T) {
	line := firstLine(BuiltIn())
	if len(line) < 3 {
		t.Fatalf("the first line has only %d entries", len(line))
	}
	for _, p := range line[1:] {
		for fault, spoil := range map[string]func(Book){
			"has no move": func(b Book) { delete(b, p) },
			"illegal":     func(b Book) { b[p] = p.Opponent.First() },
			"after":       func(b Book) { b[p] = idleMove(p) },
		} {
			book := maps.Clone(BuiltIn())
			spoil(book)
			if _, err := Check(t.Context(), book, empty, 2); err == nil || !strings.Contains(err.Error(), fault) {
				t.Errorf("%x: error %v, want %q", p, err, fault)
			}
		}
	}
}

func TestDamagedTextIsRefused(t *testing.T) {
	for at := 0; at < len(builtIn); at += 997 {
		text := slices.Clone(builtIn)
		text[at] ^= 1
		if _, err := ParseBook(text); err == nil {
			t.Errorf("a change at byte %d went unseen", at)
		}
	}
}

func TestReplayTrustsNoThreatLine(t *testing.T) {
	for _, c := range []struct{ position, line, fault string }{
		{"1 64 2 62", "3 7 4", "not forced"},
		{"1 64 2 62 30 63", "3 4 5", "defender wins on square 61"},
		{"1 64 2 62", "3 4", "without a line"},
		{"1 64 2 62", "64", "taken"},
	} {
		b, err := board3d.ParsePosition(board3d.Qubic(), c.position)
		if err != nil {
			t.Fatal(err)
		}
		scratch := board3d.NewBoard(board3d.Qubic(), board3d.X)
		line, _ := scratch.PlayAll(c.line)
		if err := replay(b, line, b.Threats(b.Turn().Other())); err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%+v: error %v", c, err)
		}
	}
}
