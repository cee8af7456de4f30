package coach

import (
	"context"
	"slices"
	"testing"

	"tictactoe3d/board3d"
	"tictactoe3d/game/internal/gametest"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

func TestAHintAndTheValuesGiveOneFigure(t *testing.T) {
	b, _ := board3d.ParsePosition(board3d.Qubic(), "1 43 16 52 23 4 13 49")
	var k Knowledge
	first := k.Suggest(t.Context(), b, engine.Limits{Nodes: 400_000})
	k.Study(t.Context(), b, engine.Limits{Nodes: 20_000}, func() {})
	hint, values := k.Suggest(t.Context(), b, engine.Limits{Nodes: 400_000}), k.Values(b)
	own := values[slices.Index(b.Legal(), hint.Move)]
	agree := own.Plies == hint.Plies && k.Value(b).Plies == hint.Plies
	if own.Verdict != engine.Win || !agree || hint.Plies > first.Plies {
		t.Errorf("the hint was %+v and is %+v; its square has %+v, and the position %+v",
			first.MoveValue, hint.MoveValue, own, k.Value(b))
	}
}

// Whatever is asked, in whatever order and however it is cut short, nothing false is kept.
func TestKnowledgeAgreesWithMinimax(t *testing.T) {
	var k Knowledge
	truth, random, known := gametest.Minimax{}, gametest.Seeded(1), 0
	for seed := range uint64(120) {
		boards := gametest.Play(t, board3d.Flat(), player.Easy, 99, seed).Positions()
		boards = boards[:len(boards)-1]
		for range 4 {
			b, limits := boards[random.IntN(len(boards))], engine.Limits{Nodes: 1 + random.Int64N(30)}
			if random.IntN(2) == 0 {
				k.Solve(t.Context(), &b, limits)
			} else {
				k.choose(t.Context(), &b, limits)
			}
		}
		for _, b := range boards {
			k.Value(b)
			for _, m := range k.Values(b) {
				if want := truth.Move(&b, m.Move); m.Verdict != engine.Unknown {
					known++
					if m.Verdict != want.Verdict || m.Plies < want.Plies || (m.Shortest && m.Value != want) {
						t.Fatalf("free %v: %+v, but the truth is %+v", b.Free(), m, want)
					}
				}
			}
		}
	}
	if known < 500 {
		t.Errorf("only %d values were known", known)
	}
}

func TestNothingIsSearchedTwice(t *testing.T) {
	var k Knowledge
	b, searches := board3d.NewBoard(board3d.Qubic(), board3d.X), ""
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for i, nodes := range []int64{100, 100, 100, 50, 200} {
		ctx := t.Context()
		if i == 0 {
			ctx = cancelled
		}
		k.ask(ctx, &b, whoWins, engine.Limits{Nodes: nodes}, func() { searches += string(rune('0' + i)) })
	}
	if searches != "014" {
		t.Errorf("searched at steps %s", searches)
	}
}

func TestKnowledgeIsBounded(t *testing.T) {
	var k Knowledge
	empty := board3d.NewBoard(board3d.Gomoku(), board3d.X)
	for _, c := range empty.Free() {
		b := empty.After(c)
		k.learnBest(&b, engine.MoveValue{Move: b.Free()[0], Value: engine.Value{Verdict: engine.Loss, Plies: 100}})
		k.Values(b)
	}
	if held := len(k.fresh) + len(k.older); held > 2*generationSize || held < generationSize {
		t.Errorf("it holds %d positions", held)
	}
}

func TestAProvedLineGoesOnThroughALossThatOnlyItsParentProves(t *testing.T) {
	var k Knowledge
	b, _ := board3d.ParsePosition(board3d.Gomoku(), "110 33 113 126 95 182")
	for _, c := range k.Line(t.Context(), b) {
		b = b.After(c)
	}
	if b.Winner() != board3d.X {
		t.Errorf("the line ends after %d marks", b.Played())
	}
}

func TestEstimatesAvoidProvedLossesAndLeadWithTheHint(t *testing.T) {
	var k Knowledge
	b, _ := board3d.ParsePosition(board3d.Gomoku(), "113 1 114 30 115")
	limits := engine.Limits{Nodes: 50_000}
	hint := k.Suggest(t.Context(), b, limits)
	moves := k.Promising(t.Context(), b, limits)
	if hint.Verdict == engine.Unknown && (len(moves) == 0 || moves[0] != hint.Move) {
		t.Errorf("the hint is %v, and the estimates %v", hint.Move, moves)
	}
	if slices.ContainsFunc(moves, func(c board3d.Cell) bool { return k.MoveValue(&b, c).Verdict == engine.Loss }) {
		t.Errorf("the estimates %v hold a loss", moves)
	}
	b, _ = board3d.ParsePosition(b.Shape(), "113 114")
	if len(k.Promising(t.Context(), b, limits)) != 3 || k.Line(t.Context(), b) != nil {
		t.Error("an open position needs three estimates, and has no proved line")
	}
}
