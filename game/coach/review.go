package coach

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/player/search"
)

// Fault is what a review finds wrong with a move.
type Fault uint8

// The faults. The first two are proved; of the last two, only half is.
const (
	Sound      Fault = iota
	ThrewWin         // it was a win, and is now a draw or a loss
	ThrewDraw        // it was a draw, and is now a loss
	MissedWin        // there was a short win, and now none is known
	AllowedWin       // it is now a loss, which another move is not known to be
)

// Proved reports whether the move certainly changed the result of best play.
func (f Fault) Proved() bool { return f == ThrewWin || f == ThrewDraw }

// Step is a position in a reviewed game, and the move that led to it.
type Step struct {
	Board  board3d.Board
	Value  search.Value // for the side to move
	Fault  Fault        // of the move that led here
	Better board3d.Cell // what to play instead, if there is a fault
}

// Leader returns who wins with best play, or Blank for a draw or if it is not known.
func (s *Step) Leader() board3d.Square {
	return map[search.Verdict]board3d.Square{search.Win: s.Board.Turn(), search.Loss: s.Board.Turn().Other()}[s.Value.Verdict]
}

// Finding describes the fault, naming squares with name, or is empty.
func (s *Step) Finding(name func(board3d.Cell) string) string {
	if s.Fault == Sound {
		return ""
	}
	return fmt.Sprintf(map[Fault]string{
		ThrewWin:   "throws away a win; better is %s",
		ThrewDraw:  "throws away a draw; better is %s",
		MissedWin:  "passes up a forced win that starts at %s",
		AllowedWin: "allows a forced win; none is known after %s",
	}[s.Fault], name(s.Better))
}

// reviewLimits counts positions, not time, so a game always gets the same review.
func reviewLimits(shape *board3d.Shape) search.Limits {
	switch {
	case search.Exact(shape):
		return search.Limits{}
	case shape == board3d.Qubic():
		return search.Limits{Nodes: 400_000}
	}
	return search.Limits{Nodes: 40_000}
}

// Review values every position of a game and finds its mistakes. The first step
// is the empty board. Calls to progress come one at a time, on other goroutines.
func Review(ctx context.Context, record game.Record, progress func(done, total int)) ([]Step, error) {
	boards := record.Positions()
	reports := solveEach(ctx, boards, progress)
	steps := make([]Step, len(boards))
	for i := len(boards) - 1; i >= 0; i-- {
		steps[i] = Step{Board: boards[i], Value: reports[i].Value, Better: board3d.NoCell}
		if i+1 == len(boards) {
			continue
		}
		// A win proved later in the game proves the move that led to it.
		played := steps[i+1].Value.Before()
		if played.Verdict == search.Win && played.Better(steps[i].Value) {
			steps[i].Value = search.Value{Verdict: search.Win, Plies: played.Plies}
		}
	}
	for i := 1; i < len(steps) && ctx.Err() == nil; i++ {
		steps[i].judge(ctx, &steps[i-1], reports[i-1].Move)
	}
	return steps, ctx.Err()
}

func solveEach(ctx context.Context, boards []board3d.Board, progress func(done, total int)) []search.Report {
	reports := make([]search.Report, len(boards))
	var mu sync.Mutex
	var workers sync.WaitGroup
	done, seats := 0, make(chan struct{}, min(4, runtime.GOMAXPROCS(0)))
	for i, b := range boards {
		seats <- struct{}{}
		workers.Go(func() {
			reports[i] = solve(ctx, b)
			<-seats
			mu.Lock()
			defer mu.Unlock()
			done++
			progress(done, len(boards))
		})
	}
	workers.Wait()
	return reports
}

// solve also accepts a finished game.
func solve(ctx context.Context, b board3d.Board) (r search.Report) {
	switch {
	case b.Winner() != board3d.Blank:
		r.Value = search.Value{Verdict: search.Loss, Shortest: true}
	case b.Over():
		r.Value = search.Value{Verdict: search.Draw, Shortest: true}
	default:
		r = search.Solve(ctx, b, reviewLimits(b.Shape()))
	}
	return r
}

// judge compares the move that led to s with best, the engine's choice before it.
func (s *Step) judge(ctx context.Context, before *Step, best board3d.Cell) {
	was, is := before.Value.Verdict, s.Value.Verdict.Opposite()
	// The book's wins have no distance short of the whole board.
	short := before.Value.Plies < len(before.Board.Free())-1
	switch {
	case best == s.Board.Last() || was == is:
		return
	case was == search.Win && is != search.Unknown:
		s.Fault = ThrewWin
	case was == search.Draw && is == search.Loss:
		s.Fault = ThrewDraw
	case was == search.Win && short:
		s.Fault = MissedWin
	case was == search.Unknown && is == search.Loss && solve(ctx, before.Board.After(best)).Verdict != search.Win:
		s.Fault = AllowedWin
	default:
		return
	}
	s.Better = best
}
