package ui

import (
	"context"
	"fmt"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/sound"
)

// puzzleScreen is one puzzle being solved.
type puzzleScreen struct {
	*table
	compose func(context.Context) (coach.Puzzle, error)
	result  coach.PuzzleResult
	counted bool

	attempt coach.Attempt // at the last right move
	ready   bool          // the puzzle has been composed
	waiting bool          // the board shows a move that is being judged, or has been refuted

	retry, hint, next, menu *kit.Button
}

func (a *app) startPuzzle(kind coach.PuzzleResult, compose func(context.Context) (coach.Puzzle, error)) {
	s := &puzzleScreen{compose: compose, result: kind}
	s.table = newTable(a, s.tap)
	s.retry, s.hint = kit.NewPrimary("Try again", s.enter), kit.NewButton("Hint", s.askHint)
	s.next, s.menu = kit.NewButton("Next puzzle", func() { a.nextPuzzle(kind.Track) }), kit.NewButton("Puzzles", a.showPuzzles)
	if kind.Daily == "" {
		s.view.Present(boardview.State{Board: board3d.NewBoard(kind.Track.Shape, board3d.X)})
	}
	a.puzzle = s
	a.show(s)
}

func (s *puzzleScreen) enter() {
	if s.ready {
		s.present(s.attempt.Board, s.prompt(), false)
		return
	}
	s.title.SetText("Making a puzzle…")
	s.setButtons(s.menu)
	s.work.start(func(j job) {
		puzzle, err := s.compose(j)
		j.deliver(func() {
			if err != nil {
				s.say(sentence(err.Error()))
				return
			}
			s.attempt, s.ready = puzzle.Start(), true
			s.seatAt(puzzle.Game.Setup.Shape)
			s.enter()
		})
	})
}

func (s *puzzleScreen) prompt() string {
	board := &s.attempt.Board
	switch {
	case s.attempt.Solved():
		return sentence(board.Shape().LineName(board.WinningLines()[0]))
	case board.Played() > len(s.attempt.Puzzle.Game.Moves):
		return fmt.Sprintf("Right. O has replied. %s to go.", count(s.attempt.Left, "move"))
	case s.attempt.Puzzle.ByThreats:
		return "Win by threats alone: every move of yours must threaten to complete a line."
	}
	return "Find the first move. It must win in time against every defence."
}

func (s *puzzleScreen) present(board board3d.Board, message string, waiting bool) {
	puzzle, state := s.attempt.Puzzle, boardview.State{Board: board}
	if s.waiting = waiting; !waiting {
		state.Ghost = board3d.X
	}
	s.view.Present(state)
	s.say(message)
	s.title.SetText(fmt.Sprint("X to move and win in ", puzzle.Moves))
	about := describeShape(board.Shape())
	if s.result.Daily != "" {
		about = "Daily puzzle · " + board.Shape().Goal()
	}
	if puzzle.ByThreats {
		about += " · by threats alone"
	}
	s.subtitle.SetText(about)
	s.hint.SetEnabled(!waiting)
	s.next.SetLit(s.attempt.Solved())
	var buttons []*kit.Button
	if s.attempt.Solved() {
		s.title.SetText("Solved!")
	} else {
		buttons = append(buttons, s.hint)
	}
	if s.result.Daily == "" {
		buttons = append(buttons, s.next)
	}
	s.setButtons(append(buttons, s.menu)...)
}

func (s *puzzleScreen) tap(c board3d.Cell) {
	if !s.ready || s.waiting || s.attempt.Solved() {
		return
	}
	attempt, board := s.attempt, s.attempt.Board
	if err := board.Play(c); err != nil {
		s.refuse(err)
		return
	}
	s.app.play(sound.Move)
	s.present(board, "", true)
	pause := s.app.after(cpuPause)
	s.work.start(func(j job) {
		answer, err := attempt.Play(j, c)
		if answer.Solved() || j.await(pause) {
			j.deliver(func() { s.answered(answer, err) })
		}
	})
}

func (s *puzzleScreen) answered(answer coach.Answer, err error) {
	switch {
	case err != nil:
		s.present(s.attempt.Board, sentence(err.Error())+" Try another.", false)
	case answer.Wrong != "":
		s.record(false)
		s.app.play(sound.Loss)
		s.present(answer.Board, answer.Wrong, true)
		s.setButtons(s.retry, s.menu)
	default:
		if s.attempt = answer.Attempt; s.attempt.Solved() {
			s.record(true)
			s.app.play(sound.Win)
		} else {
			s.app.play(sound.Move)
		}
		s.enter()
	}
}

// record counts a puzzle's first outcome. A daily one counts only once it is solved.
func (s *puzzleScreen) record(solved bool) {
	if !s.counted && (solved || s.result.Daily == "") {
		s.counted, s.result.Clean = true, solved
		s.app.store.AddPuzzleResult(s.result)
	}
}

func (s *puzzleScreen) askHint() {
	s.record(false)
	attempt := s.attempt
	s.work.start(func(j job) {
		if c, err := attempt.Solution(j); err == nil {
			j.deliver(func() {
				s.view.Present(boardview.State{Board: attempt.Board, Ghost: board3d.X, Hints: []board3d.Cell{c}})
				s.say("Play the star: " + attempt.Board.Shape().CellName(c) + ".")
			})
		}
	})
}
