package review

import (
	"cmp"
	"runtime"
	"sync"
	"testing"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/internal/gametest"
	"tictactoe3d/player"
	"tictactoe3d/player/engine"
)

// hurried leaves no time for long searches. It gives the review that the slowest device would, and it repeats.
var hurried = Limits{Proofs: time.Nanosecond}

// lostGame plays two of the middle levels against each other until one wins.
func lostGame(t testing.TB, shape *board3d.Shape, seed uint64) game.Record {
	levels := []player.Level{
		player.Moderate, player.Hard, player.Sharp, player.Crafty, player.Expert, player.Master, player.Champion,
	}
	for random := gametest.Seeded(seed); ; {
		record := game.Record{Setup: game.Setup{Shape: shape, First: board3d.X}}
		cpus := map[board3d.Square]*player.CPUPlayer{}
		for _, mark := range []board3d.Square{board3d.X, board3d.O} {
			cpus[mark] = player.NewCPU(mark, levels[random.IntN(len(levels))], engine.Limits{Nodes: 2000}, random)
		}
		b := record.Board()
		for !b.Over() && b.Played() < 80 {
			c, _ := cpus[b.Turn()].Move(t.Context(), b)
			record.Moves, b = append(record.Moves, c), b.After(c)
		}
		if b.Winner() != board3d.Blank {
			return record
		}
	}
}

// checkLostGame fails the test unless a game's review has a turning point, and every reason in it
// holds when it is replayed on the Board. It returns the review.
func checkLostGame(t testing.TB, record game.Record, limits Limits) Report {
	k := new(coach.Knowledge)
	r := reviewWithin(t, k, record, limits)
	winner, _ := record.Result()
	if r.Decisive == 0 || r.Steps[r.Decisive].Board.Turn() != winner || r.Topic(r.Decisive) == NoTopic {
		t.Errorf("%vthe loser has no decisive move", record)
	}
	if r.Retry > 0 && (r.Steps[r.Retry].Board.Turn() != winner || r.Steps[r.Retry-1].Leader() == winner) {
		t.Errorf("%vmove %d is no place to try again", record, r.Retry)
	}
	for move, remark := range r.Remarks {
		if remark.Kind == Unremarkable {
			continue
		}
		holds := visibleReasonHolds(&r, move)
		if move == r.Decisive { // playing a win out takes too long to do for every move
			holds = holds && claimedWinHolds(t, k, &r, move)
		}
		if !holds {
			t.Errorf("%vmove %d: %+v", record, move, remark)
		}
	}
	for _, praise := range r.Praise {
		if !gametest.MotifHolds(r.Steps[praise.Move-1].Board, record.Moves[praise.Move-1], praise.Motif) {
			t.Errorf("%v%+v", record, praise)
		}
	}
	return r
}

// visibleReasonHolds checks what a remark says can be seen on the board, and the lines that it draws.
func visibleReasonHolds(r *Report, move int) bool {
	remark, before, after := r.Remarks[move], r.Steps[move-1].Board, r.Steps[move].Board
	mover, opponent := before.Turn(), after.Turn()
	if remark.Kind == LostAlready {
		return move == 1 || (move == 2 && gametest.MotifHolds(r.Steps[0].Board, remark.Better.Move, remark.Motif))
	}
	better := remark.Better.Move
	if remark.Flag == NoFlag || r.Topic(move) == NoTopic || before.Check(better) != nil ||
		better == after.Last() || !gametest.MotifHolds(before, better, remark.Motif) {
		return false
	}

	instead, replied := before.After(better), after
	if remark.Reply != board3d.NoCell {
		replied = after.After(remark.Reply)
	}
	lines, _ := remark.Shown()
	losesAtOnce := replied.Winner() == opponent && gametest.WaysToWin(after, lines, opponent) == 1
	losesToTwoThreats := gametest.WaysToWin(replied, lines, opponent) > 1 && !gametest.Wins(&replied, 1)
	switch remark.Kind {
	case WinMissed:
		return instead.Winner() == mover && gametest.WaysToWin(before, lines, mover) == 1
	case BlockMissed:
		return losesAtOnce && better == remark.Reply
	case PlayedBeneath:
		return losesAtOnce && before.Check(remark.Reply) != nil && (instead.Over() || !gametest.Wins(&instead, 1))
	case OpenThreeIgnored:
		return losesToTwoThreats && gametest.IsOpenThree(before, lines, opponent)
	case ForkAllowed:
		return losesToTwoThreats && (instead.Over() || !gametest.Wins(&instead, 2))
	case LinesGiven:
		return replied.Lead(opponent) > before.Lead(opponent)
	case SeemsWeak:
		onTop := remark.Reply == board3d.NoCell || before.Check(remark.Reply) != nil
		return onTop && remark.Flag == FlagDoubtful && !r.Steps[move].Proved()
	case ForcedWinAllowed:
		return remark.Better.Better(remark.Played)
	}
	return remark.Better.Verdict == engine.Win
}

