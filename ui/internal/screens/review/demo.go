package review

import (
	"time"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game/coach"
	"tictactoe3d/player/engine"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/board/boardview"
	"tictactoe3d/ui/internal/jobs"
	"tictactoe3d/ui/internal/sound"
	"tictactoe3d/ui/internal/text/lang"
	"tictactoe3d/ui/internal/text/words"
	"tictactoe3d/ui/internal/widgets"
	"tictactoe3d/ui/internal/widgets/icon"
)

// stepTime is how long each move is shown while a line plays by itself.
const stepTime = 1200 * time.Millisecond

// Demo is the screen that "Show me" opens. It plays a line of best moves one by
// one, until the player takes over and steps through them by hand.
type Demo struct {
	*boardscreen.Screen
	knowledge *coach.Knowledge
	first     board3d.Cell
	// boards holds the starting position and, once the line has been worked out,
	// the position after each of its moves.
	boards []board3d.Board
	shown  int // an index into boards
}

// NewDemo returns a demonstration that starts on board with the move first.
func NewDemo(host boardscreen.Host, knowledge *coach.Knowledge, board board3d.Board, first board3d.Cell) *Demo {
	d := &Demo{knowledge: knowledge, boards: []board3d.Board{board}, first: first}
	d.Screen = boardscreen.New(host, func(board3d.Cell) { d.next() })
	return d
}

// steps returns the length of the line, or 0 until it has been worked out.
func (d *Demo) steps() int {
	return len(d.boards) - 1
}

// Enter draws the screen. The first time, it also works out the line and starts to play it.
func (d *Demo) Enter() {
	d.draw()
	if d.steps() > 0 {
		return
	}
	start := d.boards[0]
	pause := time.After(boardscreen.ReplyPause) // so that the starting position is seen
	d.Work.Start(func(job jobs.Job) {
		board := start.After(d.first)
		boards := []board3d.Board{start, board}
		for _, move := range d.knowledge.Line(job, board) {
			board = board.After(move)
			boards = append(boards, board)
		}
		job.Await(pause)
		job.Deliver(func() {
			d.boards = boards
			d.autoplay()
		})
	})
}

// autoplay shows the next move, and schedules the one after it.
func (d *Demo) autoplay() {
	d.Prefs.Play(sound.Of(d.Shape()))
	d.next()
	if d.shown < d.steps() {
		d.Work.After(stepTime, d.autoplay)
	}
}

func (d *Demo) back() { d.goTo(d.shown - 1) }
func (d *Demo) next() { d.goTo(d.shown + 1) }

// goTo shows a step, or the nearest that there is, and cancels any that was scheduled.
func (d *Demo) goTo(step int) {
	if d.steps() == 0 {
		return // stopping the worker now would abandon the search for the line
	}
	d.Work.Stop()
	d.shown = max(0, min(step, d.steps()))
	d.draw()
}

// TypedKey steps with the arrows, Space and Enter. After the last step, Enter leaves the screen.
func (d *Demo) TypedKey(event *fyne.KeyEvent) {
	finished := d.steps() > 0 && d.shown == d.steps()
	switch {
	case event.Name == fyne.KeyLeft:
		d.back()
	case widgets.IsEnter(event) && finished:
		d.Nav.Pop()
	case event.Name == fyne.KeyRight || event.Name == fyne.KeySpace || widgets.IsEnter(event):
		d.next()
	}
}

func (d *Demo) draw() {
	d.Present(boardscreen.Content{
		Title:  d.title(),
		State:  boardview.State{Board: d.boards[d.shown], Threats: true},
		Status: d.status(),
		Tools: [3]boardscreen.Action{
			boardscreen.StepBack(d.back, d.shown == 0),
			boardscreen.StepForward(d.next, d.shown == d.steps()),
			{Label: lang.Text("action.done"), Icon: icon.Tick, Do: d.Nav.Pop},
		},
	})
}

// title promises a win only if the first move leaves the opponent in a proved loss.
func (d *Demo) title() string {
	start := d.boards[0]
	if d.knowledge.Value(start.After(d.first)).Verdict == engine.Loss {
		return lang.Text("demo.win", words.Mark(start.Turn()))
	}
	return lang.Text("demo.line")
}

func (d *Demo) status() boardscreen.Status {
	starter := d.boards[0].Turn()
	note := lang.Text("demo.example")
	if d.steps() == 0 {
		return boardscreen.Status{Mark: starter, Headline: lang.Text("demo.working"), Note: note}
	}

	board := d.boards[d.shown]
	message := words.LastMove(&board)
	if !board.Over() && len(board.Threats(starter)) > 0 {
		message = words.Sentences(message, lang.Text("demo.diamond"))
	}
	return boardscreen.Status{
		Mark:     board.Turn().Other(), // the side that has just moved
		Headline: lang.Text("demo.step", lang.With{"Step": lang.Number(d.shown), "Steps": lang.Number(d.steps())}),
		Message:  message,
		Note:     note,
	}
}
