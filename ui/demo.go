package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/kit"
)

// demoScreen steps through a forced win, and then returns to the game.
type demoScreen struct {
	*table
	boards []board3d.Board // the game's position, and then each one of the win
	first  board3d.Cell
	shown  int

	next, previous *kit.Button
}

func newDemoScreen(a *app, board board3d.Board, first board3d.Cell) *demoScreen {
	s := &demoScreen{boards: []board3d.Board{board}, first: first}
	s.table = newTable(a, func(board3d.Cell) { s.step(1) })
	s.seatAt(board.Shape())
	s.next, s.previous = kit.NewPrimary("Next", func() { s.step(1) }), kit.NewButton("Previous", func() { s.step(-1) })
	s.title.SetText(fmt.Sprintf("How %v wins", board.Turn()))
	s.setButtons(s.previous, s.next, kit.NewButton("Return", func() { a.show(a.game) }))
	return s
}

func (s *demoScreen) enter() {
	if s.redraw(); len(s.boards) > 1 {
		return
	}
	s.say("Working it out…")
	board := s.boards[0]
	s.work.start(func(j job) {
		line, err := coach.Demonstrate(j, board, s.first, s.app.coachLimits)
		j.deliver(func() {
			if err != nil {
				s.say(sentence(err.Error()))
				return
			}
			for i, c := range line {
				s.boards = append(s.boards, s.boards[i].After(c))
			}
			s.step(1)
		})
	})
}

func (s *demoScreen) step(by int) {
	if len(s.boards) > 1 && s.shown+by == len(s.boards) {
		s.app.show(s.app.game)
		return
	}
	s.shown = max(0, min(s.shown+by, len(s.boards)-1))
	s.redraw()
}

func (s *demoScreen) redraw() {
	board := s.boards[s.shown]
	s.view.Present(boardview.State{Board: board, Threats: true})
	s.subtitle.SetText(fmt.Sprintf("Step %d of %d · your game is kept as it was", s.shown, len(s.boards)-1))
	s.say(lastMove(&board))
	s.previous.SetEnabled(s.shown > 0)
	s.next.SetText(wordFor(board.Over(), "Done", "Next"))
}

func (s *demoScreen) typedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyLeft {
		s.step(-1)
	} else if event.Name == fyne.KeyRight || event.Name == fyne.KeySpace || kit.IsEnter(event) {
		s.step(1)
	}
}
