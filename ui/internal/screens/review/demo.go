package review

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/search"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// stepTime is how long each move is shown, until the player steps for themselves.
const stepTime = 1200 * time.Millisecond

// Demo is Show me.
type Demo struct {
	*boardscreen.Screen
	knowledge *coach.Knowledge
	first     board3d.Cell
	boards    []board3d.Board // the position asked about, and then each one of the line
	shown     int
}

// NewDemo returns the line on board that begins with first.
func NewDemo(host boardscreen.Host, knowledge *coach.Knowledge, board board3d.Board, first board3d.Cell) *Demo {
	s := &Demo{knowledge: knowledge, boards: []board3d.Board{board}, first: first}
	s.Screen = boardscreen.New(host, func(board3d.Cell) { s.step(1) })
	return s
}

// Enter works the line out, the first time.
func (s *Demo) Enter() {
	if s.draw(); len(s.boards) > 1 {
		return
	}
	boards, pause := []board3d.Board{s.boards[0], s.boards[0].After(s.first)}, time.After(boardscreen.ReplyPause)
	s.Work.Start(func(j jobs.Job) {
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

func (s *Demo) playOn() {
	s.Prefs.Play(sound.Of(s.Shape()))
	if s.step(1); s.shown < len(s.boards)-1 {
		s.Work.After(stepTime, s.playOn)
	}
}

func (s *Demo) step(by int) {
	if len(s.boards) > 1 {
		s.Work.Stop()
		s.shown = max(0, min(s.shown+by, len(s.boards)-1))
		s.draw()
	}
}

func (s *Demo) draw() {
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
func (s *Demo) TypedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyLeft:
		s.step(-1)
	case widgets.IsEnter(event) && s.shown > 0 && s.shown == len(s.boards)-1:
		s.Nav.Pop()
	case event.Name == fyne.KeyRight || event.Name == fyne.KeySpace || widgets.IsEnter(event):
		s.step(1)
	}
}
