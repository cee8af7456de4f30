// Package boardview shows a position as grids of buttons and as a cube in perspective.
package boardview

import (
	"fmt"
	"strconv"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
)

// State is all that a View shows.
type State struct {
	Board   board3d.Board
	Ghost   board3d.Square     // the mark to preview under the pointer, if any
	Hints   []board3d.Cell     // squares to star
	Trace   board3d.Line       // a line to light
	Values  []search.MoveValue // what free squares lead to
	Threats bool               // mark the squares that would complete a line
}

// face is how one square looks. It is comparable, so only changed squares are redrawn.
type face struct {
	sprite
	won, lit bool
	value    search.Value
}

// scene is a State with the pointer and the animation applied: what both views draw.
type scene struct {
	shape *board3d.Shape
	faces []face
	won   []board3d.Line
	lit   []board3d.Line
}

// moment is how far the last move's animation has come.
type moment struct{ growth, fade uint8 }

// steps is the number of frames in each part of the animation.
const steps = 10

var atRest = moment{steps, steps}

// momentAt grows the new mark, and then, at the end of a game, fades the others.
func momentAt(progress float32, over bool) moment {
	if over {
		progress *= 3
	}
	return moment{growth: uint8(steps * min(1, progress)), fade: uint8(steps * max(0, progress-1) / 2)}
}

func newScene(s *State, selected, pointed board3d.Cell, now moment) scene {
	b := &s.Board
	sc := scene{shape: b.Shape(), faces: make([]face, b.Shape().Cells()), won: b.WinningLines()}
	for c := range board3d.Cell(len(sc.faces)) {
		f := &sc.faces[c]
		f.closed, f.selected, f.last = sc.shape.Closed(c), c == selected, c == b.Last()
		if f.mark = b.At(c); f.mark != board3d.Blank {
			f.growth = steps
			if b.Over() {
				f.fade = now.fade
			}
		} else if s.Threats && !b.Over() {
			f.threatX, f.threatO = b.Completes(c, board3d.X) != nil, b.Completes(c, board3d.O) != nil
		}
	}
	if b.Last() != board3d.NoCell {
		sc.faces[b.Last()].growth = now.growth
	}
	for _, line := range sc.won {
		for _, c := range line {
			sc.faces[c].won, sc.faces[c].fade = true, 0
		}
	}
	for _, c := range s.Hints {
		sc.faces[c].hint = true
	}
	for _, m := range s.Values {
		f := &sc.faces[m.Move]
		f.valued, f.verdict, f.value = true, m.Verdict, m.Value
	}
	sc.light(s, pointed)
	return sc
}

// light picks out the traced line, the pointed square and its open lines.
func (sc *scene) light(s *State, pointed board3d.Cell) {
	if s.Trace != nil {
		sc.lit = append(sc.lit, s.Trace)
	}
	if pointed != board3d.NoCell && !s.Board.Over() {
		for _, line := range sc.shape.LinesThrough(pointed) {
			if s.Board.Open(line) {
				sc.lit = append(sc.lit, line)
			}
		}
	}
	for _, line := range sc.lit {
		for _, c := range line {
			f := &sc.faces[c]
			f.lit, f.dot = true, f.mark == board3d.Blank && !f.valued && !f.hint && c != pointed
		}
	}
	if pointed != board3d.NoCell && !s.Board.Over() {
		f := &sc.faces[pointed]
		if f.lit, f.pointed = true, true; s.Board.Check(pointed) == nil && !f.valued && !f.hint {
			f.ghost = s.Ghost
		}
	}
}

// valueText writes a square's value: in words where there is room, else as the bare distance.
func (f *face) valueText(roomy bool) string {
	distance := strconv.Itoa(f.value.Moves())
	if !f.value.Shortest {
		distance = "≤" + distance
	}
	switch {
	case !f.valued:
		return ""
	case f.verdict == search.Unknown && roomy:
		return "not known"
	case f.verdict == search.Draw && roomy:
		return "draw"
	case f.value.Plies == 0:
		return ""
	case roomy:
		return fmt.Sprintf("%v in %s", f.verdict, distance)
	}
	return distance
}

// describe says what a square shows, for a screen reader.
func (f *face) describe() string {
	text := f.mark.String()
	for _, part := range []struct {
		applies bool
		words   string
	}{
		{f.closed, "closed"}, {f.last, "last move"}, {f.won, "in the winning line"}, {f.selected, "selected"}, {f.hint, "hint"},
		{f.threatX, "X would win here"}, {f.threatO, "O would win here"}, {f.valued, f.valueText(true)},
	} {
		if part.applies {
			text += ", " + part.words
		}
	}
	return text
}
