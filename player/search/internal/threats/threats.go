// Package threats finds, depth first, wins in which every move forces the reply.
package threats

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/bitboard"
	"tictactoe3d/player/search/internal/budget"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/transposition"
)

// Search finds a win by threats for the side to move in at most moves of its
// own: both sides' cells in turn, or nil. The line is valid until the next call.
type Search func(moves int) []board3d.Cell

// New returns the search of p, as it stands at each call.
func New(p *position.Position, b *budget.Budget) Search {
	if p.Shape != board3d.Qubic() {
		return (&general{pos: p, budget: b}).find
	}
	fast := bitboard.ThreatSearch{Enter: b.Enter}
	return func(moves int) []board3d.Cell { return fast.Find(p.Qubic(), moves) }
}

// Shortest returns a shortest win, which the caller may keep. It looks for short
// ones first, as a deep search can lose itself among idle threats.
func (find Search) Shortest(moves int) []board3d.Cell {
	var best []board3d.Cell
	for reach := 2; best == nil; reach *= 2 {
		best = slices.Clone(find(min(reach, moves)))
		if reach >= moves {
			break
		}
	}
	for len(best) > 1 {
		shorter := find(len(best) / 2)
		if shorter == nil {
			break
		}
		best = slices.Clone(shorter)
	}
	return best
}

// general is the search for any board.
type general struct {
	pos      *position.Position
	budget   *budget.Budget
	failures transposition.Table[int16] // there is no win within this many moves
	line     []board3d.Cell             // the win found, last move first
	stack    []board3d.Cell
	cutShort bool // the limit on moves ended some branch
}

func (t *general) find(moves int) []board3d.Cell {
	t.line = t.line[:0]
	if win, count := t.pos.Threats(t.pos.Mover); count > 0 && moves >= 1 {
		return append(t.line, win)
	}
	if moves < 2 || !t.attack(moves) {
		return nil
	}
	slices.Reverse(t.line)
	return t.line
}

// attack expects that the side to move cannot win at once and that moves ≥ 2.
func (t *general) attack(moves int) bool {
	p := t.pos
	if p.OpenLines(p.Mover, 2) == 0 || !t.budget.Enter() {
		return false
	}
	// A counter-threat must be blocked, so the attack goes on only if the block is a threat too.
	if block, count := p.Threats(p.Mover.Other()); count > 0 {
		return count == 1 && t.try(block, moves)
	}
	if fork := p.Fork(p.Mover); fork != board3d.NoCell {
		return t.try(fork, moves)
	}
	if known := int(t.failures.Get(p.Key())); moves == 2 || known >= moves {
		t.cutShort = t.cutShort || known < board3d.MaxCells
		return false
	}
	cutEarlier, start := t.cutShort, len(t.stack)
	t.cutShort = false
	t.stack = slices.AppendSeq(t.stack, p.Gaps(p.Mover, 2))
	won := slices.ContainsFunc(t.stack[start:], func(c board3d.Cell) bool { return t.try(c, moves) })
	t.stack = t.stack[:start]
	if !t.cutShort {
		moves = board3d.MaxCells
	}
	if !won && !t.budget.Spent {
		t.failures.Put(p.Key(), int16(moves))
	}
	t.cutShort = t.cutShort || cutEarlier
	return won
}

// try reports whether c is a threat that leads to a win, and adds it to the line if so.
func (t *general) try(c board3d.Cell, moves int) (won bool) {
	p, attacker := t.pos, t.pos.Mover
	p.Play(c)
	defer p.Undo()
	block, count := p.Threats(attacker)
	if count == 0 {
		return false
	}
	if count == 1 && moves == 2 {
		t.cutShort = true
		return false
	}
	p.Play(block)
	defer p.Undo()
	if count == 2 {
		win, _ := p.Threats(attacker)
		t.line = append(t.line, win)
	} else if !t.attack(moves - 1) {
		return false
	}
	t.line = append(t.line, block, c)
	return true
}
