package engine

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/player/engine/internal/enginetest"
)

var (
	falling   = board3d.Rules{Gravity: true}
	counting  = board3d.Rules{MostLines: true}
	bothRules = board3d.Rules{Gravity: true, MostLines: true}
)

func cubeWith(side int, rules board3d.Rules) board3d.Spec {
	return board3d.Spec{Width: side, Cube: true, Rules: rules}
}

func upright(width, height, win int) board3d.Spec {
	return board3d.Spec{Width: width, Height: height, Win: win, Rules: falling}
}

// variantSpecs returns every cube and line length under each mix of rules.
func variantSpecs() (specs []board3d.Spec) {
	for _, rules := range []board3d.Rules{falling, counting, bothRules} {
		for side := board3d.MinSide; side <= board3d.MaxCubeSide; side++ {
			for win := board3d.MinSide; win <= side; win++ {
				specs = append(specs, board3d.Spec{Width: side, Cube: true, Win: win, Rules: rules})
			}
		}
	}
	return specs
}

// knownPosition is a row of rules.tsv, whose values come from an independent solver.
type knownPosition struct {
	board board3d.Board
	value Value
	best  string
}

func knownPositions(t testing.TB) (known []knownPosition) {
	for _, row := range rows(t, "rules.tsv") {
		spec, _ := board3d.ParseSize(strings.Fields(row[0])[1])
		spec.Rules = board3d.Rules{
			Gravity:   strings.Contains(row[0], "--gravity"),
			MostLines: strings.Contains(row[0], "--most-lines"),
		}
		value := Value{Verdict: map[string]Verdict{"win": Win, "draw": Draw, "loss": Loss}[row[2]], Shortest: true}
		value.Plies, _ = strconv.Atoi(row[3])
		value.Lead, _ = strconv.Atoi(row[4])
		known = append(known, knownPosition{boardOf(t, spec, row[1]), value, row[5]})
	}
	return known
}

// The best squares are found as Choose finds them: valuing the others too takes far longer.
func TestRulesAgainstAnIndependentSolver(t *testing.T) {
	for i, known := range knownPositions(t) {
		s := newSearch(t.Context(), &known.board, Limits{Nodes: 3_000_000}, nil)
		s.Prove(never)
		s.ProveEach(s.Range().Low-1, func() {})
		var cells []board3d.Cell
		for _, m := range s.Contenders() {
			cells = append(cells, m.Cell)
		}
		slices.Sort(cells)
		if value, best := report(&known.board, s).Value, board3d.FormatMoves(cells); value != known.value ||
			best != known.best {
			t.Errorf("row %d: got %+v by %s, want %+v by %s", i+2, value, best, known.value, known.best)
		}
	}
}

