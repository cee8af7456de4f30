package engine

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/clock"
	"tictactoe3d/player/engine/internal/general"
	"tictactoe3d/player/engine/internal/root"
	"tictactoe3d/player/engine/internal/search"
	"tictactoe3d/player/engine/internal/table"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func boardOf(t testing.TB, spec board3d.Spec, moves string) board3d.Board {
	t.Helper()
	shape, err := board3d.NewShape(spec)
	if err != nil {
		t.Fatal(err)
	}
	b, err := board3d.ParsePosition(shape, moves)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

var (
	flat       = board3d.Flat().Spec()
	cube       = board3d.Cube().Spec()
	cube4      = board3d.Qubic().Spec()
	fiveInARow = board3d.Spec{Width: 15}
)

// rows returns the fields of each line of a file in testdata, less its heading.
func rows(t testing.TB, name string) (all [][]string) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		all = append(all, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return all[1:]
}

// minimax is the plainest possible solver, with only a memory of whole positions.
type minimax map[string]Value

func (m minimax) value(b *board3d.Board) Value {
	if b.Over() {
		end := Value{
			Verdict:  map[board3d.Square]Verdict{b.Turn(): Win, board3d.Blank: Draw, b.Turn().Other(): Loss}[b.Winner()],
			Shortest: true,
		}
		if b.Shape().Rules().MostLines {
			end.Lead = b.Lead(b.Turn())
		}
		return end
	}
	key := []byte{byte(b.Turn())}
	for c := range board3d.Cell(b.Shape().Cells()) {
		key = append(key, byte(b.At(c)))
	}
	best, known := m[string(key)]
	if known {
		return best
	}
	for i, c := range b.Legal() {
		if v := m.move(b, c); i == 0 || v.Better(best) {
			best = v
		}
	}
	m[string(key)] = best
	return best
}

func (m minimax) move(b *board3d.Board, c board3d.Cell) Value {
	next := b.After(c)
	return m.value(&next).Before()
}

// generalSearch returns a search by the general engine alone, whatever the board.
func generalSearch(t testing.TB, b board3d.Board, nodes int64) *root.Search {
	newSearcher := func(thread *search.Thread) search.Searcher { return general.New(&b, thread) }
	team := root.NewTeam(clock.New(t.Context(), nodes, 0), table.New(1<<20), 1, newSearcher)
	return root.New(&b, team, root.Plan{Soonest: 1, Verdict: 1, Width: 30}, nil)
}

// forget empties the table that timed searches share.
func forget() { kept.table = nil }
