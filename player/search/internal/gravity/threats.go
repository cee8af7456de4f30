package gravity

import (
	"slices"

	"tictactoe3d/board3d"
)

// ThreatWin finds a win in at most moves of the mover's own, each of which
// threatens to complete a line at once: both sides' cells in turn, or nil.
func (e *Engine) ThreatWin(moves int) []board3d.Cell {
	line := e.attack(moves)
	slices.Reverse(line)
	return line
}

// attack returns the win with its last move first.
func (e *Engine) attack(moves int) []board3d.Cell {
	p := e.Pos
	if wins := e.wins(p.Mover); wins.Any() && moves > 0 {
		return []board3d.Cell{wins.First()}
	}
	if moves < 2 || int(e.noThreats.Get(p.Key())) >= moves || !e.budget.Enter() {
		return nil
	}
	for c := range e.safeMoves().Cells() {
		var line []board3d.Cell
		p.Play(c)
		if blocks := e.wins(p.Mover.Other()); blocks.Any() {
			p.Play(blocks.First())
			if line = e.attack(moves - 1); line != nil {
				line = append(line, blocks.First(), c)
			}
			p.Undo()
		}
		p.Undo()
		if line != nil {
			return line
		}
	}
	if !e.budget.Spent {
		e.noThreats.Put(p.Key(), int16(moves))
	}
	return nil
}
