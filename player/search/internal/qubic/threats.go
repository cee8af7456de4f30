package qubic

import (
	"slices"

	"tictactoe3d/board3d"
)

// Unlimited is more moves than one side can make in a game.
const Unlimited = 33

// The transposition table starts small, as most searches are, and grows once it is full.
const (
	fewFailures  = 1 << 8
	manyFailures = 1 << 15
)

// failure records that a position has no win by threats within moves.
type failure struct {
	position Position
	moves    int
}

// ThreatSearch finds wins in which every move of the attacker threatens to
// complete a line. It is complete, and what it remembers changes only its
// speed, never its answers. The zero value is ready to use, on one goroutine.
type ThreatSearch struct {
	// Enter, if set, is called for each position; false abandons the search.
	Enter func() bool

	failures  []failure
	stored    int
	line      []board3d.Cell // the win found, last move first
	cutShort  bool           // the limit on moves ended some branch
	abandoned bool
}

// Find returns a win for the side to move in at most moves of its own: both
// sides' cells in turn, up to the one that completes a line. It returns nil if
// there is none. The result is valid until the next call.
func (t *ThreatSearch) Find(p Position, moves int) []board3d.Cell {
	if t.failures == nil {
		t.failures = make([]failure, fewFailures)
	}
	attacker, defender := sideOf(p.Mover), sideOf(p.Opponent)
	t.line, t.abandoned = t.line[:0], false
	if wins := attacker.threats(&defender); wins != 0 && moves >= 1 {
		return append(t.line, wins.first())
	}
	if moves < 2 || !t.attack(&attacker, &defender, min(moves, Unlimited)) {
		return nil
	}
	slices.Reverse(t.line)
	return t.line
}

// attack expects that the attacker cannot win at once and that moves ≥ 2.
func (t *ThreatSearch) attack(attacker, defender *side, moves int) bool {
	if t.abandoned || (t.Enter != nil && !t.Enter()) {
		t.abandoned = true
		return false
	}
	allowed := ^attacker.cells
	if counter := defender.threats(attacker); counter != 0 {
		if counter&(counter-1) != 0 {
			return false
		}
		allowed = counter // the attack goes on only if the block is a threat too
	}
	pairs := attacker.two.without(defender.one)
	forcing, forks := pairs.cover()
	if forks &= allowed; forks != 0 {
		fork := forks.first()
		ends := partners(attacker, pairs, fork)
		t.line = append(t.line, ends.first(), (ends & (ends - 1)).first(), fork)
		return true
	}
	if forcing &= allowed; forcing == 0 {
		return false
	}
	if moves == 2 {
		t.cutShort = true
		return false
	}
	return t.tryThreats(attacker, defender, forcing, moves)
}

func (t *ThreatSearch) tryThreats(attacker, defender *side, forcing Set, moves int) bool {
	p := Position{attacker.cells, defender.cells}
	if slot := t.slot(p); slot.position == p && slot.moves >= moves {
		t.cutShort = t.cutShort || slot.moves < Unlimited
		return false
	}
	cutEarlier := t.cutShort
	t.cutShort = false
	pairs := attacker.two.without(defender.one)
	var nextAttacker, nextDefender side // declared here, they stay on the stack
	for ; forcing != 0; forcing &= forcing - 1 {
		threat := forcing.first()
		block := partners(attacker, pairs, threat).first()
		nextAttacker, nextDefender = *attacker, *defender
		nextAttacker.add(threat)
		nextDefender.add(block)
		if t.attack(&nextAttacker, &nextDefender, moves-1) {
			t.line = append(t.line, block, threat)
			return true
		}
	}
	if !t.cutShort {
		moves = Unlimited
	}
	if !t.abandoned {
		t.remember(failure{p, moves})
	}
	t.cutShort = t.cutShort || cutEarlier
	return false
}

func (t *ThreatSearch) slot(p Position) *failure {
	hash := (uint64(p.Mover)*0x9E3779B97F4A7C15 + uint64(p.Opponent)*0xC2B2AE3D27D4EB4F) >> 49
	return &t.failures[hash&uint64(len(t.failures)-1)]
}

func (t *ThreatSearch) remember(f failure) {
	if t.stored++; t.stored == 2*fewFailures {
		t.failures = make([]failure, manyFailures)
	}
	*t.slot(f.position) = f
}

// partners returns the cells that the attacker threatens by playing on c.
func partners(attacker *side, pairs lineSet, c board3d.Cell) Set {
	cells, _ := pairs.and(linesThrough[c&63]).cover()
	return cells &^ attacker.cells &^ only(c&63)
}

// stillWins reports whether the attacker's moves of line, a win found in a
// similar position, also win here.
func stillWins(attacker, defender side, line []board3d.Cell) bool {
	for i := 0; i < len(line); i += 2 {
		c := line[i]
		if (attacker.cells|defender.cells)&only(c) != 0 || defender.threats(&attacker)&^only(c) != 0 {
			return false
		}
		attacker.add(c)
		threats := attacker.threats(&defender)
		if threats.size() != 1 {
			return threats != 0
		}
		defender.add(threats.first())
	}
	return false
}