func TestFirstMovesOn3x3x3WithGravity(t *testing.T) {
	var got []string
	for _, m := range SolveAll(t.Context(), boardOf(t, cubeWith(3, falling), ""), Limits{Nodes: 3_000_000}, nil).All {
		got = append(got, fmt.Sprint(m.Verdict, m.Plies))
	}
	if want := "[win 13 loss 12 win 13 loss 12 win 9 loss 12 win 13 loss 12 win 13]"; fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

// endgame plays at random, but shuns moves that end the game, until free cells are left.
// It reports false if the game ends sooner.
func endgame(t testing.TB, spec board3d.Spec, free int, random *rand.Rand) (board3d.Board, bool) {
	b := boardOf(t, spec, "")
	for b.Shape().Cells()-b.Played() > free {
		moves := b.Legal()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		if blocks := b.Threats(b.Turn().Other()); !spec.MostLines {
			moves = append(blocks, moves...)
		}
		i := slices.IndexFunc(moves, func(c board3d.Cell) bool { next := b.After(c); return !next.Over() })
		if i < 0 {
			return b, false
		}
		b = b.After(moves[i])
	}
	return b, true
}

// allows reports whether v, which may be unknown or a bound, is true of a position worth truth.
func (v Value) allows(truth Value) bool {
	switch {
	case v.Shortest:
		return v == truth
	case v.Verdict == Win:
		return truth.Verdict == Win && !v.Better(truth)
	case v.Verdict == Loss:
		return truth.Verdict == Loss && !truth.Better(v)
	}
	return v == Value{}
}

func TestEveryMixOfRulesAgreesWithMinimax(t *testing.T) {
	for i, spec := range variantSpecs() {
		if spec.Rules == falling && spec.Win < spec.Width {
			continue // no such game lasts to an endgame: see TestShortWinsUnderGravity
		}
		random, free := seeded(uint64(i)), map[board3d.Rules]int{falling: 9, counting: 5, bothRules: 7}[spec.Rules]
		for tested := 0; tested < 8; {
			if b, ok := endgame(t, spec, free+tested%2, random); ok {
				agreesWithMinimax(t, b, random)
				tested++
			}
		}
	}
}

func agreesWithMinimax(t *testing.T, b board3d.Board, random *rand.Rand) {
	ctx, truth := t.Context(), minimax{}
	want := truth.value(&b)
	for _, limits := range []Limits{{}, {Nodes: 1}, {Nodes: 1 + random.Int64N(400)}} {
		exact := limits == Limits{}
		all := SolveAll(ctx, b, limits, nil)
		var listed []board3d.Cell
		for _, m := range all.All {
			if listed = append(listed, m.Move); !m.allows(truth.move(&b, m.Move)) || (exact && !m.Shortest) {
				t.Fatalf("%v, %+v: %+v is worth %+v", b.Shape(), limits, m, truth.move(&b, m.Move))
			}
		}
		if !slices.Equal(listed, b.Legal()) {
			t.Fatalf("%v: %v are listed, and %v are legal", b.Shape(), listed, b.Legal())
		}
		for i, r := range []Report{Choose(ctx, b, limits, random), all, Solve(ctx, b, limits)} {
			proves := exact && i > 0 // Choose may stop once it has the move
			if played := truth.move(&b, r.Move); !r.allows(want) || !r.allows(played) || (exact && played != want) ||
				(proves && !r.Shortest) {
				t.Fatalf("%v, %+v: got %+v, a move worth %+v, want %+v", b.Shape(), limits, r.MoveValue, played, want)
			}
		}
		for moves := range 7 {
			if wins, finished := WinsWithin(ctx, b, moves, limits); (finished || exact) &&
				wins != (want.Verdict == Win && want.Moves() <= moves) {
				t.Fatalf("%v: a win within %d is %v, but the value is %+v", b.Shape(), moves, wins, want)
			}
		}
		if line, _ := ThreatWin(ctx, b, 9, limits); line != nil && (want.Verdict != Win || len(line) < want.Plies) {
			t.Fatalf("%v: %v wins by threats, but the value is %+v", b.Shape(), line, want)
		}
	}
}

// plainWin is minimax to a depth. With byThreats, every move but the last must threaten.
func plainWin(b *board3d.Board, moves int, byThreats bool) bool {
	if wins := len(b.Threats(b.Turn())) > 0; wins || moves == 1 {
		return wins
	}
	return slices.ContainsFunc(b.Legal(), func(c board3d.Cell) bool {
		next := b.After(c)
		if next.Over() || (byThreats && len(next.Threats(b.Turn())) == 0) {
			return false
		}
		return !slices.ContainsFunc(append(next.Threats(b.Turn()), next.Legal()...), func(reply board3d.Cell) bool {
			after := next.After(reply)
			return after.Over() || !plainWin(&after, moves-1, byThreats)
		})
	})
}

func TestShortWinsUnderGravity(t *testing.T) {
	const moves = 3
	for i, spec := range variantSpecs() {
		if spec.Rules != falling {
			continue
		}
		random, won := seeded(uint64(i)), 0
		for marks := range 12 {
			b := enginetest.QuietPosition(t, spec, map[int]int{3: 1 + marks/2, 4: 10 + marks, 5: 70 + 2*marks}[spec.Win], random)
			wins, _ := WinsWithin(t.Context(), b, moves, Limits{})
			line, _ := ThreatWin(t.Context(), b, moves, Limits{})
			if wins != plainWin(&b, moves, false) || (line != nil) != plainWin(&b, moves, true) {
				t.Fatalf("%v, position %d: wins is %v, by threats %v", b.Shape(), marks, wins, line)
			}
			if line == nil {
				continue
			}
			won++
			end := b
			for _, c := range line {
				end = end.After(c)
			}
			if r := Solve(t.Context(), b, Limits{}); end.Winner() != b.Turn() || r.Verdict != Win ||
				r.Plies > len(line) {
				t.Fatalf("%v: %v is no win, or is shorter than %+v", b.Shape(), line, r)
			}
		}
		if won == 0 {
			t.Errorf("%+v: no position was a win", spec)
		}
	}
}

func TestEveryAnswerIsLegalWithNoTimeToThink(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	flats := []board3d.Spec{upright(7, 6, 4), upright(20, 20, 20), upright(20, 3, 3), upright(5, 20, 9)}
	for _, spec := range append(variantSpecs(), flats...) {
		b := enginetest.QuietPosition(t, spec, 2, seeded(1))
		for _, ctx := range []context.Context{cancelled, t.Context()} {
			limits := Limits{Nodes: 500}
			moves := Promising(ctx, b, b.Legal()[2:], 3, limits)
			if len(slices.Compact(slices.Sorted(slices.Values(moves)))) != 3 || slices.Min(moves) < b.Legal()[2] {
				t.Errorf("%+v: the promising moves are %v", spec, moves)
			}
			for _, c := range append(moves, Solve(ctx, b, limits).Move, SolveAll(ctx, b, limits, nil).Move, Choose(ctx, b, limits, seeded(1)).Move) {
				if err := b.Check(c); err != nil {
					t.Errorf("%+v: %v", spec, err)
				}
			}
		}
	}
}
