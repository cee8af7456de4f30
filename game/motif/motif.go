// Package motif says what a move does on the board, as a fact that anybody can check by
// looking. It never searches, so it does not say whether the move is good.
//
// A threat is a line that lacks one mark, and a trap is a square that would make two threats at once.
package motif

import (
	"slices"

	"tictactoe3d/board3d"
)

// Kind is one thing that a move may do.
type Kind uint8

// The kinds. A move that does several of these things is known by the first.
const (
	None           Kind = iota // nobody can fill a line through the square
	Completes                  // it fills a line
	Blocks                     // it takes the square on which the opponent would fill one
	DoubleThreat               // it makes two threats at once
	StopsOpenThree             // it blocks an open three, and leaves the opponent no trap
	StopsTrap                  // the same for any other trap
	Threatens                  // it makes one threat
	MakesOpenThree             // it makes an open three
	SetsTrap                   // it prepares any other trap
	Joins                      // it adds to lines that hold only the mover's marks
	Cuts                       // it spoils lines that hold only the opponent's
	OpenLines                  // it lies on lines that the mover can still fill
)

// Motif is what a move does, and the lines that show it.
type Motif struct {
	Kind  Kind
	Lines []board3d.Line
}

// Defends reports whether the lines are the opponent's.
func (m Motif) Defends() bool {
	return m.Kind == Blocks || m.Kind == StopsOpenThree || m.Kind == StopsTrap || m.Kind == Cuts
}

// Of returns the most telling thing that a legal move does in b.
func Of(b *board3d.Board, move board3d.Cell) Motif {
	mover := b.Turn()
	if line := b.Completes(move, mover); line != nil {
		return Motif{Completes, []board3d.Line{line}}
	}
	if line := b.Completes(move, mover.Other()); line != nil {
		return Motif{Blocks, []board3d.Line{line}}
	}
	threats := ThreatLines(b, move, mover)
	if len(threats) > 1 {
		return Motif{DoubleThreat, threats}
	}

	after := b.After(move)
	stopped, stops := trapThrough(b, move, mover.Other())
	if stops && len(after.Threats(mover.Other())) == 0 && len(Traps(&after, mover.Other())) == 0 {
		return stopped.motif(StopsOpenThree, StopsTrap)
	}
	if len(threats) == 1 {
		return Motif{Threatens, threats}
	}
	if set, sets := trapThrough(&after, move, mover); sets {
		return set.motif(MakesOpenThree, SetsTrap)
	}
	return quiet(b, move)
}

// quiet returns the motif of a move that neither makes nor meets a threat or a trap.
func quiet(b *board3d.Board, move board3d.Cell) Motif {
	const worthTelling = 2 // more than a lone mark on one line
	open := openLines(b, move, b.Turn())
	joined, joinedWeight := begun(b, open, b.Turn())
	cut, cutWeight := begun(b, openLines(b, move, b.Turn().Other()), b.Turn().Other())
	switch {
	case joinedWeight >= max(cutWeight, worthTelling):
		return Motif{Joins, joined}
	case cutWeight >= worthTelling || len(cut) > len(open):
		return Motif{Cuts, cut}
	case len(open) > 0:
		return Motif{OpenLines, open}
	}
	return Motif{}
}

// openLines returns the lines through c that mark can still fill. On a board that is longer than
// its lines they overlap, and a person sees those as one, so only the fullest in each direction counts.
func openLines(b *board3d.Board, c board3d.Cell, mark board3d.Square) []board3d.Line {
	var open []board3d.Line
	for _, line := range b.Shape().LinesThrough(c) {
		if b.Count(line, mark.Other()) > 0 {
			continue
		}
		i := slices.IndexFunc(open, func(other board3d.Line) bool { return parallel(line, other) })
		switch {
		case i < 0:
			open = append(open, line)
		case b.Count(line, mark) > b.Count(open[i], mark):
			open[i] = line
		}
	}
	return open
}

// begun returns those of the lines that hold one of mark's marks or more, and a weight that favours full ones.
func begun(b *board3d.Board, lines []board3d.Line, mark board3d.Square) (kept []board3d.Line, weight int) {
	for _, line := range lines {
		if count := b.Count(line, mark); count > 0 {
			kept = append(kept, line)
			weight += count * count
		}
	}
	return kept, weight
}

// Missed returns Completes or Blocks, with the square, if move overlooks a win or the one
// block that is needed. Otherwise it returns None.
func Missed(b *board3d.Board, move board3d.Cell) (Kind, board3d.Cell) {
	after := b.After(move)
	if after.Winner() != board3d.Blank || b.Shape().Rules().MostLines {
		return None, board3d.NoCell
	}
	if wins := b.Threats(b.Turn()); len(wins) > 0 {
		return Completes, wins[0]
	}
	if blocks := b.Threats(b.Turn().Other()); len(blocks) == 1 && blocks[0] != move {
		return Blocks, blocks[0]
	}
	return None, board3d.NoCell
}

// PlaysBeneath reports whether move lets the opponent complete a line on top of it.
func PlaysBeneath(b *board3d.Board, move board3d.Cell) bool {
	above := b.Uncovers(move)
	return above != board3d.NoCell && b.Completes(above, b.Turn().Other()) != nil
}

// CrossesLevels reports whether a line runs through all the levels of a cube.
func CrossesLevels(shape *board3d.Shape, line board3d.Line) bool {
	perLevel := board3d.Cell(shape.Width() * shape.Height())
	return line[0]/perLevel != line[1]/perLevel
}
