// Package puzzles is the list of puzzles, and one being solved.
package puzzles

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// Store keeps the player's progress, and the puzzles in hand.
type Store interface {
	Puzzles() coach.Progress
	AddPuzzleResult(coach.PuzzleResult)
	Attempts() []coach.Solving
	SaveAttempt(coach.Solving)
	Settings() store.Settings
	ChangeSettings(func(*store.Settings))
	Trouble() error
}

// Puzzles leads to the screens of this package.
type Puzzles struct {
	Host   boardscreen.Host
	Store  Store
	Random *rand.Rand
}

// onNewDay calls f once the date has changed. It looks now and then, as a timer
// stands still while the machine sleeps.
func onNewDay(clock *work.Worker, from string, f func()) {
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
	if !p.resume(track.Shape.Size()) {
		p.showNext(track)
	}
}

func (p Puzzles) showNext(track coach.Track) {
	moves, random := p.Store.Puzzles().Moves(track), rand.New(rand.NewPCG(p.Random.Uint64(), 0))
	p.compose("", track, func(ctx context.Context) (coach.Puzzle, error) { return coach.Compose(ctx, track.Shape, moves, random) })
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

// list offers the daily puzzle and the three tracks.
type list struct {
	*nav.Page
	clock *work.Worker
	date  string
	again func()
}

func (l *list) Enter() { onNewDay(l.clock, l.date, l.again) }
func (l *list) Leave() { l.clock.Stop() }

// ShowList shows the puzzles on offer.
func (p Puzzles) ShowList() {
	progress, date := p.Store.Puzzles(), words.Today()
	rows := kit.Beside()
	add := func(picture fyne.CanvasObject, text, detail string, open func()) {
		rows.Add(kit.New(&kit.Button{Picture: picture, Text: text, Detail: detail, Kind: kit.Raised, Form: kit.Strip, Height: 104, OnTapped: open}))
	}
	add(kit.Badge(icon.Star, 0), "Today's puzzle", words.If(progress.Daily == date, "Solved", "The same for everyone"), p.ShowDaily)
	for _, track := range coach.Tracks() {
		board, detail := board3d.NewBoard(track.Shape, board3d.X), fmt.Sprint("Win in ", progress.Moves(track))
		if solving, found := p.inHand(track.Shape.Size()); found {
			board, detail = solving.Game.Board(), fmt.Sprint("Continue the win in ", solving.Moves)
		}
		add(boardview.Picture(board), track.Shape.String(), detail, func() { p.showTrack(track) })
	}
	for _, solving := range p.Store.Attempts() {
		if solving.Daily != "" && solving.Daily != date && solving.Begun() {
			add(boardview.Picture(solving.Game.Board()), "Puzzle of "+solving.Daily, "Continue", func() { p.resume(solving.Daily) })
		}
	}
	about := "Each puzzle is made and proved as you ask for it. They grow longer as you solve them."
	if progress.Tried > 0 {
		about += fmt.Sprintf(" Solved at the first try: %d of %d.", progress.Solved, progress.Tried)
	}
	body := kit.Column(kit.Alert(words.Trouble(p.Store.Trouble())), rows, kit.Caption(about))
	page := p.Host.Nav.NewPage("Puzzles", body)
	page.Card.Width = 760
	p.Host.Nav.Show(&list{page, p.Host.Queue.Worker(), date, p.ShowList})
}
