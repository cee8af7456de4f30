package gravity

import (
	"bytes"
	"embed"
	"encoding/binary"
	"sync"

	"tictactoe3d/board3d"
)

// The network has one hidden layer. A unit adds up the weights of a position's features, and is silent
// while that sum is negative. The weights are whole numbers, so that every machine gets the same answer.
const (
	Units = 32
	// Stages is the number of sets of output weights for each side. The stage grows as the board fills.
	Stages = 4
	// Scale is a weight of one.
	Scale = 256
)

// Weights holds a number for each hidden unit.
type Weights [Units]int16

// Network evaluates the positions of one shape. Its output is the logarithm of the mover's odds.
type Network struct {
	Inputs  []Weights // by feature
	Outputs [2 * Stages]Weights
}

// Bytes returns the network's file: the inputs and then the outputs, as little-endian 16-bit numbers.
func (n *Network) Bytes() []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, append(n.Inputs[:len(n.Inputs):len(n.Inputs)], n.Outputs[:]...))
	return file
}

// ReadNetwork reads what Bytes wrote for a shape.
func ReadNetwork(shape *board3d.Shape, file []byte) (*Network, error) {
	n, reader := &Network{Inputs: make([]Weights, FeatureCount(shape))}, bytes.NewReader(file)
	if err := binary.Read(reader, binary.LittleEndian, n.Inputs); err != nil {
		return nil, err
	}
	return n, binary.Read(reader, binary.LittleEndian, &n.Outputs)
}

//go:generate go run ./train 4x4x4 networks/4x4x4.bin
//go:generate go run ./train 7x6 networks/7x6.bin

//go:embed networks
var networkFiles embed.FS

var evaluations sync.Map // *board3d.Shape → *Evaluation

func evaluationOf(shape *board3d.Shape) *Evaluation {
	if known, ok := evaluations.Load(shape); ok {
		return known.(*Evaluation)
	}
	e := NewEvaluation(shape, networkOf(shape))
	evaluations.Store(shape, e)
	return e
}

// networkOf returns the trained network of a board with four in a line, if there is one.
func networkOf(shape *board3d.Shape) *Network {
	file, err := networkFiles.ReadFile("networks/" + shape.Size() + ".bin")
	if err != nil || shape.Win() != 4 {
		return Untrained(shape)
	}
	n, err := ReadNetwork(shape, file)
	if err != nil {
		panic("gravity: " + err.Error())
	}
	return n
}

// Untrained returns a network that adds up rules of thumb. It serves the boards that have no
// trained one, and is where training begins. Its first unit is the first player's lead, and its
// second the second player's.
func Untrained(shape *board3d.Shape) *Network {
	const (
		toMove     = 20
		oddThreat  = 55
		evenThreat = 30
		zugzwang   = 70
	)
	byMarksLacking := [...]int16{1: 15, 2: 14, 3: 4, 4: 1}

	g := geometryOf(shape)
	n := &Network{Inputs: make([]Weights, FeatureCount(shape))}
	for side := range 2 {
		favour := func(feature int, worth int16) {
			n.Inputs[feature][side], n.Inputs[feature][1-side] = worth, -worth
		}
		favour(moverFeature+side, toMove)
		favour(zugzwangFeature+side, zugzwang)
		for place := range g.places {
			favour(threatFeature(place, side), oddThreat)
			if g.evenFromTop&only(place) != 0 {
				favour(threatFeature(place, side), evenThreat)
			}
		}
		for line := range g.lines {
			for marks := 1; marks < g.win; marks++ {
				favour(g.lineFeature(line, side, marks), byMarksLacking[min(g.win-marks, len(byMarksLacking)-1)])
			}
		}
	}
	for output := range n.Outputs {
		mover := output % 2
		n.Outputs[output][mover], n.Outputs[output][1-mover] = 3*Scale, -3*Scale
	}
	return n
}
