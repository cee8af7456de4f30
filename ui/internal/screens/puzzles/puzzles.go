// Package puzzles is the list of puzzles, and one being solved.
package puzzles

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/words"
)

// Store keeps the player's progress, and the puzzles in hand.
type Store interface {
	Puzzles() coach.Progress
	AddPuzzleResult(coach.PuzzleResult)
	Attempts() []coach.Solving
	SaveAttempt(coach.Solving)
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
	Scores() game.Scores
	Trouble() error
}

// Puzzles leads to the screens of this package.
type Puzzles struct {
	Host   boardscreen.Host
	Store  Store
	Random *rand.Rand
	Share  func(text string)
}

// onNewDay calls f once the date has changed. It looks now and then, as a timer
// stands still while the machine sleeps.
func onNewDay(clock *jobs.Worker, from string, f func()) {
	if words.Today() != from {
		f()
	} else {
		clock.After(20*time.Second, func() { onNewDay(clock, from, f) })
	}
}

// Reopen shows the puzzle that was in sight when the game last ran, if one was.
func (p Puzzles) Reopen() bool { return p.resume(p.Store.Settings().Puzzle) }

// Forget has the next start show the game, and no puzzle.
func (p Puzzles) Forget() {
	if p.Store.Settings().Puzzle != "" {
		p.Store.ChangeSettings(func(s *store.Settings) { s.Puzzle = "" })
	}
}

// ShowDaily shows today's puzzle.
func (p Puzzles) ShowDaily() {
	day := time.Now()
	if date := day.Format(time.DateOnly); !p.resume(date) {
		p.compose(date, coach.Tracks()[0], func(ctx context.Context) (coach.Puzzle, error) { return coach.Daily(ctx, day) })
	}
}

// showTrack shows the puzzle in hand on a track, or else its next.
func (p Puzzles) showTrack(track coach.Track) {
	if !p.resume(track.Key()) {
		p.showNext(track)
	}
}

func (p Puzzles) showNext(track coach.Track) {
	compose, random := coach.Compose, rand.New(rand.NewPCG(p.Random.Uint64(), 0))
	moves, defend := p.Store.Puzzles().Next(track)
	if defend {
		compose = coach.ComposeDefence
	}
	p.compose("", track, func(ctx context.Context) (coach.Puzzle, error) { return compose(ctx, track.Shape, moves, random) })
}

func (p Puzzles) own() []coach.Solving { return p.Store.Puzzles().OwnPuzzles(p.Store.Scores().Recent) }

// showOwn shows the player's latest slip, or the list if none is left.
func (p Puzzles) showOwn() { p.showOwnAfter("") }

func (p Puzzles) showOwnAfter(id string) {
	own := p.own()
	if len(own) == 0 {
		p.ShowList()
		return
	}
	p.Store.SaveAttempt(own[(slices.IndexFunc(own, func(s coach.Solving) bool { return s.Own == id })+1)%len(own)])
	p.resume(coach.OwnKey)
}

func (p Puzzles) inHand(key string) (coach.Solving, bool) {
	all := p.Store.Attempts()
	if i := slices.IndexFunc(all, func(s coach.Solving) bool { return s.Key() == key }); i >= 0 {
		return all[i], true
	}
	return coach.Solving{}, false
}

func (p Puzzles) resume(key string) bool {
	solving, found := p.inHand(key)
	if found {
		s := newScreen(p)
		s.solving = solving
		p.Host.Nav.Show(s)
	}
	return found
}
