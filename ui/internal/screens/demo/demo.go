// Package demo steps through a forced win, and then returns to the game.
package demo

import (
	"fmt"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// Screen is Show me.
type Screen struct {
	*boardscreen.Screen
	limits search.Limits
	first  board3d.Cell
	boards []board3d.Board // the game's position, and then each one of the win
	shown  int
}

// New returns the win on board that begins with first.
func New(host boardscreen.Host, board board3d.Board, first board3d.Cell, limits search.Limits) *Screen {
	s := &Screen{boards: []board3d.Board{board}, first: first, limits: limits}
	s.Screen = boardscreen.New(host, func(board3d.Cell) { s.step(1) })
	return s
}

// Enter works the win out, the first time.
func (s *Screen) Enter() {
	if s.draw(); len(s.boards) > 1 {
		return
	}
	board := s.boards[0]
	s.Work.Start(func(j work.Job) {
		line, err := coach.Demonstrate(j, board, s.first, s.limits)
		j.Deliver(func() {
			if err != nil {
				s.Say(words.Sentence(err.Error()))
				return
			}
			for i, c := range line {
				s.boards = append(s.boards, s.boards[i].After(c))
			}
			s.step(1)
		})
	})
}

func (s *Screen) step(by int) {
	s.shown = max(0, min(s.shown+by, len(s.boards)-1))
	s.draw()
}

func (s *Screen) draw() {
	board, last := s.boards[s.shown], len(s.boards)-1
	c := boardscreen.Content{
		State:  boardview.State{Board: board, Threats: true},
		Title:  fmt.Sprintf("How %v wins", s.boards[0].Turn()),
		Status: boardscreen.Status{Mark: s.boards[0].Turn(), Headline: "Working it out…", Note: "An example"},
		Tools: [...]boardscreen.Action{
			{Label: "Back", Icon: icon.Back, Do: func() { s.step(-1) }, Disabled: s.shown == 0},
			{Label: "Next", Icon: icon.Next, Do: func() { s.step(1) }, Disabled: s.shown == last},
			{Label: "Done", Icon: icon.Tick, Do: s.Nav.Pop},
		},
	}
	if last > 0 {
		c.Headline, c.Message = fmt.Sprintf("Step %d of %d", s.shown, last), words.LastMove(&board)
		if c.Mark = board.At(board.Last()); !board.Over() && len(board.Threats(s.boards[0].Turn())) > 0 {
			c.Message += " A diamond marks a square that would win."
		}
	}
	s.Present(c)
}

// TypedKey steps with the arrows, Space and Enter. At the end, Enter returns.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyLeft:
		s.step(-1)
	case kit.IsEnter(event) && s.boards[s.shown].Over():
		s.Nav.Pop()
	case event.Name == fyne.KeyRight || event.Name == fyne.KeySpace || kit.IsEnter(event):
		s.step(1)
	}
}
