package gravity

import (
	"math/rand/v2"

	"tictactoe3d/board3d"
)

// The features are what the network is told of a position. They name the sides by who began, 0 for
// the first player and 1 for the second, since that decides who runs out of moves.
const (
	moverFeature     = 0                          // plus the side to move
	zugzwangFeature  = moverFeature + 2           // plus the side that wins if no new threat is made
	legalFeature     = zugzwangFeature + 2        // plus a place that can be played
	firstThreat      = legalFeature + mostPlaces  // see threatFeature
	firstLineFeature = firstThreat + 2*mostPlaces // see lineFeature
)

// threatFeature says that a side would complete a line on an empty place.
func threatFeature(place, side int) int { return firstThreat + 2*place + side }

// lineFeature says that a side has that many marks on a line, and the other has none.
func (g *geometry) lineFeature(line, side, marks int) int {
	return firstLineFeature + (2*line+side)*(g.win-1) + marks - 1
}

// FeatureCount returns the number of features that a shape's positions may have.
func FeatureCount(shape *board3d.Shape) int {
	return geometryOf(shape).lineFeature(len(shape.Lines()), 0, 1)
}

// moverOf returns the side to move.
func moverOf(p position) int { return p.marks().size() % 2 }

// lastingFeatures yields the features that a search keeps move by move: the lines and the legal places.
func (g *geometry) lastingFeatures(p position, yield func(feature int)) {
	mover := moverOf(p)
	for i, line := range g.lines {
		own, enemy := (line & p.own).size(), (line & p.enemy).size()
		switch {
		case own > 0 && enemy == 0:
			yield(g.lineFeature(i, mover, own))
		case enemy > 0 && own == 0:
			yield(g.lineFeature(i, 1-mover, enemy))
		}
	}
	for legal := g.legal(p); legal != 0; legal = legal.rest() {
		yield(legalFeature + legal.first())
	}
}

// appendFreshFeatures appends the few features that are worked out for each evaluation.
func (g *geometry) appendFreshFeatures(features []int, p position) []int {
	mover := moverOf(p)
	features = append(features, moverFeature+mover)
	own, enemy := p.threats&^p.marks(), p.enemyThreats&^p.marks()
	if own|enemy == 0 {
		return features
	}
	for rest := own; rest != 0; rest = rest.rest() {
		features = append(features, threatFeature(rest.first(), mover))
	}
	for rest := enemy; rest != 0; rest = rest.rest() {
		features = append(features, threatFeature(rest.first(), 1-mover))
	}
	switch g.waiting(p).winner() {
	case 1:
		features = append(features, zugzwangFeature+mover)
	case -1:
		features = append(features, zugzwangFeature+1-mover)
	}
	return features
}

// output returns which set of output weights serves a position.
func (g *geometry) output(p position) int {
	stage := p.marks().size() * Stages / (g.places + 1)
	return 2*stage + moverOf(p)
}

// Sample is a position in the small form that training keeps millions of.
type Sample struct {
	geometry *geometry
	position position
}

// NewSample reports false if the network would not be asked about b, because a move wins at once or is forced.
func NewSample(b *board3d.Board) (s Sample, quiet bool) {
	g := geometryOf(b.Shape())
	p := g.positionOf(b)
	return Sample{g, p}, g.legal(p)&p.threats == 0 && g.safeMoves(p).size() > 1
}

// Output returns which set of output weights serves the sample.
func (s Sample) Output() int { return s.geometry.output(s.position) }

// AppendFeatures appends the features of one of the sample's images, which is chosen at random.
func (s Sample) AppendFeatures(features []int, random *rand.Rand) []int {
	g, p := s.geometry, s.position
	if i := random.IntN(len(g.mirrors) + 1); i < len(g.mirrors) {
		p = position{g.mirror(i, p.own), g.mirror(i, p.enemy), g.mirror(i, p.threats), g.mirror(i, p.enemyThreats)}
	}
	g.lastingFeatures(p, func(feature int) { features = append(features, feature) })
	return g.appendFreshFeatures(features, p)
}

// waiting counts the lowest threat of each column, with index 0 for the mover's. The cells from the one
// beneath a threat to the top are held back, and their number makes the threat odd or even.
// On Drop four the odd ones are those on the third level.
type waiting struct {
	odd, even [2]int
	shared    int // both sides' threats on one cell, which neither can give up
	spare     int // the moves that can be made before any of these is touched
}

func (g *geometry) waiting(p position) waiting {
	w := waiting{spare: g.free(p)}
	for threats := (p.threats | p.enemyThreats) &^ p.marks(); threats != 0; {
		lowest, column := only(threats.first()), g.column[threats.first()&63]
		threats &^= column
		held := (column &^ (lowest - 1)).size() + 1
		w.spare -= held
		count := &w.even
		if held%2 == 1 {
			count = &w.odd
		}
		switch {
		case p.threats&p.enemyThreats&lowest != 0:
			w.shared++
		case p.threats&lowest != 0:
			count[0]++
		default:
			count[1]++
		}
	}
	return w
}

// winner returns 1 if the mover wins when the board is filled with no new threat,
// -1 if the enemy does, and 0 for a draw. Whoever runs out of spare moves must play
// beneath a threat. Giving up an odd one of its own passes that duty to the other side.
func (w waiting) winner() int {
	stuck := w.spare & 1
	for ; w.odd[stuck] > 0; stuck ^= 1 {
		w.odd[stuck]--
	}
	if w.odd[stuck^1]+w.even[stuck^1]+w.shared == 0 {
		return 0
	}
	return 2*stuck - 1
}
