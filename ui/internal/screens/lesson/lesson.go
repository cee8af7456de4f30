// Package lesson is Learn 3D, which teaches the lines of the cube in six moves.
package lesson

import (
	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// texts are the words of [coach.Lesson]'s exercises, in order.
var texts = []struct{ title, task, praise lang.ID }{
	{title: "lesson.flat", task: "lesson.flat-task", praise: "lesson.flat-praise"},
	{title: "lesson.pillar", task: "lesson.pillar-task", praise: "lesson.pillar-praise"},
	{title: "lesson.stairs", task: "lesson.stairs-task", praise: "lesson.stairs-praise"},
	{title: "lesson.corners", task: "lesson.corners-task", praise: "lesson.corners-praise"},
	{title: "lesson.block", task: "lesson.block-task", praise: "lesson.block-praise"},
	{title: "lesson.fork", task: "lesson.fork-task", praise: "lesson.fork-praise"},
}

// Screen sets the exercises one after another, and then offers a first game.
type Screen struct {
	*boardscreen.Screen
	startGame func(game.Setup)
	exercises []coach.Exercise

	current  int                 // len(exercises) once they are all done
	student  *player.HumanPlayer // nil unless a move is awaited
	solution board3d.Cell        // the move that solved the exercise, or NoCell
	missed   bool                // a wrong square was tried, so a right one is starred
}

// New returns the lesson at its beginning.
func New(host boardscreen.Host, startGame func(game.Setup)) *Screen {
	s := &Screen{startGame: startGame, exercises: coach.Lesson(), solution: board3d.NoCell}
	s.Screen = boardscreen.New(host, s.choose)
	return s
}

func (s *Screen) ended() bool { return s.current == len(s.exercises) }

// Enter draws the exercise and waits for the student's move, or draws the ending.
func (s *Screen) Enter() {
	s.Work.Stop()
	s.student = nil
	if !s.ended() && s.solution == board3d.NoCell {
		s.playExercise()
	}
	s.draw()
}

func (s *Screen) playExercise() {
	exercise := s.exercises[s.current]
	student := player.NewHuman(board3d.X)
	s.student = student
	s.Work.Start(func(job jobs.Job) {
		move, err := exercise.Play(job, student)
		job.Deliver(func() { s.judge(move, err == nil && exercise.Solves(move)) })
	})
}

func (s *Screen) choose(cell board3d.Cell) {
	if s.student != nil {
		s.student.Choose(cell)
	}
}

func (s *Screen) judge(move board3d.Cell, right bool) {
	if right {
		s.solution = move
		s.Prefs.Play(sound.Right)
	} else {
		s.missed = true
		s.Prefs.Play(sound.Refused)
	}
	s.Enter()
}

func (s *Screen) goBack()    { s.goTo(s.current - 1) }
func (s *Screen) goForward() { s.goTo(s.current + 1) }

func (s *Screen) goTo(exercise int) {
	s.current = exercise
	s.solution = board3d.NoCell
	s.missed = false
	if s.ended() {
		s.Prefs.Play(sound.Win)
	}
	s.Enter()
}

// startFirstGame plays Moderate, which takes a win but never blocks.
func (s *Screen) startFirstGame() {
	s.startGame(game.Setup{Shape: board3d.Cube(), O: game.CPU(player.Moderate), First: board3d.X})
}

func (s *Screen) draw() {
	content := boardscreen.Content{
		Title:  lang.Text("lesson.title"),
		Status: boardscreen.Status{Mark: board3d.X},
		Tools: [...]boardscreen.Action{
			boardscreen.StepBack(s.goBack, s.current == 0),
			{Label: lang.Text("action.skip"), Icon: icon.Skip, Do: s.goForward, Disabled: s.ended()},
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.To(nav.Game)},
		},
	}
	if s.ended() {
		s.fillEnding(&content)
	} else {
		s.fillExercise(&content)
	}
	s.Present(content)
}

func (s *Screen) fillEnding(content *boardscreen.Content) {
	content.State = boardview.State{Board: board3d.NewBoard(board3d.Cube(), board3d.X)}
	content.Headline = lang.Text("lesson.ready")
	content.Message = lang.Text("lesson.ready-text")
	content.Actions = []boardscreen.Action{{Label: lang.Text("lesson.first-game"), Do: s.startFirstGame}}
}

func (s *Screen) fillExercise(content *boardscreen.Content) {
	exercise, text := &s.exercises[s.current], texts[s.current]
	content.Headline = lang.Text(text.title)
	content.Note = lang.Text("lesson.step", lang.With{
		"Step":  lang.Number(s.current + 1),
		"Steps": lang.Number(len(s.exercises)),
	})
	switch {
	case s.solution != board3d.NoCell:
		blocked := exercise.Board.Completes(s.solution, board3d.O)
		after := exercise.Board.After(s.solution)
		content.State = boardview.State{Board: after, Threats: true, Trace: []board3d.Line{blocked}}
		content.Message = lang.Text(text.praise)
		content.Actions = []boardscreen.Action{{Label: lang.Text("action.next"), Do: s.goForward}}
	case s.missed:
		hints := []board3d.Cell{exercise.Solution()}
		content.State = boardview.State{Board: exercise.Board, Ghost: board3d.X, Hints: hints}
		content.Message = lang.Text("lesson.missed")
	default:
		content.State = boardview.State{Board: exercise.Board, Ghost: board3d.X}
		content.Message = lang.Text(text.task)
	}
}
