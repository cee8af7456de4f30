package gravity

import "tictactoe3d/player/engine/internal/search"

// Late in a game both sides run out of harmless moves. The side that is not to move can then follow up: it
// always plays on top of the mover's last mark, and so gets every second place of each column. If that leaves
// the mover no line, the mover cannot win.
// These are the rules that Allis calls claimeven, baseinverse and lowinverse.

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
	legal := empty & g.legal(p)
	r := replies{claimed: empty & upper &^ legal, legalUpper: legal & upper, legalLower: legal &^ upper}
	// A claimed threat is never given up, as the places above it may have been left out.
	r.spare = g.below(r.claimed &^ p.enemyThreats)
	hopes := 0
	// Stopping a line may cost claims, which opens new lines to the mover. Those must be stopped in turn.
	for checked := set(0); hopes == 0; {
		// The game ends at a claimed threat, so the mover gets nothing above one.
		movers := p.own | empty&^r.claimed&^g.upFrom(g.above(r.claimed&p.enemyThreats))
		if movers == checked {
			break
		}
		for i := range g.directions {
			d := &g.directions[i]
			for starts := d.linesIn(movers); starts != 0; starts = starts.rest() {
				if line := d.line << (starts.first() & 63); line&^checked != 0 {
					hopes += g.stop(&r, line)
				}
			}
		}
		checked = movers
	}
	o.hopes = min(o.hopes, hopes)
	if hopes == 0 {
		o.High = min(o.High, 0)
		if g.hasLine(p.enemy | r.claimed) {
			o.High = min(o.High, -1)
		}
	}
}

// replies is how the enemy follows up.
type replies struct {
	// The enemy gets each upper place that is not legal yet, by playing on top of the mover.
	claimed set
	spare   set // the places beneath the claims that it may give up
	// These legal places are in no pair yet. The upper ones are even in number, so
	// the enemy can pair them as it likes, and answer either of a pair with the other.
	legalUpper, legalLower set
}

// stop pairs two places of a line, so that the enemy gets one of them. It returns the hopes left: 0, or 1 if it cannot.
func (g *geometry) stop(r *replies, line set) (hopes int) {
	if pair := firstTwo(line & r.legalUpper); pair != 0 {
		r.legalUpper &^= pair
		return 0
	}
	// Once both of these are played, the two places above are legal, and become a pair themselves.
	if pair := firstTwo(line & r.legalLower & r.spare); pair != 0 {
		r.legalLower &^= pair
		r.claimed &^= g.above(pair)
		return 0
	}
	// The mover must play beneath one of these first, and the enemy then takes it.
	if pair := firstTwo(line & g.above(r.legalUpper) & r.spare); pair != 0 {
		r.legalUpper &^= g.below(pair)
		r.claimed &^= g.above(pair)
		return 0
	}
	return 1
}

// firstTwo returns the two lowest places of a set, or none if it has fewer.
func firstTwo(s set) set {
	if s.rest() == 0 {
		return 0
	}
	return s &^ s.rest().rest()
}
