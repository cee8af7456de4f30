package gravity

import "tictactoe3d/player/engine/internal/search"

// Late in a game both sides run out of harmless moves. The side that is not to move can then follow up: it
// always plays on top of the mover's last mark, and so gets every second place of each column. If that leaves
// the mover no line, the mover cannot win. These are the rules that Allis calls claimeven and baseinverse.

// outlook is what is known without a search of a position in which the mover cannot win at once.
type outlook struct {
	search.Range
	// hopes counts the mover's lines that following up would not stop. With few, a proof is probably near.
	hopes int
}

const manyHopes = 12

func (g *geometry) outlookOf(p position) outlook {
	free := g.free(p)
	switch {
	case free == 0:
		return outlook{}
	case g.safeMoves(p) == 0:
		return outlook{Range: search.Exactly(search.LossIn(1, free))}
	}
	o := outlook{search.Range{Low: min(0, 3-free), High: max(0, free-2)}, manyHopes}
	if free%2 == 0 {
		g.followUp(&o, p, g.all, g.evenFromTop)
	}
	// Following up needs an even number of places. The enemy can leave out those above a threat
	// of its own, as the game would end there, and an odd threat has an odd number above it.
	for odd := p.enemyThreats &^ (g.evenFromTop | p.marks() | g.legal(p)); odd != 0; odd = odd.rest() {
		reach, upper := g.stopAt(odd.first(), g.all, g.evenFromTop)
		if free%2 == 1 {
			g.followUp(&o, p, reach, upper)
			continue
		}
		for second := odd &^ g.column[odd.first()&63]; second != 0; second = second.rest() {
			reach, upper := g.stopAt(second.first(), reach, upper)
			g.followUp(&o, p, reach, upper)
		}
	}
	return o
}

// stopAt makes an odd threat the top of its column.
func (g *geometry) stopAt(threat int, reach, upper set) (newReach, newUpper set) {
	column := g.column[threat&63]
	upToThreat := 2*only(threat) - 1
	return reach &^ (column &^ upToThreat), upper ^ column
}

// followUp narrows an outlook by one way of following up. Only the places in reach get played, and an even
// number of those must be empty. Upper holds the highest of them in each column, and every second one below.
func (g *geometry) followUp(o *outlook, p position, reach, upper set) {
	empty := reach &^ p.marks()
	// The enemy gets each upper place that is not legal yet. The legal ones are even in number,
	// so it can pair them as it likes, and answer either of a pair with the other.
	claimed, unpaired := empty&upper&^g.legal(p), empty&upper&g.legal(p)
	// The game ends at a claimed threat, so the mover gets nothing above one.
	movers := p.own | empty&^claimed&^g.upFrom(g.above(claimed&p.enemyThreats))
	hopes := 0
	for i := range g.directions {
		d := &g.directions[i]
		for starts := d.linesIn(movers); starts != 0; starts = starts.rest() {
			if pair := d.line << (starts.first() & 63) & unpaired; pair.rest() != 0 {
				unpaired &^= only(pair.first()) | only(pair.rest().first())
			} else {
				hopes++
			}
		}
	}
	o.hopes = min(o.hopes, hopes)
	if hopes == 0 {
		o.High = min(o.High, 0)
		if g.hasLine(p.enemy | claimed) {
			o.High = min(o.High, -1)
		}
	}
}
