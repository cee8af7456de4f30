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
	p := e.pos
	if wins := e.wins(p.mover); wins != 0 && moves > 0 {
		return []board3d.Cell{p.landing(wins.first())}
	}
	if moves < 2 || int(e.noThreats.Get(p.hash())) >= moves || !e.budget.Enter() {
		return nil
	}
	for safe := e.safeMoves(); safe != 0; safe = safe.rest() {
		var line []board3d.Cell
		c := p.landing(safe.first())
		p.Play(c)
		if blocks := e.wins(p.mover.other()); blocks != 0 {
			block := p.landing(blocks.first())
			p.Play(block)
			line = e.attack(moves - 1)
			if line != nil {
				line = append(line, block, c)
			}
			p.Undo()
		}
		p.Undo()
		if line != nil {
			return line
		}
	}
	if !e.budget.Spent {
		e.noThreats.Put(p.hash(), int16(moves))
	}
	return nil
}
