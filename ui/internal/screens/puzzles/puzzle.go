package puzzles

import (
	"context"

	"tictactoe3d/board3d"
	"tictactoe3d/game/puzzle"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
)

// screen is one puzzle being solved. Its Work plays the puzzle's game.
type screen struct {
	*boardscreen.Screen
	puzzles  Puzzles
	playerID string       // whose puzzle it is
	clock    *jobs.Worker // watches for midnight
	hints    *jobs.Worker

	recipe *recipe // nil once there is a puzzle
	saved  puzzle.SavedAttempt
	solver *player.HumanPlayer
	stage  stage
	slower bool // the last right move passed up a faster win
}

// recipe is how to make a puzzle that does not exist yet.
type recipe struct {
	daily   string         // its date, or empty
	solved  bool           // it has been solved before, and is shown so
	shape   *board3d.Shape // shown empty meanwhile
	compose func(context.Context) (puzzle.Puzzle, error)
}

// stage is how far the puzzle has got.
type stage uint8

const (
	waiting stage = iota // the puzzle is being made, or a move is being answered
	solversTurn
	refuted
	solved
)

func newScreen(p Puzzles) *screen {
	s := &screen{puzzles: p, playerID: p.Store.Player().ID, clock: p.Host.Queue.Worker(), hints: p.Host.Queue.Worker()}
	s.Screen = boardscreen.New(p.Host, s.choose)
	return s
}

// Enter makes the puzzle if there is none yet, and then plays it from its last right move.
func (s *screen) Enter() {
	if s.recipe != nil {
		s.compose()
		return
	}
	key := s.saved.Key()
	s.puzzles.Store.ChangeSettings(func(settings *store.Settings) { settings.Puzzle = key })
	s.play()
	if s.saved.Daily != "" {
		onNewDay(s.clock, s.saved.Daily, s.dayEnded)
	}
}

// Leave stops the puzzle's game. A phone also calls it when the app goes out of sight,
// and the puzzle is then still the one to reopen.
func (s *screen) Leave() {
	s.Screen.Leave()
	s.clock.Stop()
	s.hints.Stop()
	if s.Nav.Top() != s {
		s.puzzles.Forget()
	}
}

// dayEnded moves on to the new day's puzzle, unless the player is half way through this one.
func (s *screen) dayEnded() {
	if !s.saved.Begun() || s.saved.Attempt().Solved() {
		s.clock.After(0, s.puzzles.ShowDaily) // not at once, as Enter may be the caller
	}
}

func (s *screen) compose() {
	recipe := s.recipe
	s.showEmpty(recipe.shape)
	s.Work.Start(func(job jobs.Job) {
		made, err := recipe.compose(job)
		saved := made.Begin(recipe.daily)
		if err == nil && recipe.solved {
			saved, err = saved.PlayedOut(job)
		}
		job.Deliver(func() {
			if err != nil {
				s.Say(lang.Text("puzzle.not-made"))
				return
			}
			s.recipe = nil
			s.saved = saved
			s.puzzles.Store.SaveAttempt(s.saved)
			s.Enter()
		})
	})
}

// play starts the puzzle's game from its last right move.
func (s *screen) play() {
	attempt := s.saved.Attempt()
	if attempt.Solved() {
		s.showSolved()
		return
	}
	solver := player.NewHuman(board3d.X)
	s.solver = solver
	s.showTask()
	s.Work.Start(func(job jobs.Job) {
		last, err := attempt.Play(job, solver, boardscreen.ReplyPause, func(right puzzle.Answer) {
			job.Deliver(func() { s.replied(right) })
		})
		job.Deliver(func() { s.gameEnded(last, err) })
	})
}

// choose gives the solver a square. After a refutation, any square means Try again.
func (s *screen) choose(cell board3d.Cell) {
	if s.stage == refuted {
		s.play()
		return
	}
	if s.stage != solversTurn {
		return
	}
	board := s.saved.Game.Board()
	if err := board.Play(cell); err != nil {
		s.Refuse(err)
		return
	}
	s.hints.Stop()
	s.Prefs.Play(sound.Of(s.Shape()))
	s.show(waiting, boardview.State{Board: board}, "")
	s.solver.Choose(cell)
}

