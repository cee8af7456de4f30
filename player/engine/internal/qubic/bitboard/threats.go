package bitboard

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

	frames    [Unlimited + 1]frame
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
	attacker, defender := SideOf(p.Mover), SideOf(p.Opponent)
	t.line, t.abandoned = t.line[:0], false
	if wins := attacker.Threats(&defender); wins != 0 && moves >= 1 {
		return append(t.line, wins.First())
	}
	t.frames[0] = frame{
		Position: p, counter: defender.Threats(&attacker), begun: attacker.One.Or(defender.One),
		singles: attacker.One.Without(defender.One), pairs: attacker.Two.Without(defender.One),
		enemySingles: defender.One.Without(attacker.One), enemyPairs: defender.Two.Without(attacker.One),
	}
	if moves < 2 || !t.attack(0, min(moves, Unlimited)) {
		return nil
	}
	slices.Reverse(t.line)
	return t.line
}

// frame is a position in the search, with the attacker to move.
type frame struct {
	Position
	counter Set // where the defender would complete a line
	// Singles and pairs are the lines that hold at least so many of one side's marks, and none of the other's.
	begun, singles, pairs, enemySingles, enemyPairs Lines
}

// attack expects that the attacker cannot win at once and that moves ≥ 2.
func (t *ThreatSearch) attack(depth, moves int) bool {
	if t.abandoned || (t.Enter != nil && !t.Enter()) {
		t.abandoned = true
		return false
	}
	f := &t.frames[depth]
	allowed := ^f.Mover
	if f.counter != 0 {
		if f.counter&(f.counter-1) != 0 {
			return false
		}
		allowed = f.counter // the attack goes on only if the block is a threat too
	}
	forcing, forks := f.pairs.Cover()
	if forks &= allowed; forks != 0 {
		fork := forks.First()
		ends := f.partners(fork)
		t.line = append(t.line, ends.First(), (ends & (ends - 1)).First(), fork)
		return true
	}
	if forcing &= allowed; forcing == 0 {
		return false
	}
	if moves == 2 {
		t.cutShort = true
		return false
	}
	return t.tryThreats(depth, forcing, moves)
}

func (t *ThreatSearch) tryThreats(depth int, forcing Set, moves int) bool {
	f, next := &t.frames[depth], &t.frames[depth+1]
	if slot := t.slot(f.Position); slot.position == f.Position && slot.moves >= moves {
		t.cutShort = t.cutShort || slot.moves < Unlimited
		return false
	}
	cutEarlier := t.cutShort
	t.cutShort = false
	for ; forcing != 0; forcing &= forcing - 1 {
		threat := forcing.First()
		own := LinesThrough(threat)
		block := (f.pairs.And(own).first() &^ f.Mover &^ Only(threat&63)).First()
		enemy := LinesThrough(block)
		counter, _ := f.enemyPairs.And(enemy).Without(own).Cover()
		next.Mover, next.Opponent = f.Mover|Only(threat&63), f.Opponent|Only(block&63)
		next.counter, next.begun = counter&^next.Opponent, f.begun.Or(own).Or(enemy)
		next.pairs = f.pairs.Or(f.singles.And(own)).Without(enemy)
		next.singles = f.singles.Or(own.Without(f.begun)).Without(enemy)
		next.enemyPairs = f.enemyPairs.Or(f.enemySingles.And(enemy)).Without(own)
		next.enemySingles = f.enemySingles.Or(enemy.Without(f.begun)).Without(own)
		if t.attack(depth+1, moves-1) {
			t.line = append(t.line, block, threat)
			return true
		}
	}
	if !t.cutShort {
		moves = Unlimited
	}
	if !t.abandoned {
		t.remember(failure{f.Position, moves})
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
func (f *frame) partners(c board3d.Cell) Set {
	cells, _ := f.pairs.And(LinesThrough(c)).Cover()
	return cells &^ f.Mover &^ Only(c&63)
}

// StillWins reports whether the attacker's moves of line, a win found in a
// similar position, also win here.
func StillWins(attacker, defender Side, line []board3d.Cell) bool {
	for i := 0; i < len(line); i += 2 {
		c := line[i]
		if (attacker.Marks|defender.Marks)&Only(c) != 0 || defender.Threats(&attacker)&^Only(c) != 0 {
			return false
		}
		attacker.Add(c)
		threats := attacker.Threats(&defender)
		if threats.Size() != 1 {
			return threats != 0
		}
		defender.Add(threats.First())
	}
	return false
}
