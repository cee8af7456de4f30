package review

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/motif"
	"tictactoe3d/player/engine"
)

const (
	// noticeableDrop is how much of its player's chance a move must seem to cost before it is called weak.
	noticeableDrop = 0.25
	// mostWeakMoves is how many such moves are looked into. More would bury the proved mistakes.
	mostWeakMoves = 3
)

// estimate fills in the estimates, on every core. Unless limit is 0, it takes about that long at most.
func (r *reviewer) estimate(ctx context.Context, limit time.Duration) {
	workers := min(runtime.GOMAXPROCS(0), len(r.boards))
	each := limit * time.Duration(workers) / time.Duration(len(r.boards))
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(r.boards); i += workers {
				if !r.boards[i].Over() {
					r.estimates[i] = engine.Chance(ctx, r.boards[i], engine.Value{}, each)
				}
			}
		})
	}
	group.Wait()
}

// addWeakMoves remarks on the moves that seem to cost the most, where nothing is proved.
func (r *reviewer) addWeakMoves(ctx context.Context, report *Report) {
	drop := func(move int) float64 {
		before := &report.Steps[move-1]
		return before.Chance - report.Steps[move].ChanceOf(before.Board.Turn())
	}
	var suspects []int
	for move := r.record.Given + 1; move < len(report.Steps); move++ {
		unproved := !report.Steps[move-1].Proved() && !report.Steps[move].Proved()
		if unproved && report.Remarks[move].Kind == Unremarkable && drop(move) >= noticeableDrop {
			suspects = append(suspects, move)
		}
	}
	slices.SortStableFunc(suspects, func(a, b int) int { return cmp.Compare(drop(b), drop(a)) })
	for _, move := range suspects[:min(len(suspects), mostWeakMoves)] {
		report.Remarks[move] = r.weakMove(ctx, &r.boards[move-1], &report.Steps[move])
	}
}

// weakMove sets the move that led to step against the engine's choice. It remarks on the
// move only if that choice keeps a clearly better chance.
func (r *reviewer) weakMove(ctx context.Context, before *board3d.Board, step *Step) Remark {
	limits := shortLimits(before.Shape())
	played := step.Board.Last()
	choices := r.Promising(ctx, *before, limits)
	if len(choices) == 0 || choices[0] == played {
		return Remark{}
	}
	instead := before.After(choices[0])
	opponentsChance := engine.Chance(ctx, instead, r.Solve(ctx, &instead, limits), 0)
	if step.Chance-opponentsChance < noticeableDrop {
		return Remark{}
	}

	remark := Remark{Kind: SeemsWeak, Flag: FlagDoubtful, Reply: board3d.NoCell}
	remark.Better = r.MoveValue(before, choices[0])
	remark.Motif = motif.Of(before, choices[0])
	if above := before.Uncovers(played); above != board3d.NoCell {
		if replies := r.Promising(ctx, step.Board, limits); len(replies) > 0 && replies[0] == above {
			remark.Reply = above
		}
	}
	return remark
}
