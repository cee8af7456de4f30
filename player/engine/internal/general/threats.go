package general

import (
	"slices"

	"tictactoe3d/board3d"
)

// threatSearch finds, depth first, wins in which every move forces the reply.
type threatSearch struct {
	*Searcher
	line     []board3d.Cell // the win found, last move first
	threats  []board3d.Cell // the threats of the positions being searched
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
	if win, count := t.Threats(t.Mover); count > 0 {
		t.line = append(t.line, win)
		return true
	}
	if moves < 2 {
		t.cutShort = true
		return false
	}
	if (t.Open(t.Mover)[2] == 0 && !t.rules.Gravity) || !t.Enter() {
		return false
	}
	// A counter-threat must be blocked, so the attack goes on only if the block is a threat too.
	if block, count := t.Threats(t.Mover.Other()); count > 0 {
		return count == 1 && t.try(block, moves)
	}
	if !t.rules.Gravity {
		if fork := t.Fork(t.Mover); fork != board3d.NoCell {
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
	key, began := t.Key(), t.Nodes
	if known := t.NoThreatWinWithin(key); known >= moves {
		t.cutShort = t.cutShort || known < unlimited
		return false
	}
	cutEarlier, start := t.cutShort, len(t.threats)
	t.cutShort = false
	t.pushThreats()
	won := slices.ContainsFunc(t.threats[start:], func(c board3d.Cell) bool { return t.try(c, moves) })
	t.threats = t.threats[:start]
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
	if !t.rules.Gravity {
		t.threats = t.AppendGaps(t.threats, t.Mover, 2)
		return
	}
	for c := range t.freeCells.all() {
		if t.isLegal(c) {
			t.threats = append(t.threats, c)
		}
	}
}

// try reports whether c is a threat that leads to a win, and adds it to the line if so.
func (t *threatSearch) try(c board3d.Cell, moves int) bool {
	attacker := t.Mover
	t.Play(c)
	defer t.Undo()
	block, count := t.Threats(attacker)
	if count == 0 || t.hasThreat(t.Mover) {
		return false
	}
	t.Play(block)
	defer t.Undo()
	if !t.attack(moves - 1) {
		return false
	}
	t.line = append(t.line, block, c)
	return true
}
