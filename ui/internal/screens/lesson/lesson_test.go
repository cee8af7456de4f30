package lesson

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/course"
	"tictactoe3d/game/review"
	"tictactoe3d/game/storage"
	"tictactoe3d/game/store"
	"tictactoe3d/ui/internal/uitest"
)

// student is a window on the course, for a player who has finished no lesson.
type student struct {
	*uitest.Window
	Course
	started game.Setup
}

func studying(t *testing.T, test func(*student)) {
	uitest.Alone(t, func(w *uitest.Window) {
		s := &student{Window: w}
		saved := store.Open(&storage.Memory{}, func() {})
		defer saved.Flush()
		s.Course = Course{Host: w.Host(), Store: saved, StartGame: func(setup game.Setup) { s.started = setup }}
		test(s)
	})
}

func (s *student) screen() *Screen { return s.Nav.Top().(*Screen) }

func (s *student) open(topic review.Topic, step int) {
	lesson, _ := course.About(topic)
	s.Push(lesson)
	s.screen().goTo(step)
}

// play chooses squares by their numbers, and waits after each for the reply.
func (s *student) play(numbers ...int) {
	for _, number := range numbers {
		s.screen().choose(board3d.Cell(number - 1))
		s.Pass(pause)
	}
}

func TestANewcomerFinishesTheFirstLessonAndIsOfferedMore(t *testing.T) {
	studying(t, func(s *student) {
		s.Course.Show()
		for _, number := range []int{3, 21, 27, 27} {
			s.Pass(pause)
			s.DoubleTap(uitest.Square(board3d.Cube(), number))
			s.Expect("Yes!")
			s.DoubleTap("Next")
		}
		s.Expect("You did it!", "Lessons 1 of")
		s.Press("Play a game")
		if s.started.Shape != board3d.Cube() || !s.started.AgainstCPU() {
			t.Errorf("started %+v", s.started)
		}
		s.Press("Next lesson")
		s.Expect("Hidden lines", "1 of 4")
		s.Course.Show()
		s.Expect("Finished", "Open threes")
	})
}

func TestTheListTicksALessonOnlyOnceItsExercisesAreSolved(t *testing.T) {
	studying(t, func(s *student) {
		s.showList()
		s.Press("Strong squares", "Skip", "Skip")
		s.play(1)
		s.Press("Next", "Skip")
		s.Expect("End of the lesson")
		s.Press("Back")
		s.play(13)
		s.Press("Done")
		s.Expect("Finished", "Lessons 1 of")
	})
}

func TestAWrongMoveIsPlayedOutAndTheSecondBringsStars(t *testing.T) {
	studying(t, func(s *student) {
		s.open(review.Blocking, 1)
		s.play(1)
		s.Expect("Good try!", "This time O wins", "in the winning line")
		s.Press("Try again")
		s.Expect("Your turn", "no , hint")
		s.play(2, 1) // after a miss any square means Try again
		s.Expect("Play a star", ", hint")
		s.play(7)
		s.Expect("Play a star", "no Good try!") // that square is taken
		s.play(16)
		s.Expect("Blocked!")
	})
}

func TestLeavingHalfWayStartsTheStepAgain(t *testing.T) {
	studying(t, func(s *student) {
		s.open(review.ForcingChains, 0)
		s.screen().choose(10)
		s.screen().choose(15) // too soon, so it must not be kept for the next turn
		s.Pass(3 * pause)
		s.Expect("Keep going")
		s.screen().choose(15)
		s.Settle()
		s.Nav.Push(s.Nav.NewPage("Over", &fyne.Container{}))
		s.Pass(3 * pause)
		s.Nav.Pop()
		s.play(11, 16, 13)
		s.Expect("You won!")
		s.Press("Back")
		s.Expect("Beneath")
	})
}

func TestBothLinesOfADoubleThreatAreDrawn(t *testing.T) {
	studying(t, func(s *student) {
		s.open(review.DoubleThreats, 3)
		s.play(52)
		want := []board3d.Line{{3, 19, 35, 51}, {48, 49, 50, 51}}
		got := slices.SortedFunc(slices.Values(s.screen().state().Trace), slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("drew %v", got)
		}
	})
}

// stumble plays a wrong square, if the step has one, and then asks to try again.
func (s *student) stumble(step *course.Step) {
	const longestSequel = 10 * pause
	wrong := slices.DeleteFunc(step.Board.Legal(), func(c board3d.Cell) bool {
		return slices.Contains(step.Following(nil), c)
	})
	if len(wrong) > 0 {
		s.play(wrong[0].Number())
		s.Pass(longestSequel)
		s.Press("Try again")
	}
}

func TestTheWholeCourseCanBeFinishedWithASlipInEveryStep(t *testing.T) {
	studying(t, func(s *student) {
		s.Course.Show()
		for i, lesson := range course.Lessons() {
			if i > 0 {
				s.Press("Next lesson")
			}
			for _, step := range lesson.Steps {
				s.stumble(&step)
				for move := 0; move < len(step.Answers[0]); move += 2 {
					s.play(step.Answers[0][move].Number())
				}
				s.Press("Next")
			}
		}
		s.Press("All lessons")
		if done := s.Store.Player().Lessons; len(done) != len(course.Lessons()) {
			t.Errorf("finished %q", done)
		}
	})
}
