// Package demo plays a line of best play out, and then returns to where it was asked for.
package demo

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/kit"
	"tictactoe3d/ui/internal/lang"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// stepTime is how long each move is shown, until the player steps for themselves.
const stepTime = 1200 * time.Millisecond

// Screen is Show me.
type Screen struct {
	*boardscreen.Screen
	knowledge *coach.Knowledge
	first     board3d.Cell
	boards    []board3d.Board // the position asked about, and then each one of the line
	shown     int
}

// New returns the line on board that begins with first.
func New(host boardscreen.Host, knowledge *coach.Knowledge, board board3d.Board, first board3d.Cell) *Screen {
	s := &Screen{knowledge: knowledge, boards: []board3d.Board{board}, first: first}
	s.Screen = boardscreen.New(host, func(board3d.Cell) { s.step(1) })
	return s
}

// Enter works the line out, the first time.
func (s *Screen) Enter() {
	if s.draw(); len(s.boards) > 1 {
		return
	}
	boards, pause := []board3d.Board{s.boards[0], s.boards[0].After(s.first)}, time.After(boardscreen.ReplyPause)
	s.Work.Start(func(j work.Job) {
		for i, c := range s.knowledge.Line(j, boards[1]) {
			boards = append(boards, boards[i+1].After(c))
		}
		j.Await(pause)
		j.Deliver(func() {
			s.boards = boards
			s.playOn()
		})
	})
}

func (s *Screen) playOn() {
	s.Prefs.Play(sound.Of(s.Shape()))
	if s.step(1); s.shown < len(s.boards)-1 {
		s.Work.After(stepTime, s.playOn)
	}
}

func (s *Screen) step(by int) {
	if len(s.boards) > 1 {
		s.Work.Stop()
		s.shown = max(0, min(s.shown+by, len(s.boards)-1))
		s.draw()
	}
}

func (s *Screen) draw() {
	board, last, mover := s.boards[s.shown], len(s.boards)-1, s.boards[0].Turn()
	wins := s.knowledge.Value(s.boards[0].After(s.first)).Verdict == search.Loss
	c := boardscreen.Content{
		State:  boardview.State{Board: board, Threats: true},
		Title:  lang.Text(words.If(wins, "demo.win", "demo.line"), words.Mark(mover)),
		Status: boardscreen.Status{Mark: mover, Headline: lang.Text("demo.working"), Note: lang.Text("demo.example")},
		Tools: [...]boardscreen.Action{
			{Label: lang.Text("action.back"), Icon: icon.Back, Do: func() { s.step(-1) }, Disabled: s.shown == 0},
			{Label: lang.Text("action.next"), Icon: icon.Next, Do: func() { s.step(1) }, Disabled: s.shown == last},
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: s.Nav.Pop},
		},
	}
	if last > 0 {
		c.Headline, c.Message = lang.Text("demo.step", lang.With{"Step": lang.Number(s.shown), "Steps": lang.Number(last)}), words.LastMove(&board)
		if c.Mark = board.Turn().Other(); !board.Over() && len(board.Threats(mover)) > 0 {
			c.Message = words.Sentences(c.Message, lang.Text("demo.diamond"))
		}
	}
	s.Present(c)
}

// TypedKey steps with the arrows, Space and Enter. At the end, Enter returns.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyLeft:
		s.step(-1)
	case kit.IsEnter(event) && s.shown > 0 && s.shown == len(s.boards)-1:
		s.Nav.Pop()
	case event.Name == fyne.KeyRight || event.Name == fyne.KeySpace || kit.IsEnter(event):
		s.step(1)
	}
}
