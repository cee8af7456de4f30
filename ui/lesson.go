package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/sound"
)

// lessonScreen is Learn 3D.
type lessonScreen struct {
	*table
	exercises []coach.Exercise
	current   int
	played    board3d.Cell // the move that solved the exercise, or NoCell
	missed    bool
	next      *kit.Button
}

func (a *app) showLesson() {
	s := &lessonScreen{exercises: coach.Lesson(), played: board3d.NoCell}
	s.table = newTable(a, s.tap)
	s.next = kit.NewPrimary("Next", s.advance)
	s.setButtons(s.next, a.homeButton())
	a.show(s)
}

func (s *lessonScreen) enter() {
	exercise := &s.exercises[s.current]
	state, message := boardview.State{Board: exercise.Board, Ghost: board3d.X}, exercise.Task
	if s.played != board3d.NoCell {
		state = boardview.State{Board: exercise.Board.After(s.played), Threats: true, Trace: exercise.Board.Completes(s.played, board3d.O)}
		message = exercise.Praise
	} else if s.missed {
		state.Hints = slices.DeleteFunc(exercise.Board.Free(), func(c board3d.Cell) bool { return !exercise.Solves(c) })[:1]
		message = "Not there. Try the square with the star."
	}
	s.view.Present(state)
	s.title.SetText(exercise.Title)
	s.subtitle.SetText(fmt.Sprintf("Learn 3D · %d of %d", s.current+1, len(s.exercises)))
	s.say(message)
	s.next.SetEnabled(s.played != board3d.NoCell)
	if s.current == len(s.exercises)-1 {
		s.next.SetText("Play")
	}
}

func (s *lessonScreen) tap(c board3d.Cell) {
	switch {
	case s.played != board3d.NoCell:
		return
	case s.exercises[s.current].Solves(c):
		s.played = c
		s.app.play(sound.Win)
	default:
		s.missed = true
		s.app.play(sound.Refused)
	}
	s.enter()
}

func (s *lessonScreen) advance() {
	if s.current == len(s.exercises)-1 {
		s.app.show(s.app.game)
		return
	}
	s.current, s.played, s.missed = s.current+1, board3d.NoCell, false
	s.enter()
}

func (s *lessonScreen) typedKey(event *fyne.KeyEvent) {
	if s.played != board3d.NoCell && kit.IsEnter(event) {
		s.advance()
	} else {
		s.table.typedKey(event)
	}
}
