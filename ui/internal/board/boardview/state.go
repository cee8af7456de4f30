package boardview

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/art"
)

// State is everything that a View shows.
type State struct {
	Board     board3d.Board
	Ghost     board3d.Square     // the mark to preview under the pointer; Blank if no move is being asked for
	Hints     []board3d.Cell     // the squares to mark with a star
	Trace     []board3d.Line     // the lines to point out; a nil one is ignored
	Danger    bool               // the traced lines are the opponent's
	Replies   []board3d.Cell     // the squares on which to preview the next move
	Values    []engine.MoveValue // what free squares lead to; an unknown value is not shown
	Estimates []board3d.Cell     // the squares that look best, in order
	Threats   bool               // mark the squares that would complete a line
	Celebrate bool               // throw confetti, if the move to this position is animated and wins

	// Diagram, if not nil, gives the mark to show on each square, even where the rules would not allow it.
	// The Board must then be empty.
	Diagram []board3d.Square
}

// Aimed returns the square that a tap on c would play. Under gravity, that is where the mark would land.
func (s *State) Aimed(c board3d.Cell) board3d.Cell {
	if s.Diagram == nil {
		return s.Board.Landing(c)
	}
	if !s.upright() || s.Diagram[c] != board3d.Blank {
		return c
	}
	// In a diagram a tap on a disc takes it out, and any other drops one into the column's lowest gap.
	step := board3d.Cell(s.Board.Shape().Columns())
	lowest := c
	for below := c + step; int(below) < len(s.Diagram); below += step {
		if s.Diagram[below] == board3d.Blank {
			lowest = below
		}
	}
	return lowest
}

// ByColumns reports whether the player chooses among columns, and not among squares.
func (s *State) ByColumns() bool { return s.upright() && s.Diagram == nil }

func (s *State) upright() bool { return art.GroundOf(s.Board.Shape()) == art.Hole }

func (s *State) markAt(c board3d.Cell) board3d.Square {
	if s.Diagram != nil {
		return s.Diagram[c]
	}
	return s.Board.At(c)
}

// newScene works out how a state looks at one moment of its animation. Selected and pointed may be NoCell.
func newScene(s *State, selected, pointed board3d.Cell, now moment) art.Scene {
	shape := s.Board.Shape()
	scene := art.Scene{Shape: shape, Faces: make([]art.Face, shape.Cells()), Struck: now.struck, Danger: s.Danger}
	scene.Falling = now.height
	addMarks(&scene, s, now)
	if selected != board3d.NoCell {
		if s.ByColumns() && s.markAt(selected) == board3d.Blank {
			selected = s.Aimed(selected)
		}
		scene.Faces[selected].Selected = true
	}
	if shape.Rules().MostLines {
		addFullLines(&scene, &s.Board)
	} else {
		addWinningLines(&scene, &s.Board)
	}
	addAdvice(&scene, s)
	if pointed != board3d.NoCell && !s.Board.Over() {
		addPointer(&scene, s, s.Aimed(pointed))
	}
	if s.upright() {
		addLooseDisc(&scene, s, pointed, now)
	}
	return scene
}

// addLooseDisc shows the last disc while it falls, or else the next one above the column that is pointed at.
func addLooseDisc(scene *art.Scene, s *State, pointed board3d.Cell, now moment) {
	const waitingRow = -1.1
	last := s.Board.Last()
	switch {
	case now.growth < art.Steps:
		at := scene.Shape.Point(last)
		row := float64(at.Row) - now.height*(float64(at.Row)-waitingRow)
		scene.Loose = art.LooseDisc{Mark: s.Board.At(last), Column: at.Column, Row: row}
		scene.Faces[last].Growth = 0 // so that its square is not repainted at every step
	case pointed != board3d.NoCell && !s.Board.Over() && s.markAt(s.Aimed(pointed)) == board3d.Blank:
		scene.Loose = art.LooseDisc{Mark: s.Ghost, Column: scene.Shape.Column(pointed), Row: waitingRow}
	}
}

