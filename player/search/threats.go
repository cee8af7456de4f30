package search

import (
	"context"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/qubic"
)

// ThreatWin returns a shortest win for the side to move in which each of its
// moves threatens to complete a line: both sides' cells in turn, up to the one
// that does. It looks no further than moves of its own. If the budget runs out,
// finished is false, and the line is the best so far or nil.
func ThreatWin(ctx context.Context, b board3d.Board, moves int, limits Limits) (line []board3d.Cell, finished bool) {
	e := newEngine(ctx, &b, limits)
	line = e.shortestThreatWin(moves)
	return line, !e.budget.spent
}

// threatSearch finds a win by threats within moves, as ThreatWin writes it but
// not always the shortest, or nil. The result is valid until the next call.
type threatSearch func(moves int) []board3d.Cell

func newThreatSearch(p *position, b *budget) threatSearch {
	if p.shape != board3d.Qubic() {
		return (&lineThreats{pos: p, budget: b}).find
	}
	fast := qubic.ThreatSearch{Enter: b.enter}
	return func(moves int) []board3d.Cell { return fast.Find(p.qubic(), moves) }
}

func (p *position) qubic() qubic.Position {
	return qubic.Position{Mover: qubic.Set(p.bits[p.mover]), Waiter: qubic.Set(p.bits[p.mover.other()])}
}

// shortestThreatWin looks for short wins first, as a deep search can lose
// itself among idle threats.
func (e *engine) shortestThreatWin(moves int) []board3d.Cell {
	moves = min(moves, e.pos.movesLeft(e.pos.mover))
	var best []board3d.Cell
	for reach := 2; best == nil; reach *= 2 {
		best = slices.Clone(e.threats(min(reach, moves)))
		if reach >= moves {
			break
		}
	}
	for len(best) > 1 {
		shorter := e.threats(len(best) / 2)
		if shorter == nil {
			break
		}
		best = slices.Clone(shorter)
	}
	return best
}

// failure is a number of moves within which a position has no win by threats.
type failure int16

// lineThreats is the threat search for any board.
type lineThreats struct {
	pos      *position
	budget   *budget
	failures table[failure]
	line     []board3d.Cell // the win found, last move first
	stack    []board3d.Cell
	cutShort bool // the limit on moves ended some branch
}

func (t *lineThreats) find(moves int) []board3d.Cell {
	t.line = t.line[:0]
	if win, count := t.pos.threats(t.pos.mover); count > 0 && moves >= 1 {
		return append(t.line, win)
	}
	if moves < 2 || !t.attack(moves) {
		return nil
	}
	slices.Reverse(t.line)
	return t.line
}

// attack expects that the side to move cannot win at once and that moves ≥ 2.
func (t *lineThreats) attack(moves int) bool {
	p := t.pos
	if p.open[p.mover][2].size == 0 || !t.budget.enter() {
		return false
	}
	// A counter-threat must be blocked, so the attack goes on only if the block is a threat too.
	if block, count := p.threats(p.mover.other()); count > 0 {
		return count == 1 && t.try(block, moves)
	}
	if fork := p.fork(p.mover); fork != board3d.NoCell {
		return t.try(fork, moves)
	}
	if known := int(t.failures.get(p.key())); moves == 2 || known >= moves {
		t.cutShort = t.cutShort || known < board3d.MaxCells
		return false
	}
	cutEarlier, start := t.cutShort, len(t.stack)
	t.cutShort = false
	t.stack = slices.AppendSeq(t.stack, p.gaps(p.mover, 2))
	won := slices.ContainsFunc(t.stack[start:], func(c board3d.Cell) bool { return t.try(c, moves) })
	t.stack = t.stack[:start]
	if !t.cutShort {
		moves = board3d.MaxCells
	}
	if !won && !t.budget.spent {
		t.failures.put(p.key(), failure(moves))
	}
	t.cutShort = t.cutShort || cutEarlier
	return won
}

// try reports whether c is a threat that leads to a win, and adds it to the line if so.
func (t *lineThreats) try(c board3d.Cell, moves int) (won bool) {
	p, attacker := t.pos, t.pos.mover
	p.play(c)
	defer p.undo()
	block, count := p.threats(attacker)
	if count == 0 {
		return false
	}
	if count == 1 && moves == 2 {
		t.cutShort = true
		return false
	}
	p.play(block)
	defer p.undo()
	if count == 2 {
		win, _ := p.threats(attacker)
		t.line = append(t.line, win)
	} else if !t.attack(moves - 1) {
		return false
	}
	t.line = append(t.line, block, c)
	return true
}
