package puzzles

import (
	"context"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// screen is one puzzle being solved.
type screen struct {
	*boardscreen.Screen
	puzzles Puzzles
	clock   *jobs.Worker
	prepare func() // composes the puzzle; nil once there is one
	solving coach.Solving
	stage   stage
	slower  bool // the last right move passed up a faster win
}

// stage is what the board shows.
type stage uint8

const (
	waiting  stage = iota // a puzzle being made, or a move being judged or answered
	inviting              // the last right move
	refuted
	solved
)

func newScreen(p Puzzles) *screen {
	s := &screen{puzzles: p, clock: p.Host.Queue.Worker()}
	s.Screen = boardscreen.New(p.Host, s.play)
	return s
}

// compose shows a new puzzle, and the track's empty board until it is made.
func (p Puzzles) compose(daily string, track coach.Track, compose func(context.Context) (coach.Puzzle, error)) {
	s := newScreen(p)
	s.prepare = func() {
		s.Present(boardscreen.Content{
			State: boardview.State{Board: board3d.NewBoard(track.Shape, board3d.X)}, Title: lang.Text("puzzle.title"), Tools: s.tools(),
			Status: boardscreen.Status{Headline: lang.Text("puzzle.making")},
		})
		s.Work.Start(func(j jobs.Job) {
			puzzle, err := compose(j)
			j.Deliver(func() {
				if err != nil {
					s.Say(lang.Text("puzzle.not-made"))
					return
				}
				s.solving, s.prepare = puzzle.Begin(daily), nil
				p.Store.SaveAttempt(s.solving)
				s.Enter()
			})
		})
	}
	p.Host.Nav.Show(s)
}

func (s *screen) Enter() {
	if s.prepare != nil {
		s.prepare()
		return
	}
	key := s.solving.Key()
	s.puzzles.Store.ChangeSettings(func(settings *store.Settings) { settings.Puzzle = key })
	s.invite()
	if date := s.solving.Daily; date != "" {
		onNewDay(s.clock, date, func() {
			if !s.solving.Begun() || s.solving.Attempt().Solved() {
				s.clock.After(0, s.puzzles.ShowDaily)
			}
		})
	}
}

func (s *screen) Leave() {
	s.Screen.Leave()
	s.clock.Stop()
	if s.Nav.Top() != s {
		s.puzzles.Forget()
	}
}

func (s *screen) track() coach.Track {
	tracks := coach.Tracks()
	return tracks[max(0, slices.IndexFunc(tracks, func(t coach.Track) bool { return t.Shape == s.solving.Game.Setup.Shape }))]
}

func (s *screen) next() {
	if s.solving.Own != "" {
		s.puzzles.showOwn()
	} else {
		s.puzzles.showTrack(s.track())
	}
}

func (s *screen) skip() {
	if s.solving.Own != "" {
		s.puzzles.showOwnAfter(s.solving.Own)
	} else {
		s.puzzles.showNext(s.track())
	}
}

// play judges a move. After a refutation, any square is Try again.
func (s *screen) play(c board3d.Cell) {
	if s.stage == refuted {
		s.invite()
		return
	} else if s.stage != inviting {
		return
	}
	attempt, pause := s.solving.Attempt(), time.After(boardscreen.ReplyPause)
	if err := attempt.Board.Check(c); err != nil {
		s.Refuse(err)
		return
	}
	s.Prefs.Play(sound.Of(s.Shape()))
	s.show(waiting, boardview.State{Board: attempt.Board.After(c)}, "")
	s.Work.Start(func(j jobs.Job) {
		answer, err := attempt.Play(j, c)
		if answer.Solved() || j.Await(pause) {
			j.Deliver(func() { s.answered(c, answer, err) })
		}
	})
}

func (s *screen) answered(move board3d.Cell, answer coach.Answer, err error) {
	switch board := s.solving.Game.Board(); {
	case err != nil:
		s.invite()
		s.Say(lang.Text("puzzle.too-deep"))
	case answer.Failure != coach.NoFailure:
		s.count(false)
		s.refute(board.After(move), answer.Replies, answer.Failure)
	case answer.Solved():
		s.solving = s.solving.After(move, answer)
		s.count(true)
		s.Prefs.Play(sound.Win)
		s.invite()
	default:
		s.solving, s.slower = s.solving.After(move, answer), answer.Slower
		s.puzzles.Store.SaveAttempt(s.solving)
		s.Prefs.Play(sound.Right)
		s.invite()
	}
}

// refute plays the replies to a wrong move, one at a time.
func (s *screen) refute(board board3d.Board, replies []board3d.Cell, failure coach.Failure) {
	if len(replies) > 0 {
		board = board.After(replies[0])
	}
	if len(replies) <= 1 {
		s.Prefs.Play(sound.Loss)
		s.show(refuted, boardview.State{Board: board}, lang.Text(failures[failure]))
		return
	}
	s.Prefs.Play(sound.Of(s.Shape()))
	s.show(waiting, boardview.State{Board: board, Threats: true}, words.LastMove(&board))
	s.Work.After(2*boardscreen.ReplyPause, func() { s.refute(board, replies[1:], failure) })
}

// count records a puzzle's first outcome. A daily one, or one of the player's own,
// counts only once it is solved.
func (s *screen) count(solved bool) {
	p := &s.solving
	if !solved {
		p.Slips++
	}
	if !p.Counted && (solved || p.Daily+p.Own == "") {
		p.Counted = true
		s.puzzles.Store.AddPuzzleResult(coach.PuzzleResult{Track: s.track(), Clean: solved, Daily: p.Daily, Slips: p.Slips, Defend: p.Defend, Own: p.Own})
	}
	s.puzzles.Store.SaveAttempt(*p)
}

func (s *screen) hint() {
	s.count(false)
	attempt := s.solving.Attempt()
	s.Work.Start(func(j jobs.Job) {
		if c, err := attempt.Solution(j); err == nil {
			j.Deliver(func() {
				s.show(inviting, boardview.State{Board: attempt.Board, Hints: []board3d.Cell{c}},
					lang.Text("puzzle.star", lang.With{"Square": words.Square(s.Shape(), c)}))
			})
		}
	})
}
