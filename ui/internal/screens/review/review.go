// Package review steps through a game with the coach's findings.
package review

import (
	"fmt"

	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/boardscreen"
	"tictactoe3d/ui/internal/boardview"
	"tictactoe3d/ui/internal/icon"
	"tictactoe3d/ui/internal/words"
	"tictactoe3d/ui/internal/work"
)

// Screen is the review of one game.
type Screen struct {
	*boardscreen.Screen
	record  game.Record
	playOn  func(game.Record)
	boards  []board3d.Board
	steps   []coach.Step // nil until the review is ready
	percent int
	shown   int
	strip   *strip
}

// New returns a review at the game's last move. Try from here calls playOn.
func New(host boardscreen.Host, record game.Record, playOn func(game.Record)) *Screen {
	s := &Screen{record: record, playOn: playOn, boards: record.Positions(), shown: len(record.Moves)}
	s.Screen, s.strip = boardscreen.New(host, func(board3d.Cell) {}), newStrip(s.goTo)
	return s
}

// Record returns the game under review.
func (s *Screen) Record() game.Record { return s.record }

// Enter analyses the game, if that is still to do.
func (s *Screen) Enter() {
	if s.draw(); s.steps != nil {
		return
	}
	s.Work.Start(func(j work.Job) {
		steps, _ := coach.Review(j, s.record, func(done, total int) { // it fails only if cancelled
			j.Deliver(func() {
				s.percent = 100 * done / total
				s.draw()
			})
		})
		j.Deliver(func() {
			s.steps = steps
			s.draw()
		})
	})
}

func (s *Screen) goTo(move int) {
	s.shown = max(0, min(move, len(s.boards)-1))
	s.draw()
}

func (s *Screen) draw() {
	board, last := s.boards[s.shown], len(s.record.Moves)
	c := boardscreen.Content{
		State: boardview.State{Board: board}, Title: "Review",
		Status: boardscreen.Status{
			Headline: fmt.Sprintf("Move %d of %d", s.shown, last), Message: words.LastMove(&board), Note: fmt.Sprintf("Analysing… %d%%", s.percent),
			Strip: s.strip, Actions: []boardscreen.Action{{Label: "Try from here", Do: s.tryFromHere}},
		},
		Moves: boardscreen.Moves{Game: s.record, Shown: s.shown, Flags: s.flags(), GoTo: s.goTo},
		Tools: [...]boardscreen.Action{
			{Label: "Back", Icon: icon.Back, Do: func() { s.goTo(s.shown - 1) }, Disabled: s.shown == 0},
			{Label: "Next", Icon: icon.Next, Do: func() { s.goTo(s.shown + 1) }, Disabled: s.shown == last},
			{Label: "Done", Icon: icon.Tick, Do: s.Nav.Pop},
		},
	}
	if s.shown == 0 {
		c.Headline, c.Message = "The start", "The empty board."
	} else if s.shown == last && s.record.Resigned != board3d.Blank {
		c.Message = words.Sentence(coach.Ending(s.record))
	}
	if s.steps != nil {
		step := &s.steps[s.shown]
		c.Note = words.Capitalised(coach.Outlook(&board, step.Value))
		if step.Fault != coach.Sound {
			c.Headline = fmt.Sprintf("Move %d: %s", s.shown, c.Moves.Flags[s.shown])
			c.State.Hints = []board3d.Cell{step.Better}
			c.Message = fmt.Sprintf("%v's move %s.", board.Turn().Other(), step.Finding(func(board3d.Cell) string { return "the star" }))
		}
	}
	s.strip.set(s.steps, last, s.shown)
	s.Present(c)
}

func (s *Screen) flags() map[int]string {
	flags := map[int]string{}
	for i := range s.steps {
		if fault := s.steps[i].Fault; fault != coach.Sound {
			flags[i] = words.If(fault.Proved(), "mistake", "doubtful")
		}
	}
	return flags
}

// tryFromHere plays on from before the move shown if that was a mistake or the
// last, and otherwise from after it.
func (s *Screen) tryFromHere() {
	from := s.shown
	if s.boards[from].Over() || (s.steps != nil && s.steps[from].Fault != coach.Sound) {
		from--
	}
	s.playOn(game.Record{Setup: s.record.Setup, Moves: s.record.Moves[:from]})
}

// TypedKey steps through the game.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	moves := map[fyne.KeyName]int{fyne.KeyLeft: s.shown - 1, fyne.KeyRight: s.shown + 1, fyne.KeyHome: 0, fyne.KeyEnd: len(s.boards)}
	if move, ok := moves[event.Name]; ok {
		s.goTo(move)
	}
}
