// Package art paints the parts of a board: tiles, plates, wood, frames, marks, markers and the lines through them.
//
// Whatever belongs to one square is drawn in the unit square about the origin, from -0.5 to 0.5 each way, and the
// caller's canvas scales it.
package art

import "tictactoe3d/board3d"

// Scene is one frame of a board. The grids, the cube and the toy all draw from it.
type Scene struct {
	Shape  *board3d.Shape
	Faces  []Face         // indexed by cell
	Won    []board3d.Line // the winning lines; under the most-lines rule, the full lines of both sides
	Struck float64        // how much of each winning line is struck through, from 0 to 1
	Open   []board3d.Line // the lines through the pointer that can still be won
	Trace  []board3d.Line // the lines that the coach points out
	Danger bool           // the traced lines are the opponent's
	Loose  LooseDisc      // on an upright frame

	// Falling is how far the last mark still has to fall, from 1 to 0.
	Falling float64
}
