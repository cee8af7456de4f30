// Package boardview shows a position as grids of buttons and as a cube of glass.
package boardview

import (
	"fmt"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardview/internal/art"
)

// State is all that a View shows.
type State struct {
	Board     board3d.Board
	Ghost     board3d.Square     // the mark to preview under the pointer, if any
	Hints     []board3d.Cell     // squares to star
	Trace     board3d.Line       // a line to light
	Values    []search.MoveValue // what free squares lead to
	Threats   bool               // mark the squares that would complete a line
	Celebrate bool               // throw confetti, if this position's move is animated and wins
}

// newScene applies the pointer and the animation to a state.
func newScene(s *State, selected, pointed board3d.Cell, now moment) art.Scene {
	b := &s.Board
	sc := art.Scene{Shape: b.Shape(), Faces: make([]art.Face, b.Shape().Cells()), Won: b.WinningLines(), Struck: now.struck, Trace: s.Trace}
	for c := range board3d.Cell(len(sc.Faces)) {
		f := &sc.Faces[c]
		f.On, f.Closed, f.Selected, f.Last = art.GroundOf(sc.Shape), sc.Shape.Closed(c), c == selected, c == b.Last()
		if f.Mark = b.At(c); f.Mark != board3d.Blank {
			f.Growth = art.Steps
			if b.Over() {
				f.Wilt = now.wilt
			}
		} else if s.Threats && !b.Over() {
			f.ThreatX, f.ThreatO = b.Completes(c, board3d.X) != nil, b.Completes(c, board3d.O) != nil
		}
	}
	if b.Last() != board3d.NoCell {
		sc.Faces[b.Last()].Growth = now.growth
	}
	for _, line := range sc.Won {
		for i, c := range line {
			// A square turns gold as the rod reaches it.
			f := &sc.Faces[c]
			f.Won, f.Wilt = f.Won || (now.struck > 0 && now.struck*float64(len(line)-1) > float64(i)-0.2), 0
		}
	}
	for _, c := range s.Hints {
		sc.Faces[c].Hint = true
	}
	for _, m := range s.Values {
		f := &sc.Faces[m.Move]
		f.Valued, f.Verdict, f.Value = true, m.Verdict, m.Value
	}
	for _, c := range s.Trace {
		sc.Faces[c].Lit = true
	}
	if pointed != board3d.NoCell && !b.Over() {
		light(&sc, s, pointed)
	}
	return sc
}

// light picks out the pointed square and its open lines.
func light(sc *art.Scene, s *State, pointed board3d.Cell) {
	for _, line := range sc.Shape.LinesThrough(pointed) {
		if !s.Board.Open(line) {
			continue
		}
		sc.Open = append(sc.Open, line)
		for _, c := range line {
			f := &sc.Faces[c]
			f.Lit, f.Dot = true, f.Mark == board3d.Blank && !f.Valued && !f.Hint && !f.ThreatX && !f.ThreatO && c != pointed
		}
	}
	f := &sc.Faces[pointed]
	if f.Lit, f.Pointed = true, true; s.Board.Check(pointed) == nil && !f.Valued && !f.Hint {
		f.Ghost = s.Ghost
	}
}

// Lettered reports whether a board has letters and numbers on its edge.
func Lettered(shape *board3d.Shape) bool { return art.GroundOf(shape) == art.Wood }

// Coordinates returns a short name for a square within its level: "h8" on a board
// with letters and numbers on its edge, and elsewhere its row and column, "2·2".
func Coordinates(shape *board3d.Shape, cell board3d.Cell) string {
	p := shape.Point(cell)
	if Lettered(shape) {
		return columnName(p.Column) + rowName(shape, p.Row)
	}
	return fmt.Sprintf("%d·%d", p.Row+1, p.Column+1)
}

func columnName(column int) string { return string(rune('a' + column)) }

func rowName(shape *board3d.Shape, row int) string { return strconv.Itoa(shape.Side() - row) }

// valueText writes a square's value: in words where there is room, else as the bare distance.
func valueText(f *art.Face, roomy bool) string {
	distance := strconv.Itoa(f.Value.Moves())
	if !f.Value.Shortest {
		distance = "≤" + distance
	}
	switch {
	case !f.Valued:
		return ""
	case f.Verdict == search.Unknown && roomy:
		return "not known"
	case f.Verdict == search.Draw && roomy:
		return "draw"
	case f.Value.Plies == 0:
		return ""
	case roomy:
		return fmt.Sprintf("%v in %s", f.Verdict, distance)
	}
	return distance
}

// describe says what a square shows, for a screen reader.
func describe(f *art.Face) string {
	text := f.Mark.String()
	for _, part := range []struct {
		applies bool
		words   string
	}{
		{f.Closed, "closed"}, {f.Last, "last move"}, {f.Won, "in the winning line"}, {f.Selected, "selected"}, {f.Hint, "hint"},
		{f.ThreatX, "X would win here"}, {f.ThreatO, "O would win here"}, {f.Valued, valueText(f, true)},
	} {
		if part.applies {
			text += ", " + part.words
		}
	}
	return text
}
