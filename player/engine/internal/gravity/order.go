package gravity

// promise ranks the move that leads from p to next by how short a proof it is likely to have.
// The weights were tuned for the fewest positions, on 7×6 and Drop four.
func (g *geometry) promise(p, next position, last set, enemyHopes int) int64 {
	// When the board is filled in turn, the first player gets the odd places and the second the even ones.
	ownParity := g.evenFromTop
	if g.free(p)%2 == 0 {
		ownParity = ^ownParity
	}
	played := next.marks() ^ p.marks()
	rank := g.threatsWorth(next, ownParity) + g.linesWorth(p, played, ownParity) - 8*enemyHopes
	if played&ownParity != 0 {
		rank += 6
	}
	if played == g.above(last) { // following up leads to few different positions
		rank += 10
	}
	switch uncovered := g.above(played); {
	case uncovered == 0: // so does filling a column
		rank += 6
	case p.threats&uncovered != 0: // it throws a threat away
		rank -= 72
	}
	return int64(rank)
}

// threatsWorth rates the threats of the side that has just moved.
func (g *geometry) threatsWorth(next position, ownParity set) int {
	waiting, legal := next.enemyThreats&^next.marks(), g.legal(next)
	worth := 32*waiting.size() + 32*(waiting&ownParity).size()
	worth += 24 * (waiting & g.above(legal)).size() // each bars the enemy from a column
	if waiting&legal != 0 {                         // the reply is forced
		worth += 24
	}
	if waiting&g.above(waiting) != 0 { // blocking the lower uncovers the upper
		worth += 32
	}
	return worth
}

// linesWorth rates the open lines through a move, less the enemy's that it uncovers.
func (g *geometry) linesWorth(p position, played, ownParity set) (worth int) {
	for _, line := range g.through[played.first()&63] {
		worth++
		marks := (line & p.marks()).size()
		if line&p.own == 0 || line&p.enemy == 0 {
			worth += 2 + marks
		}
		if line&p.enemy == 0 && marks == 1 {
			worth += 2
			if line&^(p.own|played|ownParity) == 0 {
				worth += 8
			}
		}
	}
	if uncovered := g.above(played); uncovered != 0 {
		for _, line := range g.through[uncovered.first()&63] {
			if line&(p.own|played) == 0 && (line&p.enemy).rest() != 0 {
				worth -= 8
			}
		}
	}
	return worth
}