func (s *screen) replied(right puzzle.Answer) {
	s.saved = s.saved.After(right)
	s.slower = right.Slower
	s.puzzles.Store.SaveAttempt(s.saved)
	s.Prefs.Play(sound.Right)
	s.showTask()
}

func (s *screen) gameEnded(last puzzle.Answer, err error) {
	switch {
	case err != nil:
		s.play()
		s.Say(lang.Text("puzzle.too-deep"))
	case last.Failure != puzzle.NoFailure:
		s.countSlip()
		s.refute(last)
	default:
		s.saved = s.saved.After(last)
		s.count(true)
		s.Prefs.Play(sound.Win)
		s.showSolved()
	}
}

// refute shows how a wrong move is punished.
func (s *screen) refute(wrong puzzle.Answer) {
	attempt := s.saved.Attempt()
	pause := boardscreen.ReplyPause
	if len(wrong.Replies) > 1 { // each move comes with a sentence to read
		pause *= 2
	}
	s.Work.Start(func(job jobs.Job) {
		// Refute fails only if the job is stopped, and then nothing is delivered.
		_ = attempt.Refute(job, wrong, pause, func(board board3d.Board) {
			if board != wrong.Board {
				job.Deliver(func() { s.showReply(board) })
			}
		})
		job.Deliver(func() {
			s.Prefs.Play(sound.Loss)
			s.show(refuted, boardview.State{Board: wrong.Board}, lang.Text(failures[wrong.Failure]))
		})
	})
}

func (s *screen) showReply(board board3d.Board) {
	s.Prefs.Play(sound.Of(s.Shape()))
	s.show(waiting, boardview.State{Board: board, Threats: true}, words.LastMove(&board))
}

// hint stars a right move. Asking again for the same star is not another slip.
func (s *screen) hint() {
	if !s.saved.Hinted {
		s.saved.Hinted = true
		s.countSlip()
	}
	attempt := s.saved.Attempt()
	s.hints.Start(func(job jobs.Job) {
		cell, err := attempt.Solution(job)
		if err != nil {
			return
		}
		job.Deliver(func() {
			message := lang.Text("puzzle.star", lang.With{"Square": words.Move(s.Shape(), cell)})
			s.show(solversTurn, boardview.State{Board: attempt.Board, Hints: []board3d.Cell{cell}}, message)
		})
	})
}

func (s *screen) countSlip() {
	s.saved.Slips++
	s.count(false)
}

// count saves the attempt, and tells the player's progress that it is solved. On a track it
// also tells of the first slip, which makes the next puzzles easier.
func (s *screen) count(isSolved bool) {
	onTrack := s.saved.Daily == "" && s.saved.Own == ""
	if isSolved || (onTrack && !s.saved.Counted) {
		s.puzzles.Store.AddPuzzleResult(puzzle.PuzzleResult{
			Track:  s.track(),
			Clean:  isSolved && !s.saved.Counted,
			Late:   isSolved && s.saved.Counted,
			Daily:  s.saved.Daily,
			Slips:  s.saved.Slips,
			Defend: s.saved.Defend,
			Own:    s.saved.Own,
		})
		s.saved.Counted = true
	}
	s.puzzles.Store.SaveAttempt(s.saved)
}

// track returns the track of the puzzle's board, or the first if that board has none.
func (s *screen) track() puzzle.Track {
	for _, track := range puzzle.Tracks() {
		if track.Shape == s.saved.Game.Setup.Shape {
			return track
		}
	}
	return puzzle.Tracks()[0]
}

func (s *screen) next() {
	if s.saved.Own != "" {
		s.puzzles.showOwn()
	} else {
		s.puzzles.showTrack(s.track())
	}
}

func (s *screen) skip() {
	if s.saved.Own != "" {
		s.puzzles.showOwnAfter(s.saved.Own)
	} else {
		s.puzzles.showNew(s.track())
	}
}
