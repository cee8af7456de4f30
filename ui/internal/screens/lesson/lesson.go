// Package lesson is Learn 3D: the list of the course's lessons, and the [Screen] on which one is played.
package lesson

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/course"
	"tictactoe3d/game/store"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/widgets/nav"
)

// pause comes before each move that the student does not make, so that there is time to see the lines.
const pause = 2 * boardscreen.ReplyPause

// Course opens the lessons and their list.
type Course struct {
	Host      boardscreen.Host
	Store     *store.Store
	StartGame func(game.Setup)
}

// Show takes a newcomer straight into the first lesson, and anybody else to the list.
func (c Course) Show() {
	if len(c.Store.Player().Lessons) > 0 {
		c.showList()
		return
	}
	c.Host.Nav.Show(c.newScreen(course.Lessons()[0], nil))
}

// Push opens a lesson over the current screen, to which Back and Done return.
func (c Course) Push(lesson course.Lesson) {
	c.Host.Nav.Push(c.newScreen(lesson, c.Host.Nav.Pop))
}

func (c Course) finished(lesson course.Lesson) bool {
	return slices.Contains(c.Store.Player().Lessons, lesson.ID)
}

// stage is how far the student has got with a step.
type stage uint8

const (
	asking   stage = iota // the student is to move
	watching              // O is to reply, or a wrong move is being played out
	missed
	solved
)

// Screen sets a lesson's steps one after another, and then offers the next lesson or a game.
type Screen struct {
	*boardscreen.Screen
	course Course
	pop    func() // returns to the screen beneath, or is nil if there is none

	lesson course.Lesson
	passed []bool // for each step, whether it has been solved
	index  int    // the step shown, or len(lesson.Steps) at the ending

	stage   stage
	student *player.HumanPlayer
	played  []board3d.Cell // the moves of this try, including the sequel to a wrong one
	misses  int
}

func (c Course) newScreen(lesson course.Lesson, pop func()) *Screen {
	s := &Screen{course: c, pop: pop, lesson: lesson, passed: make([]bool, len(lesson.Steps))}
	s.Screen = boardscreen.New(c.Host, s.choose)
	return s
}

func (s *Screen) ended() bool        { return s.index == len(s.lesson.Steps) }
func (s *Screen) step() *course.Step { return &s.lesson.Steps[s.index] }

// Enter draws the screen. A try that was left half way starts again.
func (s *Screen) Enter() {
	if s.ended() || s.stage == solved || s.stage == missed {
		s.draw()
		return
	}
	s.try()
}

// try plays the step from its beginning.
func (s *Screen) try() {
	step, student := s.step(), player.NewHuman(board3d.X)
	s.student = student
	s.played = nil
	s.stage = asking
	s.draw()
	s.Work.Start(func(job jobs.Job) {
		show := func(played []board3d.Cell) { job.Deliver(func() { s.showMove(played) }) }
		played, err := step.Play(job, student, pause, show)
		if err != nil { // the student has left, as choose passes on only legal moves
			return
		}
		if step.SolvedBy(played) {
			job.Deliver(s.pass)
			return
		}
		if step.PlayOut(job, played, pause, show) == nil {
			job.Deliver(s.miss)
		}
	})
}

// choose gives the student's square to the game. After a miss, any square means Try again.
func (s *Screen) choose(cell board3d.Cell) {
	switch {
	case s.ended():
	case s.stage == missed:
		s.try()
	case s.stage == asking:
		board := s.step().After(s.played)
		if err := board.Check(cell); err != nil {
			s.Refuse(err)
			return
		}
		s.stage = watching
		s.student.Choose(cell)
	}
}

func (s *Screen) showMove(played []board3d.Cell) {
	s.played = played
	if len(played)%2 == 0 && len(s.step().Following(played)) > 0 {
		s.stage = asking
	}
	s.Prefs.Play(sound.Of(s.Shape()))
	s.draw()
}

func (s *Screen) miss() {
	s.stage = missed
	s.misses++
	s.draw()
}

// pass notes that the step is solved. The lesson is finished once all its exercises are.
func (s *Screen) pass() {
	s.stage = solved
	s.passed[s.index] = true
	if s.exercisesPassed() {
		s.course.Store.FinishLesson(s.lesson.ID)
	}
	s.Prefs.Play(sound.Right)
	s.draw()
}

func (s *Screen) exercisesPassed() bool {
	for i, step := range s.lesson.Steps {
		if !step.Guided && !s.passed[i] {
			return false
		}
	}
	return true
}

// back goes to the step before, or from the first to the screen beneath.
func (s *Screen) back() {
	if s.index == 0 {
		s.done()
		return
	}
	s.goTo(s.index - 1)
}

func (s *Screen) forward() { s.goTo(min(s.index+1, len(s.lesson.Steps))) }

func (s *Screen) goTo(index int) {
	s.Work.Stop()
	s.Unselect()
	s.index = index
	s.stage = asking
	s.misses = 0
	if s.ended() && s.exercisesPassed() {
		s.Prefs.Play(sound.Win)
	}
	s.Enter()
}

func (s *Screen) begin(lesson course.Lesson) {
	s.lesson = lesson
	s.passed = make([]bool, len(lesson.Steps))
	s.goTo(0)
}

func (s *Screen) done() {
	if s.pop == nil {
		s.Nav.Go(nav.Game)
		return
	}
	s.pop()
}

// startGame plays Moderate, which takes a win but never blocks.
func (s *Screen) startGame() {
	s.course.StartGame(game.Setup{Shape: lastShape(s.lesson), O: game.CPU(player.Moderate), First: board3d.X})
}

func lastShape(lesson course.Lesson) *board3d.Shape {
	return lesson.Steps[len(lesson.Steps)-1].Board.Shape()
}
