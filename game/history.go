package game

import (
	"slices"

	"tictactoe3d/board3d"
)

// After returns the record with one more move, which replaces any that were undone.
func (r Record) After(cell board3d.Cell) Record {
	r.Given = min(r.Given, len(r.Moves))
	r.Moves = append(slices.Clone(r.Moves), cell)
	r.Undone = nil
	return r
}

// UpTo returns a game on the same board, with the same seats, that has only r's first moves.
func (r Record) UpTo(moves int) Record {
	return Record{Setup: r.Setup, Moves: r.Moves[:moves:moves], Given: min(r.Given, moves)}
}

// Resign returns the record of the game once mark has given up.
func (r Record) Resign(mark board3d.Square) Record {
	r.Resigned = mark
	r.Given = min(r.Given, len(r.Moves))
	r.Undone = nil
	return r
}

// CanUndo reports whether a person has a move or a resignation to take back.
func (r Record) CanUndo() bool {
	return r.Resigned != board3d.Blank || r.lastMoveByPerson() >= 0
}

// Undo returns the record as it was just before a person's last move or resignation.
func (r Record) Undo() Record {
	if r.Resigned != board3d.Blank || !r.CanUndo() {
		r.Resigned = board3d.Blank
		return r
	}
	return r.withMovesPlayed(r.lastMoveByPerson())
}

// CanRedo reports whether a move has been taken back and not replaced.
func (r Record) CanRedo() bool { return len(r.Undone) > 0 }

// Redo plays again what one Undo took back: a person's move, and the CPU's reply.
func (r Record) Redo() Record {
	all := len(r.Moves) + len(r.Undone)
	played := min(len(r.Moves)+1, all)
	for played < all && r.movedByCPU(played) {
		played++
	}
	return r.withMovesPlayed(played)
}

// withMovesPlayed returns the record with that many moves played, and the rest undone.
func (r Record) withMovesPlayed(count int) Record {
	all := slices.Concat(r.Moves, r.Undone)
	r.Moves = all[:count:count]
	r.Undone = all[count:]
	return r
}

// lastMoveByPerson returns the index of the last move that no CPU made, or -1.
func (r Record) lastMoveByPerson() int {
	index := len(r.Moves) - 1
	for index >= 0 && r.movedByCPU(index) {
		index--
	}
	return index
}

func (r Record) movedByCPU(index int) bool { return r.Setup.Seat(r.markOfMove(index)).CPU }

// Turn returns the mark that would move next.
func (r Record) Turn() board3d.Square { return r.markOfMove(len(r.Moves)) }

func (r Record) markOfMove(index int) board3d.Square {
	if index%2 == 0 {
		return r.Setup.First
	}
	return r.Setup.First.Other()
}
