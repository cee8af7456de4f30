// Package puzzles is the list of puzzles, and one being solved.
package puzzles

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/text/words"
)

// Store keeps the player's progress, and the puzzles that are not yet solved.
type Store interface {
	Player() store.Player
	Puzzles() puzzle.Progress
	AddPuzzleResult(puzzle.PuzzleResult)
	Attempts() []puzzle.SavedAttempt
	SaveAttempt(puzzle.SavedAttempt)
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
	OwnPuzzles() []puzzle.SavedAttempt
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

// Reopen shows the puzzle that was on the screen when the game last ran, if one was.
func (p Puzzles) Reopen() bool { return p.resume(p.Store.Settings().Puzzle) }

// Forget makes the next start show the game rather than a puzzle.
func (p Puzzles) Forget() {
	if p.Store.Settings().Puzzle != "" {
		p.Store.ChangeSettings(func(s *store.Settings) { s.Puzzle = "" })
	}
}

// FollowPlayer shows the current player's list in place of another player's puzzles, if
// those are on the screen. It leaves any dialog open.
func (p Puzzles) FollowPlayer() {
	switch shown := p.Host.Nav.Top().(type) {
	case *list:
		p.Host.Nav.Replace(p.newList())
	case *screen:
		if shown.playerID != p.Store.Player().ID {
			p.Host.Nav.Replace(p.newList())
		}
	}
}

// ShowDaily shows today's puzzle.
func (p Puzzles) ShowDaily() {
	day := time.Now()
	date := day.Format(time.DateOnly)
	solved := p.Store.Puzzles().SolvedDaily(date)
	if !solved && p.resume(date) {
		return
	}
	p.showComposed(recipe{
		daily:   date,
		solved:  solved,
		shape:   board3d.Cube(),
		compose: func(ctx context.Context) (puzzle.Puzzle, error) { return puzzle.Daily(ctx, day) },
	})
}

func (p Puzzles) showComposed(r recipe) {
	s := newScreen(p)
	s.recipe = &r
	p.Host.Nav.Show(s)
}

// showTrack shows a track's unsolved puzzle, or else a new one.
func (p Puzzles) showTrack(track puzzle.Track) {
	if !p.resume(track.Key()) {
		p.showNew(track)
	}
}

// showNew shows a new puzzle that suits the player's skill on a track.
func (p Puzzles) showNew(track puzzle.Track) {
	random := rand.New(rand.NewPCG(p.Random.Uint64(), 0)) // for the job's goroutine alone
	moves, defend := p.Store.Puzzles().Next(track)
	compose := func(ctx context.Context) (puzzle.Puzzle, error) {
		if defend {
			return puzzle.ComposeDefence(ctx, track.Shape, moves, random)
		}
		return puzzle.Compose(ctx, track.Shape, moves, random)
	}
	p.showComposed(recipe{shape: track.Shape, compose: compose})
}

// showOwn shows the player's latest mistake as a puzzle, or the list if none is left.
func (p Puzzles) showOwn() { p.showOwnAfter("") }

func (p Puzzles) showOwnAfter(id string) {
	own := p.Store.OwnPuzzles()
	if len(own) == 0 {
		p.ShowList()
		return
	}
	next := slices.IndexFunc(own, func(s puzzle.SavedAttempt) bool { return s.Own == id }) + 1
	p.Store.SaveAttempt(own[next%len(own)])
	p.resume(puzzle.OwnKey)
}

func (p Puzzles) unsolved(key string) (puzzle.SavedAttempt, bool) {
	all := p.Store.Attempts()
	if i := slices.IndexFunc(all, func(s puzzle.SavedAttempt) bool { return s.Key() == key }); i >= 0 {
		return all[i], true
	}
	return puzzle.SavedAttempt{}, false
}

func (p Puzzles) resume(key string) bool {
	saved, found := p.unsolved(key)
	if found {
		s := newScreen(p)
		s.saved = saved
		p.Host.Nav.Show(s)
	}
	return found
}
