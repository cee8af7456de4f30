package ui

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/kit"
)

// showPuzzles offers the daily puzzle and the three tracks.
func (a *app) showPuzzles() {
	progress, today := a.store.Puzzles(), a.now()
	daily := "Today's puzzle"
	if progress.Daily == today.Format(time.DateOnly) {
		daily += " · solved"
	}
	body := kit.Column(kit.Caption("Each puzzle is made and proved as you ask for it. They grow longer as you solve them."))
	if a.puzzle != nil && !a.puzzle.attempt.Solved() {
		body.Add(kit.NewButton("Continue the last puzzle", func() { a.show(a.puzzle) }))
	}
	body.Add(kit.NewPrimary(daily, func() {
		a.startPuzzle(coach.PuzzleResult{Daily: today.Format(time.DateOnly)}, func(ctx context.Context) (coach.Puzzle, error) {
			return coach.Daily(ctx, today)
		})
	}))
	for _, track := range coach.Tracks() {
		body.Add(kit.NewButton(fmt.Sprintf("%v · win in %d", track.Shape, progress.Moves(track)), func() { a.nextPuzzle(track) }))
	}
	if progress.Tried > 0 {
		body.Add(kit.Caption(fmt.Sprintf("Solved at the first try: %d of %d.", progress.Solved, progress.Tried)))
	}
	a.warnIfUnsaved(body)
	p := newPage(a, "Puzzles", body, a.homeButton())
	a.show(&p)
}

func (a *app) nextPuzzle(track coach.Track) {
	moves, seed := a.store.Puzzles().Moves(track), a.brain.Random.Uint64()
	a.startPuzzle(coach.PuzzleResult{Track: track}, func(ctx context.Context) (coach.Puzzle, error) {
		return coach.Compose(ctx, track.Shape, moves, rand.New(rand.NewPCG(seed, 0)))
	})
}
