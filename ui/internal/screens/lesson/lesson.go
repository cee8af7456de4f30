// Package lesson is Learn 3D.
package lesson

import (
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/player"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/widgets/icon"
	"tictactoe3d/ui/internal/widgets/nav"
)

// texts are the words of [coach.Lesson]'s exercises, in order.
var texts = []struct{ title, task, praise lang.ID }{
	{"lesson.flat", "lesson.flat-task", "lesson.flat-praise"},
	{"lesson.pillar", "lesson.pillar-task", "lesson.pillar-praise"},
	{"lesson.stairs", "lesson.stairs-task", "lesson.stairs-praise"},
	{"lesson.corners", "lesson.corners-task", "lesson.corners-praise"},
	{"lesson.block", "lesson.block-task", "lesson.block-praise"},
	{"lesson.fork", "lesson.fork-task", "lesson.fork-praise"},
}

// Screen sets the exercises one after another, and ends in a first game.
type Screen struct {
	*boardscreen.Screen
	start     func(game.Setup)
	exercises []coach.Exercise
	current   int          // past the last at the ending
	played    board3d.Cell // the move that solved the exercise, or NoCell
	missed    bool
}

// New returns the lesson at its beginning.
func New(host boardscreen.Host, start func(game.Setup)) *Screen {
	s := &Screen{start: start, exercises: coach.Lesson(), played: board3d.NoCell}
	s.Screen = boardscreen.New(host, s.play)
	return s
}

func (s *Screen) ended() bool { return s.current == len(s.exercises) }

// Enter draws the exercise, or the ending.
func (s *Screen) Enter() {
	c := boardscreen.Content{
		State: boardview.State{Board: board3d.NewBoard(board3d.Cube(), board3d.X)}, Title: lang.Text("lesson.title"),
		Status: boardscreen.Status{
			Mark: board3d.X, Headline: lang.Text("lesson.ready"), Message: lang.Text("lesson.ready-text"),
			Actions: []boardscreen.Action{{Label: lang.Text("lesson.first-game"), Do: s.firstGame}},
		},
		Tools: [...]boardscreen.Action{
			{Label: lang.Text("action.back"), Icon: icon.Back, Do: func() { s.step(-1) }, Disabled: s.current == 0},
			{Label: lang.Text("action.skip"), Icon: icon.Skip, Do: func() { s.step(1) }, Disabled: s.ended()},
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.To(nav.Game)},
		},
	}
	if !s.ended() {
		s.setExercise(&c)
	}
	s.Present(c)
}

func (s *Screen) setExercise(c *boardscreen.Content) {
	exercise, text := &s.exercises[s.current], texts[s.current]
	c.State = boardview.State{Board: exercise.Board, Ghost: board3d.X}
	c.Headline, c.Message, c.Actions = lang.Text(text.title), lang.Text(text.task), nil
	c.Note = lang.Text("lesson.step", lang.With{"Step": lang.Number(s.current + 1), "Steps": lang.Number(len(s.exercises))})
	if s.played != board3d.NoCell {
		c.State = boardview.State{Board: exercise.Board.After(s.played), Threats: true, Trace: []board3d.Line{exercise.Board.Completes(s.played, board3d.O)}}
		c.Message, c.Actions = lang.Text(text.praise), []boardscreen.Action{{Label: lang.Text("action.next"), Do: func() { s.step(1) }}}
	} else if s.missed {
		c.State.Hints = slices.DeleteFunc(exercise.Board.Free(), func(c board3d.Cell) bool { return !exercise.Solves(c) })[:1]
		c.Message = lang.Text("lesson.missed")
	}
}

// firstGame is against a CPU that takes a win but never blocks.
func (s *Screen) firstGame() {
	s.start(game.Setup{Shape: board3d.Cube(), O: game.CPU(player.Moderate), First: board3d.X})
}

func (s *Screen) play(c board3d.Cell) {
	switch {
	case s.played != board3d.NoCell || s.ended():
		return
	case s.exercises[s.current].Solves(c):
		s.played = c
		s.Prefs.Play(sound.Right)
	default:
		s.missed = true
		s.Prefs.Play(sound.Refused)
	}
	s.Enter()
}

func (s *Screen) step(by int) {
	if s.current, s.played, s.missed = s.current+by, board3d.NoCell, false; s.ended() {
		s.Prefs.Play(sound.Win)
	}
	s.Enter()
}
