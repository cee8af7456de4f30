package puzzles

import (
	"context"
	"fmt"
	"slices"
	"time"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// screen is one puzzle being solved.
type screen struct {
	*boardscreen.Screen
	puzzles Puzzles
	clock   *work.Worker
	prepare func() // composes the puzzle; nil once there is one
	solving coach.Solving
	invites bool // the board shows the last right move, and not one being judged or refuted
}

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
			State: boardview.State{Board: board3d.NewBoard(track.Shape, board3d.X)}, Title: "Puzzle", Tools: s.tools(),
			Status: boardscreen.Status{Headline: "Making a puzzle…"},
		})
		s.Work.Start(func(j work.Job) {
			puzzle, err := compose(j)
			j.Deliver(func() {
				if err != nil {
					s.Say(words.Sentence(err.Error()))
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

func (s *screen) next() { s.puzzles.showTrack(s.track()) }
func (s *screen) skip() { s.puzzles.showNext(s.track()) }

func (s *screen) tools() [3]boardscreen.Action {
	return [...]boardscreen.Action{
		{Label: "Puzzles", Icon: icon.List, Do: s.Nav.To(nav.Puzzles)},
		{Label: "Skip", Icon: icon.Skip, Do: s.skip, Disabled: s.prepare != nil || s.solving.Daily != ""},
		{Label: "Hint", Icon: icon.Bulb, Do: s.hint, Disabled: !s.invites},
	}
}

// show draws a position of the puzzle, which invites a move if it has a ghost.
func (s *screen) show(state boardview.State, message string, actions ...boardscreen.Action) {
	s.invites = state.Ghost != board3d.Blank
	title, unsaved := "Puzzle", s.puzzles.Store.Trouble() != nil
	if date := s.solving.Daily; date != "" {
		title = words.If(date == words.Today(), "Daily puzzle", "Puzzle of "+date)
	}
	s.Present(boardscreen.Content{
		State: state, Title: title, Tools: s.tools(), Moves: boardscreen.Moves{Game: s.solving.Game, Shown: state.Board.Played()},
		Status: boardscreen.Status{
			Mark: board3d.X, Headline: words.If(state.Celebrate, "Solved!", fmt.Sprint("X to win in ", s.solving.Moves)), Message: words.AsLabelled(message, state.Board.Shape()),
			Note: words.If(unsaved, "Not saved", words.Capitalised(state.Board.Shape().Goal())), Alarm: unsaved, Actions: actions,
		},
	})
}

// invite shows the puzzle at its last right move.
func (s *screen) invite() {
	attempt := s.solving.Attempt()
	state := boardview.State{Board: attempt.Board, Ghost: board3d.X}
	switch {
	case attempt.Solved():
		s.show(boardview.State{Board: attempt.Board, Celebrate: true}, words.LastMove(&attempt.Board), boardscreen.Action{Label: "Next puzzle", Do: s.next})
	case s.solving.Begun():
		s.show(state, fmt.Sprintf("Right. O has replied. %s to go.", words.Count(attempt.Left, "move")))
	case attempt.Puzzle.ByThreats:
		s.show(state, "Win by threats alone: every move of yours must threaten to complete a line.")
	default:
		s.show(state, "Find the first move. It must win in time against every defence.")
	}
}

func (s *screen) play(c board3d.Cell) {
	if !s.invites {
		return
	}
	attempt, pause := s.solving.Attempt(), time.After(boardscreen.ReplyPause)
	if err := attempt.Board.Check(c); err != nil {
		s.Refuse(err)
		return
	}
	s.Prefs.Play(sound.Move)
	s.show(boardview.State{Board: attempt.Board.After(c)}, "")
	s.Work.Start(func(j work.Job) {
		answer, err := attempt.Play(j, c)
		if answer.Solved() || j.Await(pause) {
			j.Deliver(func() { s.answered(c, answer, err) })
		}
	})
}

func (s *screen) answered(move board3d.Cell, answer coach.Answer, err error) {
	switch {
	case err != nil:
		s.invite()
		s.Say(words.Sentence(err.Error()) + " Try another.")
	case answer.Wrong != "":
		s.count(false)
		s.Prefs.Play(sound.Loss)
		s.show(boardview.State{Board: answer.Board}, answer.Wrong, boardscreen.Action{Label: "Try again", Do: s.invite})
	case answer.Solved():
		s.solving = s.solving.After(move, answer)
		s.count(true)
		s.Prefs.Play(sound.Win)
		s.invite()
	default:
		s.solving = s.solving.After(move, answer)
		s.puzzles.Store.SaveAttempt(s.solving)
		s.Prefs.Play(sound.Right)
		s.invite()
	}
}

// count records a puzzle's first outcome. A daily one counts only once it is solved.
func (s *screen) count(solved bool) {
	if !s.solving.Counted && (solved || s.solving.Daily == "") {
		s.solving.Counted = true
		s.puzzles.Store.AddPuzzleResult(coach.PuzzleResult{Track: s.track(), Clean: solved, Daily: s.solving.Daily})
	}
	s.puzzles.Store.SaveAttempt(s.solving)
}

func (s *screen) hint() {
	s.count(false)
	attempt := s.solving.Attempt()
	s.Work.Start(func(j work.Job) {
		if c, err := attempt.Solution(j); err == nil {
			j.Deliver(func() {
				s.show(boardview.State{Board: attempt.Board, Ghost: board3d.X, Hints: []board3d.Cell{c}},
					"Play the star: "+attempt.Board.Shape().CellName(c)+".")
			})
		}
	})
}
