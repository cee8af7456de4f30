// Package boardview shows a position as grids of buttons and as a cube of glass.
package boardview

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/art"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// State is all that a View shows.
type State struct {
	Board     board3d.Board
	Ghost     board3d.Square     // the mark to preview under the pointer, if any
	Hints     []board3d.Cell     // squares to star
	Trace     []board3d.Line     // lines to light
	Danger    bool               // the traced lines are the opponent's
	Replies   []board3d.Cell     // where to preview the next move
	Values    []search.MoveValue // what free squares lead to; an unknown one is not shown
	Estimates []board3d.Cell     // the squares that look best, in order
	Threats   bool               // mark the squares that would complete a line
	Celebrate bool               // throw confetti, if this position's move is animated and wins
	// Diagram, if not nil, is marks to show on an empty Board, whatever its rules.
	Diagram []board3d.Square
}

// Aimed returns the square that a tap on c means: under gravity, where the mark would land.
func (s *State) Aimed(c board3d.Cell) board3d.Cell {
	if s.Diagram != nil {
		return c
	}
	return s.Board.Landing(c)
}

// newScene applies the pointer and the animation to a state.
func newScene(s *State, selected, pointed board3d.Cell, now moment) art.Scene {
	b := &s.Board
	sc := art.Scene{Shape: b.Shape(), Faces: make([]art.Face, b.Shape().Cells()), Struck: now.struck, Danger: s.Danger}
	for c := range board3d.Cell(len(sc.Faces)) {
		f := &sc.Faces[c]
		f.On, f.Closed, f.Selected, f.Last = art.GroundOf(sc.Shape), sc.Shape.Closed(c), c == selected, c == b.Last()
		if f.Mark = b.At(c); s.Diagram != nil {
			f.Mark = s.Diagram[c]
		}
		if f.Mark != board3d.Blank {
			f.Growth = art.Steps
			if b.Over() {
				f.Wilt = now.wilt
			}
		} else if f.Aloft = s.Aimed(c) != c; s.Threats && !b.Over() {
			f.ThreatX, f.ThreatO = b.Completes(c, board3d.X) != nil, b.Completes(c, board3d.O) != nil
		}
	}
	if b.Last() != board3d.NoCell {
		sc.Faces[b.Last()].Growth = now.growth
	}
	strike(&sc, b)
	advise(&sc, s)
	if pointed != board3d.NoCell && !b.Over() {
		light(&sc, s, s.Aimed(pointed))
	}
	return sc
}

// strike draws the winning lines, or under most lines every full one as it comes.
func strike(sc *art.Scene, b *board3d.Board) {
	if sc.Shape.Rules().MostLines {
		sc.Won, sc.Struck = slices.Concat(b.FullLines(board3d.X), b.FullLines(board3d.O)), 1
		for _, c := range slices.Concat(sc.Won...) {
			sc.Faces[c].Scored, sc.Faces[c].Wilt = true, 0
		}
		return
	}
	sc.Won = b.WinningLines()
	for _, line := range sc.Won {
		for i, c := range line {
			// A square turns gold as the rod reaches it.
			f := &sc.Faces[c]
			f.Won, f.Wilt = f.Won || (sc.Struck > 0 && sc.Struck*float64(len(line)-1) > float64(i)-0.2), 0
		}
	}
}

// advise adds what the coach has to show.
func advise(sc *art.Scene, s *State) {
	sc.Trace = slices.DeleteFunc(slices.Clone(s.Trace), func(line board3d.Line) bool { return line == nil })
	for _, c := range s.Replies {
		sc.Faces[c].Ghost, sc.Faces[c].Reply = s.Board.Turn(), true
	}
	for _, c := range s.Hints {
		sc.Faces[c].Hint, sc.Faces[c].Ghost = true, board3d.Blank
	}
	for _, m := range s.Values {
		if f := &sc.Faces[m.Move]; m.Verdict != search.Unknown {
			f.Valued, f.Verdict, f.Value = true, m.Verdict, m.Value
		}
	}
	for i, c := range s.Estimates {
		if f := &sc.Faces[c]; !f.Valued {
			f.Valued, f.Estimate = true, i+1
		}
	}
	for _, c := range slices.Concat(sc.Trace...) {
		sc.Faces[c].Lit = true
	}
}

// light picks out the pointed square and its open lines.
func light(sc *art.Scene, s *State, pointed board3d.Cell) {
	bare := func(f *art.Face) bool {
		return f.Mark == board3d.Blank && !f.Closed && !f.Valued && !f.Hint && !f.Reply
	}
	for _, line := range sc.Shape.LinesThrough(pointed) {
		if !s.Board.Open(line) || s.Diagram != nil {
			continue
		}
		sc.Open = append(sc.Open, line)
		for _, c := range line {
			f := &sc.Faces[c]
			f.Lit, f.Dot = true, bare(f) && !f.ThreatX && !f.ThreatO && c != pointed
		}
	}
	f := &sc.Faces[pointed]
	if f.Lit, f.Pointed = true, true; bare(f) {
		f.Ghost = s.Ghost
	}
}

// valueText writes a square's value: in words where there is room, else as the bare figure.
func valueText(f *art.Face, roomy bool) string {
	v, figure := f.Value, strconv.Itoa(f.Value.Moves())
	switch {
	case !f.Valued:
		return ""
	case f.Estimate > 0:
		return words.If(roomy, lang.Text("face.estimate", lang.With{"Rank": strconv.Itoa(f.Estimate)}), strconv.Itoa(f.Estimate))
	case v.Verdict == search.Draw:
		return words.If(roomy, lang.Text("face.draw"), "")
	case v.Lead != 0 && !v.Shortest:
		return words.If(roomy, lang.Text(words.If(v.Verdict == search.Win, "face.win", "face.loss")), "")
	case v.Lead != 0:
		figure = fmt.Sprintf("%+d", v.Lead)
		return words.If(roomy, lang.Text("face.lead", lang.With{"Lead": figure}), figure)
	case !v.Shortest:
		figure = "<" + strconv.Itoa(v.Moves()+1) // the bundled font has no ≤
	}
	return words.If(roomy, lang.Text(words.If(v.Verdict == search.Win, "face.win-in", "face.loss-in"), lang.With{"Moves": figure}), figure)
}

// describe says what a square shows, for a screen reader.
func describe(f *art.Face) string {
	parts := []string{words.If(f.Mark == board3d.Blank, lang.Text("face.blank"), f.Mark.String())}
	for _, part := range []struct {
		applies bool
		id      lang.ID
		mark    board3d.Square
	}{
		{f.Closed, "face.closed", f.Mark}, {f.Last, "face.last", f.Mark}, {f.Won, "face.won", f.Mark}, {f.Scored, "face.scored", f.Mark},
		{f.Selected, "face.selected", f.Mark}, {f.Hint, "face.hint", f.Mark}, {f.Reply && !f.Hint, "face.reply", f.Ghost},
		{f.ThreatX, "face.threat", board3d.X}, {f.ThreatO, "face.threat", board3d.O}, {f.Aloft, "face.unsupported", f.Mark},
	} {
		if part.applies {
			parts = append(parts, lang.Text(part.id, words.Mark(part.mark)))
		}
	}
	if f.Valued {
		parts = append(parts, valueText(f, true))
	}
	return strings.Join(parts, ", ")
}
