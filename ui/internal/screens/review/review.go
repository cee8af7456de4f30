// Package review steps through a game with the coach's findings, and opens on
// the move that decided it.
package review

import (
	"fyne.io/fyne/v2"

	"tictactoe3d/board3d"
	"tictactoe3d/game"
	"tictactoe3d/game/coach"
	"tictactoe3d/ui/internal/board/boardscreen"
	"tictactoe3d/ui/internal/jobs"
)

// Needs is what the screen is given.
type Needs struct {
	Knowledge *coach.Knowledge
	PlayOn    func(game.Record)
	ShowLine  func(from board3d.Board, first board3d.Cell)
	// Analyse opens the game after so many moves, and then plays try unless that is NoCell.
	Analyse func(record game.Record, shown int, try board3d.Cell)
}

// Screen is the review of one game.
type Screen struct {
	*boardscreen.Screen
	needs   Needs
	record  game.Record
	boards  []board3d.Board
	report  *coach.Report // nil until the review is ready
	percent int
	shown   int
	// Until it is ready, the player may step elsewhere or ask to try again.
	stepped, retrying bool
	strip             *strip
}

// New returns a review, which shows the game's last move until it has found the decisive one.
func New(host boardscreen.Host, needs Needs, record game.Record) *Screen {
	s := &Screen{needs: needs, record: record, boards: record.Positions(), shown: len(record.Moves)}
	s.Screen, s.strip = boardscreen.New(host, s.try), newStrip(s.goTo)
	return s
}

// Record returns the game under review.
func (s *Screen) Record() game.Record { return s.record }

// Enter analyses the game, if that is still to do.
func (s *Screen) Enter() {
	if s.draw(); s.report != nil {
		return
	}
	s.Work.Start(func(j jobs.Job) {
		report, _ := s.needs.Knowledge.Review(j, s.record, func(done, total int) { // it fails only if cancelled
			j.Deliver(func() {
				s.percent = 100 * done / total
				s.draw()
			})
		})
		j.Deliver(func() { s.ready(&report) })
	})
}

func (s *Screen) ready(report *coach.Report) {
	if s.report = report; report.Decisive > 0 && !s.stepped {
		s.shown = report.Decisive
	}
	if s.draw(); s.retrying {
		s.tryAgain()
	}
}

func (s *Screen) goTo(move int) {
	s.shown, s.stepped, s.retrying = max(0, min(move, len(s.boards)-1)), true, false
	s.draw()
}

// remark returns what is said of the move shown, or nil.
func (s *Screen) remark() *coach.Remark {
	if s.report == nil || s.report.Remarks[s.shown].Kind == coach.Unremarkable {
		return nil
	}
	return &s.report.Remarks[s.shown]
}

func (s *Screen) atTheEnd() bool {
	_, over := s.record.Result()
	return over && s.shown == len(s.record.Moves)
}

// tryAgain plays on from before the move shown if that was at fault, from before
// the decisive move if the game's end is shown, and otherwise from what is shown.
func (s *Screen) tryAgain() {
	from := s.shown
	switch s.retrying = s.report == nil && s.atTheEnd(); {
	case s.retrying:
		return
	case s.remark() != nil:
		from--
	case s.atTheEnd() && s.report.Decisive > 0:
		from = s.report.Decisive - 1
	case s.boards[from].Over():
		from--
	}
	s.needs.PlayOn(game.Record{Setup: s.record.Setup, Moves: s.record.Moves[:from]})
}

// try opens the analysis with a move on c: in place of the move shown if c is
// its star, and otherwise after it.
func (s *Screen) try(c board3d.Cell) {
	from := s.shown
	if remark := s.remark(); remark != nil && remark.Better.Move == c {
		from--
	}
	if s.boards[from].Check(c) == nil {
		s.needs.Analyse(s.record, from, c)
	}
}

// TypedKey steps through the game.
func (s *Screen) TypedKey(event *fyne.KeyEvent) {
	moves := map[fyne.KeyName]int{fyne.KeyLeft: s.shown - 1, fyne.KeyRight: s.shown + 1, fyne.KeyHome: 0, fyne.KeyEnd: len(s.boards)}
	if move, ok := moves[event.Name]; ok {
		s.goTo(move)
	}
}
