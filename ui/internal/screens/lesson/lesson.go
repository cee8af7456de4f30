// Package lesson is Learn 3D.
package lesson

import (
	"fmt"
	"slices"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/nav"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/words"
)

// Screen sets the exercises one after another.
type Screen struct {
	*boardscreen.Screen
	exercises []coach.Exercise
	current   int
	played    board3d.Cell // the move that solved the exercise, or NoCell
	missed    bool
}

// New returns the lesson at its beginning.
func New(host boardscreen.Host) *Screen {
	s := &Screen{exercises: coach.Lesson(), played: board3d.NoCell}
	s.Screen = boardscreen.New(host, s.play)
	return s
}

// Enter draws the exercise.
func (s *Screen) Enter() {
	exercise, last := &s.exercises[s.current], s.current == len(s.exercises)-1
	c := boardscreen.Content{
		State:  boardview.State{Board: exercise.Board, Ghost: board3d.X},
		Title:  "Learn 3D",
		Status: boardscreen.Status{Mark: board3d.X, Headline: exercise.Title, Message: exercise.Task, Note: fmt.Sprintf("%d of %d", s.current+1, len(s.exercises))},
		Tools: [...]boardscreen.Action{
			{Label: "Back", Icon: icon.Back, Do: func() { s.step(-1) }, Disabled: s.current == 0},
			{Label: "Skip", Icon: icon.Skip, Do: func() { s.step(1) }, Disabled: last},
			{Label: "Done", Icon: icon.Tick, Do: s.Nav.To(nav.Game)},
		},
	}
	if s.played != board3d.NoCell {
		c.State = boardview.State{Board: exercise.Board.After(s.played), Threats: true, Trace: exercise.Board.Completes(s.played, board3d.O)}
		c.Message, c.Actions = exercise.Praise, []boardscreen.Action{{Label: words.If(last, "Play", "Next"), Do: func() { s.step(1) }}}
	} else if s.missed {
		c.State.Hints = slices.DeleteFunc(exercise.Board.Free(), func(c board3d.Cell) bool { return !exercise.Solves(c) })[:1]
		c.Message = "Not there. Try the square with the star."
	}
	s.Present(c)
}

func (s *Screen) play(c board3d.Cell) {
	switch {
	case s.played != board3d.NoCell:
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
	if s.current+by == len(s.exercises) {
		s.Nav.Go(nav.Game)
		return
	}
	s.current, s.played, s.missed = s.current+by, board3d.NoCell, false
	s.Enter()
}