// claimedWinHolds checks the forced win that a remark speaks of, if it speaks of one.
func claimedWinHolds(t testing.TB, k *coach.Knowledge, r *Report, move int) bool {
	remark, before, after := r.Remarks[move], r.Steps[move-1].Board, r.Steps[move].Board
	switch remark.Kind {
	case LostAlready:
		return winsInTime(t, k, after, k.Best(after).Move, remark.Played.Moves())
	case ForcedWinAllowed:
		return winsInTime(t, k, after, remark.Reply, remark.Played.Moves())
	case ForcedWinMissed:
		return winsInTime(t, k, before, remark.Better.Move, remark.Better.Moves())
	}
	return true
}

// winsInTime plays out the win that begins with first. A short one is also tried against every defence.
func winsInTime(t testing.TB, k *coach.Knowledge, b board3d.Board, first board3d.Cell, moves int) bool {
	mover := b.Turn()
	short := moves <= 3 && b.Shape().Cells() <= 64 && !b.Shape().Rules().MostLines
	if short && !gametest.WinsBy(&b, first, moves) {
		return false
	}
	b = b.After(first)
	line := k.Line(t.Context(), b)
	for _, c := range line {
		b = b.After(c)
	}
	return b.Winner() == mover && len(line) < 2*moves
}

// reviewedBoards says how many lost games the test and the benchmark review on each board.
var reviewedBoards = []struct {
	spec                board3d.Spec
	tested, benchmarked uint64
}{
	{board3d.Flat().Spec(), 20, 200},
	{board3d.Cube().Spec(), 200, 200},
	{board3d.Qubic().Spec(), 2, 200},
	{board3d.Gomoku().Spec(), 2, 200},
	{board3d.DropFour().Spec(), 2, 200},
	{board3d.FourInARow().Spec(), 2, 200},
	{board3d.Spec{Width: 4, Height: 3}, 10, 30},
	{board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{Gravity: true}}, 30, 30},
	{board3d.Spec{Width: 3, Cube: true, Rules: board3d.Rules{MostLines: true}}, 1, 30},
	{board3d.Spec{Width: 4, Cube: true, Rules: board3d.Rules{Gravity: true, MostLines: true}}, 0, 30},
}

func TestALostGameHasADecisiveMoveWithATrueReason(t *testing.T) {
	for _, board := range reviewedBoards {
		for seed := range board.tested {
			checkLostGame(t, lostGame(t, gametest.Shape(t, board.spec), seed), hurried)
		}
	}
}

func TestAReasonHoldsWhenItsProofComesFromAnotherPosition(t *testing.T) {
	for name, text := range map[string]string{
		"every move is refuted, one by one": "board: 4x4x4\nmoves: 8 4 34 38 35 43 10 26 " +
			"55 52 27 39 13 22 58 64 1 56 5 60",
		"the winner played a slower win": "board: 15x15\nmoves: 158 144 128 145 113 143 142 95 " +
			"126 110 156 114 155 157 127 129 141 169 99",
		"the same under gravity": "format: 2\nboard: 4x4x4\ngravity: yes\nmoves: 52 49 61 64 58 55 39 42 26 " +
			"59 54 43 50 62 27 38 22 23 56 46 34 18 51 33 48 " +
			"17 1 30 14 40 10 6 7 53 11 37 21 5 45 63 29 13 47 24 8 35 36 20 19 3",
	} {
		t.Run(name, func(t *testing.T) { checkLostGame(t, parse(t, text), Limits{}) })
	}
}

// BenchmarkLostGames checks the reasons in many games of each board, on every core. It takes minutes.
func BenchmarkLostGames(b *testing.B) {
	for _, board := range reviewedBoards {
		shape := gametest.Shape(b, board.spec)
		b.Run(shape.String(), func(b *testing.B) {
			for b.Loop() {
				var group sync.WaitGroup
				workers := uint64(runtime.GOMAXPROCS(0))
				for worker := range workers {
					group.Go(func() {
						for seed := worker; seed < board.benchmarked; seed += workers {
							checkLostGame(b, lostGame(b, shape, seed), hurried)
						}
					})
				}
				group.Wait()
			}
		})
	}
}

// BenchmarkReview30Moves times the first graph and the whole review of ten lost games on each large preset.
func BenchmarkReview30Moves(b *testing.B) {
	shapes := []*board3d.Shape{board3d.Qubic(), board3d.Gomoku(), board3d.DropFour(), board3d.FourInARow()}
	for _, shape := range shapes {
		b.Run(shape.String(), func(b *testing.B) {
			var slowestGraph, slowestReview time.Duration
			for b.Loop() {
				for seed, games := uint64(1000), 0; games < 10; seed++ {
					if record := lostGame(b, shape, seed); len(record.Moves) >= 30 && len(record.Moves) <= 34 {
						graph, review := timeReview(b, record)
						slowestGraph, slowestReview = max(slowestGraph, graph), max(slowestReview, review)
						games++
					}
				}
			}
			b.ReportMetric(slowestGraph.Seconds()*1000, "ms-first-graph")
			b.ReportMetric(slowestReview.Seconds()*1000, "ms-slowest")
		})
	}
}

func timeReview(b *testing.B, record game.Record) (firstGraph, whole time.Duration) {
	start := time.Now()
	sketch := func([]Step) { firstGraph = cmp.Or(firstGraph, time.Since(start)) }
	if _, err := Game(b.Context(), new(coach.Knowledge), record, Prompt(), sketch); err != nil {
		b.Fatal(err)
	}
	return firstGraph, time.Since(start)
}
