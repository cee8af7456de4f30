package continuous

import (
	"math/bits"

	"tictactoe3d/board3d"
	"tictactoe3d/player/search/internal/dfpn"
	"tictactoe3d/player/search/internal/position"
	"tictactoe3d/player/search/internal/threats"
)

// Wins by fours are looked for only this far. The proof-number search finds longer
// ones a four at a time, and a threat that needs more is seldom worth its cost.
const (
	winReach    = 4
	threatReach = 3
)

// An attack's first proof number is effort over its worth: the sum, for each open
// line through it, of lineWorth by the marks that the line lacks.
const effort = 150

var lineWorth = [...]uint16{2: 3, 3: 4, 4: 1}

type cellSet [(board3d.MaxCells + 63) / 64]uint64

func (s *cellSet) add(c board3d.Cell) { s[c>>6] |= 1 << (c & 63) }

// addGaps adds the free cells of the open lines on which side lacks missing marks.
func (s *cellSet) addGaps(p *position.Position, side position.Side, missing int) {
	for c := range p.Gaps(side, missing) {
		s.add(c)
	}
}

type finding = dfpn.Finding[cellSet]

// game is the game in which the attacker must keep up a threat.
type game struct {
	pos      *position.Position
	fours    threats.Search
	attacker position.Side
	left     int // the attacker's moves; Unlimited is never counted down
}

func (g *game) Attacking() bool { return g.pos.Mover == g.attacker }

func (g *game) Key() (key uint64, plain uint32) { return g.pos.Key() ^ g.question(g.left), 0 }

// question keeps the answers for each attacker and limit apart in the table.
func (g *game) question(left int) uint64 {
	return uint64(2*left+int(g.attacker)) * 0x9e3779b97f4a7c15
}

// cost is what the next move takes off the limit.
func (g *game) cost() int {
	if g.Attacking() && g.left != Unlimited {
		return 1
	}
	return 0
}

func (g *game) Play(c board3d.Cell) {
	g.left -= g.cost()
	g.pos.Play(c)
}

func (g *game) Undo() {
	g.pos.Undo()
	g.left += g.cost()
}

func (g *game) Examine() finding {
	switch {
	case g.left < 1:
		return finding{Answer: dfpn.Failed}
	case g.Attacking():
		return g.attacks()
	}
	return g.defences()
}

// attacks lists the moves that may be threats. Leaving one out can only miss a win.
func (g *game) attacks() (f finding) {
	p := g.pos
	if line := g.fours(min(g.left, winReach)); line != nil {
		return finding{Answer: dfpn.Won, Length: (len(line) + 1) / 2}
	}
	switch block, count := p.Threats(g.attacker.Other()); {
	case count > 1 || g.left < 3:
		f.Answer = dfpn.Failed
	case count == 1:
		f.Moves.add(block)
	case p.Fork(g.attacker.Other()) != board3d.NoCell: // only a four or a block is in time
		f.Moves.addGaps(p, g.attacker, 2)
		f.Moves.addGaps(p, g.attacker.Other(), 2)
	default:
		f.Moves.addGaps(p, g.attacker, 2)
		f.Moves.addGaps(p, g.attacker, 3)
	}
	return f
}

// defences lists every reply that could upset the win by fours that follows a
// pass. Such a reply takes one of its cells, or makes a four for the defender, now
// or with the blocks that it forces. After any other, the same line still wins.
func (g *game) defences() (f finding) {
	p, defender := g.pos, g.pos.Mover
	switch block, count := p.Threats(g.attacker); {
	case p.CanWinNow(defender):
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
	p.Pass()
	defer p.Pass()
	line := g.fours(min(g.left, 2))
	if line == nil {
		line = g.fours(min(g.left, threatReach))
	}
	if line == nil {
		return finding{Answer: dfpn.Failed}
	}
	f.Length = (len(line) + 1) / 2
	for _, c := range line {
		f.Moves.add(c)
	}
	f.Moves.addGaps(p, defender, 2)
	forcing := line[:len(line)-3] // a four made by the last block comes too late
	for i := 0; i < len(forcing); i += 2 {
		p.Play(forcing[i])
		p.Play(forcing[i+1])
		f.Moves.addGaps(p, defender, 2)
	}
	for range forcing {
		p.Undo()
	}
	return f
}

// Children expects an attack to be the easier to prove, the more open lines it adds to.
func (g *game) Children(moves cellSet, list []dfpn.Child) []dfpn.Child {
	p, question := g.pos, g.question(g.left-g.cost())
	choosing := g.Attacking() && !p.CanWinNow(g.attacker.Other())
	var worth [board3d.MaxCells]uint16
	if choosing {
		for missing := 2; missing <= min(len(lineWorth)-1, p.Shape.Win()); missing++ {
			for c := range p.Gaps(g.attacker, missing) {
				worth[c] += lineWorth[missing]
			}
		}
	}
	for i, word := range moves {
		for ; word != 0; word &= word - 1 {
			c := board3d.Cell(i<<6 + bits.TrailingZeros64(word))
			child := dfpn.Child{Move: c, Key: p.KeyAfter(c) ^ question, Proof: 1, Disproof: 1}
			if choosing {
				child.Proof += dfpn.Number(effort / (worth[c] + 1))
			}
			list = append(list, child)
		}
	}
	return list
}
