package general

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// threatSearch finds, depth first, wins in which every move forces the reply.
type threatSearch struct {
	*search.Thread
	pos      *Position
	line     []board3d.Cell // the win found, last move first
	stack    []board3d.Cell // the threats of the positions being searched
	cutShort bool           // the limit on moves ended some branch
}

func (t *threatSearch) find(moves int) []board3d.Cell {
	t.line = t.line[:0]
	if moves < 1 || !t.attack(moves) {
		return nil
	}
	slices.Reverse(t.line)
	return t.line
}

// attack reports whether the mover wins within moves, and adds the win to the line if so.
func (t *threatSearch) attack(moves int) bool {
	p := t.pos
	if win, count := p.Threats(p.Mover); count > 0 {
		t.line = append(t.line, win)
		return true
	}
	if moves < 2 {
		t.cutShort = true
		return false
	}
	if (p.open[p.Mover][2].size == 0 && !p.rules.Gravity) || !t.Enter() {
		return false
	}
	// A counter-threat must be blocked, so the attack goes on only if the block is a threat too.
	if block, count := p.Threats(p.Mover.Other()); count > 0 {
		return count == 1 && t.try(block, moves)
	}
	if !p.rules.Gravity {
		if fork := p.fork(p.Mover); fork != board3d.NoCell {
			return t.try(fork, moves)
		}
		if moves == 2 {
			t.cutShort = true
			return false
		}
	}
	return t.tryThreats(moves)
}

func (t *threatSearch) tryThreats(moves int) bool {
	key, began := t.pos.key(), t.Nodes
	if known := t.NoThreatWinWithin(key); known >= moves {
		t.cutShort = t.cutShort || known < unlimited
		return false
	}
	cutEarlier, start := t.cutShort, len(t.stack)
	t.cutShort = false
	t.pushThreats()
	won := slices.ContainsFunc(t.stack[start:], func(c board3d.Cell) bool { return t.try(c, moves) })
	t.stack = t.stack[:start]
	if !t.cutShort {
		moves = unlimited
	}
	if !won {
		t.RememberNoThreatWin(key, moves, began)
	}
	t.cutShort = t.cutShort || cutEarlier
	return won
}

// pushThreats lists the moves that may threaten. Under gravity any move may, by what it uncovers.
func (t *threatSearch) pushThreats() {
	p := t.pos
	if !p.rules.Gravity {
		t.stack = slices.AppendSeq(t.stack, p.gaps(p.Mover, 2))
		return
	}
	for c := range board3d.Cell(len(p.owner)) {
		if p.isLegal(c) {
			t.stack = append(t.stack, c)
		}
	}
}

// try reports whether c is a threat that leads to a win, and adds it to the line if so.
func (t *threatSearch) try(c board3d.Cell, moves int) bool {
	p, attacker := t.pos, t.pos.Mover
	p.Play(c)
	defer p.Undo()
	block, count := p.Threats(attacker)
	if count == 0 || p.hasThreat(p.Mover) {
		return false
	}
	p.Play(block)
	defer p.Undo()
	if !t.attack(moves - 1) {
		return false
	}
	t.line = append(t.line, block, c)
	return true
}
