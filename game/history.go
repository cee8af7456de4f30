package game

import "tictactoe3d/board3d"

// CanUndo reports whether a person has a move or a resignation to take back.
func (g *Game) CanUndo() bool { return g.resigned != board3d.Blank || g.undoPoint() >= 0 }

// Undo returns to just before a person's last move or resignation, which makes
// the game practice. It reports whether there was one.
func (g *Game) Undo() bool {
	if !g.CanUndo() {
		return false
	}
	g.MakePractice()
	if g.resigned == board3d.Blank {
		g.show(g.undoPoint())
	}
	g.resigned = board3d.Blank
	return true
}

// CanRedo reports whether a move has been taken back and not replaced.
func (g *Game) CanRedo() bool { return g.board.Played() < len(g.history) }

// Redo plays again what one Undo took back, and reports whether there was any.
func (g *Game) Redo() bool {
	if !g.CanRedo() {
		return false
	}
	played := g.board.Played() + 1
	for played < len(g.history) && g.byCPU(played) {
		played++
	}
	g.show(played)
	return true
}

// undoPoint returns the index of a person's last move, or -1.
func (g *Game) undoPoint() int {
	move := g.board.Played() - 1
	for move >= 0 && g.byCPU(move) {
		move--
	}
	return move
}

// byCPU reports whether the move at this index of the history is a CPU's.
func (g *Game) byCPU(move int) bool {
	mark := g.setup.First
	if move%2 == 1 {
		mark = mark.Other()
	}
	return g.setup.Seat(mark).CPU
}

// show sets the board to the position after that many moves of the history.
func (g *Game) show(played int) {
	g.board = board3d.NewBoard(g.setup.Shape, g.setup.First)
	for _, c := range g.history[:played] {
		g.board = g.board.After(c)
	}
}
