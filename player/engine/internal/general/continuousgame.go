package general

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/dfpn"
	"tictactoe3d/player/engine/internal/search"
)

const (
	// winReach is how far a win by fours is looked for. The proof-number search finds longer ones a four at a time.
	winReach = 4
	// A move counts as a threat if the win by fours that it threatens is no longer than one of these.
	// Most proofs need only near threats, and are much cheaper without the far ones.
	nearThreat, farThreat = 3, 7
)

// An attack's first proof number is effort over the square of its worth, which is the sum,
// for each open line through it, of lineWorth by the marks that the line lacks.
const effort = 1350

// unseenEffort is added for the other attacks, where one has been seen to win.
const unseenEffort = 1000

var lineWorth = [...]uint16{2: 3, 3: 4, 4: 1}

type finding = dfpn.Finding[cellSet]

// continuousGame is the game in which the attacker must keep up a threat.
type continuousGame struct {
	pos      *Searcher
	attacker Side
	reach    int // nearThreat or farThreat
	left     int // the attacker's moves; unlimited is never counted down
	// estimates, if not nil, gives what an alpha-beta search has seen. Where that is a win, the attacker may
	// follow it even with a quiet move. Every reply to such a move is searched, so a wrong estimate only wastes time.
	estimates func(key uint64) search.Estimate
}

func (g *continuousGame) Attacking() bool { return g.pos.Mover == g.attacker }

func (g *continuousGame) Key() (key, plain uint64) {
	key = g.pos.Key() ^ g.question(g.left)
	return key, key
}

// question keeps the answers for each attacker, reach and limit apart in the table, and those with estimates.
func (g *continuousGame) question(left int) uint64 {
	question := search.Mix(uint64(left<<8 | g.reach<<1 | int(g.attacker)))
	if g.estimates != nil {
		return ^question
	}
	return question
}

// seenWin returns the move by which the mover has been seen to win, or NoCell.
func (g *continuousGame) seenWin() board3d.Cell {
	if g.estimates == nil {
		return board3d.NoCell
	}
	e := g.estimates(g.pos.Key())
	c := board3d.Cell(e.Best())
	if !e.SeenToWin() || c < 0 || int(c) >= g.pos.Shape.Cells() || !g.pos.isLegal(c) {
		return board3d.NoCell
	}
	return c
}

func (g *continuousGame) seenLoss() bool {
	return g.estimates != nil && g.estimates(g.pos.Key()).SeenToLose()
}

// cost is what the next move takes off the limit.
func (g *continuousGame) cost() int {
	if g.Attacking() && g.left != unlimited {
		return 1
	}
	return 0
}

func (g *continuousGame) Play(c board3d.Cell) {
	g.left -= g.cost()
	g.pos.Play(c)
}

func (g *continuousGame) Undo() {
	g.pos.Undo()
	g.left += g.cost()
}

func (g *continuousGame) Examine() finding {
	switch {
	case g.left < 1:
		return finding{Answer: dfpn.Failed}
	case g.Attacking():
		return g.attacks()
	}
	return g.defences()
}

// attacks lists the moves that may be threats. Leaving one out can only miss a win.
func (g *continuousGame) attacks() (f finding) {
	p := g.pos
	if line := p.ThreatWin(min(g.left, winReach)); line != nil {
		return finding{Answer: dfpn.Won, Length: (len(line) + 1) / 2}
	}
	switch block, count := p.Threats(g.attacker.Other()); {
	case count > 1 || g.left < 3:
		f.Answer = dfpn.Failed
	case count == 1:
		f.Moves.add(block)
	case p.Fork(g.attacker.Other()) != board3d.NoCell: // only a four or a block is in time
		f.Moves.add(p.gaps(g.attacker, 2)...)
		f.Moves.add(p.gaps(g.attacker.Other(), 2)...)
	default:
		f.Moves.add(p.gaps(g.attacker, 2)...)
		f.Moves.add(p.gaps(g.attacker, 3)...)
		if seen := g.seenWin(); seen != board3d.NoCell {
			f.Moves.add(seen)
		}
	}
	return f
}

// defences lists every reply that could upset the win by fours that follows a
// pass. Such a reply takes one of its cells, or makes a four for the defender, now
// or with the blocks that it forces. After any other, the same line still wins.
func (g *continuousGame) defences() (f finding) {
	p, defender := g.pos, g.pos.Mover
	switch block, count := p.Threats(g.attacker); {
	case p.hasThreat(defender):
		return finding{Answer: dfpn.Failed}
	case count > 1:
		return finding{Answer: dfpn.Won, Length: 1}
	case count == 1:
		f.Length = 1
		f.Moves.add(block)
		return f
	case p.Fork(defender) != board3d.NoCell:
		return finding{Answer: dfpn.Failed}
	}
	seenLoss := g.seenLoss()
	p.pass()
	defer p.pass()
	line := p.ThreatWin(min(g.left, 2))
	if line == nil {
		line = p.ThreatWin(min(g.left, g.reach))
	}
	if line == nil && seenLoss && p.Free > 0 {
		return finding{Moves: p.freeCells}
	}
	if line == nil {
		return finding{Answer: dfpn.Failed}
	}
	f.Length = (len(line) + 1) / 2
	f.Moves.add(line...)
	f.Moves.add(p.gaps(defender, 2)...)
	forcing := line[:len(line)-3] // a four made by the last block comes too late
	for i := 0; i < len(forcing); i += 2 {
		p.Play(forcing[i])
		p.Play(forcing[i+1])
		f.Moves.add(p.gaps(defender, 2)...)
	}
	for range forcing {
		p.Undo()
	}
	return f
}

// Children expects an attack to be the easier to prove, the more open lines it adds to, and easiest
// if it has been seen to win.
func (g *continuousGame) Children(moves cellSet, list []dfpn.Child) []dfpn.Child {
	p, question := g.pos, g.question(g.left-g.cost())
	choosing := g.Attacking() && !p.hasThreat(g.attacker.Other())
	var worth [board3d.MaxCells]uint16
	seen := board3d.NoCell
	if choosing {
		seen = g.seenWin()
		for missing := 2; missing <= min(len(lineWorth)-1, p.Shape.Win()); missing++ {
			for _, c := range p.gaps(g.attacker, missing) {
				worth[c] += lineWorth[missing]
			}
		}
	}
	for c := range moves.all() {
		proof := dfpn.Number(1)
		if choosing && c != seen {
			proof += dfpn.Number(effort / ((int(worth[c]) + 1) * (int(worth[c]) + 1)))
			if seen != board3d.NoCell {
				proof += unseenEffort
			}
		}
		list = append(list, dfpn.NewChild(c, p.KeyAfter(c)^question, proof, 1))
	}
	return list
}