// addMarks shows what stands on each square, and what the rules say about the free ones.
func addMarks(scene *art.Scene, s *State, now moment) {
	board := &s.Board
	for c := range board3d.Cell(len(scene.Faces)) {
		face := &scene.Faces[c]
		face.On = art.GroundOf(scene.Shape)
		face.Closed = scene.Shape.Closed(c)
		face.Mark = s.markAt(c)
		if face.Mark != board3d.Blank {
			face.Growth = art.Steps
			if board.Over() {
				face.Wilt = now.wilt
			}
			continue
		}
		face.Unsupported = face.On != art.Hole && s.Aimed(c) != c // in a frame that goes without saying
		if s.Threats && !board.Over() {
			face.ThreatX = board.Completes(c, board3d.X) != nil
			face.ThreatO = board.Completes(c, board3d.O) != nil
		}
	}
	if last := board.Last(); last != board3d.NoCell {
		scene.Faces[last].Last = true
		scene.Faces[last].Growth = now.growth
	}
}

// addFullLines is for the most-lines rule, under which each line is struck as soon as it is full.
func addFullLines(scene *art.Scene, board *board3d.Board) {
	scene.Won = slices.Concat(board.FullLines(board3d.X), board.FullLines(board3d.O))
	scene.Struck = 1
	for _, c := range slices.Concat(scene.Won...) {
		scene.Faces[c].Scored = true
		scene.Faces[c].Wilt = 0
	}
}

// addWinningLines turns each winning square gold as the rod reaches it, and keeps its flower from wilting.
func addWinningLines(scene *art.Scene, board *board3d.Board) {
	const early = 0.2 // the rod reaches a square's edge this many squares before its centre
	scene.Won = board.WinningLines()
	for _, line := range scene.Won {
		rodLength := scene.Struck * float64(len(line)-1)
		for i, c := range line {
			scene.Faces[c].Wilt = 0
			if scene.Struck > 0 && rodLength > float64(i)-early {
				scene.Faces[c].Won = true
			}
		}
	}
}

// addAdvice shows what the coach has to say. A hint replaces a reply, and a proved value replaces an estimate.
func addAdvice(scene *art.Scene, s *State) {
	for _, line := range s.Trace {
		if line != nil {
			scene.Trace = append(scene.Trace, line)
		}
		for _, c := range line {
			scene.Faces[c].Lit = true
		}
	}
	for _, c := range s.Replies {
		scene.Faces[c].Reply = true
		scene.Faces[c].Ghost = s.Board.Turn()
	}
	for _, c := range s.Hints {
		scene.Faces[c].Hint = true
		scene.Faces[c].Ghost = board3d.Blank
	}
	for _, move := range s.Values {
		if move.Verdict != engine.Unknown {
			face := &scene.Faces[move.Move]
			face.Valued = true
			face.Verdict = move.Verdict
			face.Value = move.Value
		}
	}
	for i, c := range s.Estimates {
		if face := &scene.Faces[c]; !face.Valued {
			face.Valued = true
			face.Estimate = i + 1
		}
	}
}

// addPointer highlights the square under the pointer, and the lines through it that can still be won.
func addPointer(scene *art.Scene, s *State, pointed board3d.Cell) {
	for _, line := range scene.Shape.LinesThrough(pointed) {
		if s.Diagram != nil || !s.Board.Open(line) {
			continue
		}
		scene.Open = append(scene.Open, line)
		for _, c := range line {
			face := &scene.Faces[c]
			face.Lit = true
			face.Dot = c != pointed && middleIsFree(face) && !face.ThreatX && !face.ThreatO
		}
	}
	face := &scene.Faces[pointed]
	face.Lit = true
	face.Pointed = true
	if middleIsFree(face) {
		face.Ghost = s.Ghost
	}
}

// middleIsFree reports whether there is room on a square for a preview or a dot.
func middleIsFree(f *art.Face) bool {
	return f.Mark == board3d.Blank && !f.Closed && !f.Valued && !f.Hint && !f.Reply
}
