package gravity

import (
	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/search"
)

// sums holds a number for each hidden unit, four to a word, so that one addition serves four units.
// A negative number borrows from the next, which adding zeroed puts right.
type sums [Units / 4]uint64

// zero stands for 0 in a sum, so that no sum is negative.
const zero = 1 << 15

var zeroed = func() (s sums) {
	for i := range s {
		s[i] = zero * 0x0001_0001_0001_0001
	}
	return s
}()

func pack(w *Weights) (s sums) {
	for unit, weight := range w {
		s[unit/4] += uint64(weight) << (16 * (unit % 4))
	}
	return s
}

// add is written out, as the compiler unrolls no loops and most of a search is spent here.
func (s *sums) add(t *sums) {
	s[0] += t[0]
	s[1] += t[1]
	s[2] += t[2]
	s[3] += t[3]
	s[4] += t[4]
	s[5] += t[5]
	s[6] += t[6]
	s[7] += t[7]
}

func (s sums) minus(t *sums) sums {
	for i := range s {
		s[i] -= t[i]
	}
	return s
}

// Evaluation is a network, with the change that each move makes to its sums worked out in advance.
type Evaluation struct {
	*geometry
	inputs  []sums
	outputs [2 * Stages]Weights
	onPlace [mostPlaces]sums // the change in the legal places
	onLines [mostPlaces][]lineChange
}

// lineChange is the change that one more mark makes to a line. It is indexed by the side that
// plays, and then by win − 1 plus that side's marks there, or less the enemy's.
type lineChange struct {
	line    set
	changes [2][]sums
}

// NewEvaluation tabulates a network for its shape.
func NewEvaluation(shape *board3d.Shape, n *Network) *Evaluation {
	e := &Evaluation{geometry: geometryOf(shape), outputs: n.Outputs}
	for i := range n.Inputs {
		e.inputs = append(e.inputs, pack(&n.Inputs[i]))
	}
	for place := range e.places {
		if above := e.above(only(place)); above != 0 {
			e.onPlace[place] = e.inputs[legalFeature+above.first()]
		}
		e.onPlace[place] = e.onPlace[place].minus(&e.inputs[legalFeature+place])
	}
	for i, line := range e.lines {
		change := lineChange{line, [2][]sums{e.lineChanges(i, 0), e.lineChanges(i, 1)}}
		for rest := line; rest != 0; rest = rest.rest() {
			e.onLines[rest.first()] = append(e.onLines[rest.first()], change)
		}
	}
	return e
}

func (e *Evaluation) lineChanges(line, side int) []sums {
	changes := make([]sums, 2*e.win-1)
	for marks := 1; marks < e.win; marks++ {
		own, enemy := &e.inputs[e.lineFeature(line, side, marks)], &e.inputs[e.lineFeature(line, 1-side, marks)]
		changes[e.win-1+marks-1].add(own)
		changes[e.win-1+marks] = sums{}.minus(own)
		changes[e.win-1-marks] = sums{}.minus(enemy)
	}
	return changes
}

// sumsOf works out the sums of a position's lasting features from nothing.
func (e *Evaluation) sumsOf(p position) sums {
	total := zeroed
	e.lastingFeatures(p, func(feature int) { total.add(&e.inputs[feature]) })
	return total
}

// add returns the sums after a move, given those before it.
func (e *Evaluation) add(before *sums, p position, place int) sums {
	after, mover := *before, moverOf(p)&1
	after.add(&e.onPlace[place&63])
	lines := e.onLines[place&63]
	for i := range lines {
		own, enemy := lines[i].line&p.own, lines[i].line&p.enemy
		if own == 0 || enemy == 0 {
			after.add(&lines[i].changes[mover][e.win-1+own.size()-enemy.size()])
		}
	}
	return after
}

// evaluate returns the network's estimate for the side to move, given the sums of the lasting features.
func (e *Evaluation) evaluate(p position, lasting *sums) int {
	total := *lasting
	var room [16]int
	for _, feature := range e.appendFreshFeatures(room[:0], p) {
		total.add(&e.inputs[feature])
	}
	weights, score := &e.outputs[e.output(p)], 0
	for i, word := range &total {
		// A sum is positive if its top bit is set. This clears that bit, and the whole of every other sum.
		positive := word & zeroed[0]
		word &= positive - positive>>15
		w := weights[4*i:][:4]
		score += int(uint16(word))*int(w[0]) + int(uint16(word>>16))*int(w[1]) +
			int(uint16(word>>32))*int(w[2]) + int(word>>48)*int(w[3])
	}
	return search.Evaluation(int(int64(score) * search.Point / (Scale * Scale)))
}
